"""Helpers for drawing code."""
