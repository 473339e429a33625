"""Runs drawing code in a separate, confined process."""
