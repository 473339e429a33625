"""Whoever drafts code and reads pictures: a model, or the built-in assistant."""
