"""Scoring methods and models on samples."""
