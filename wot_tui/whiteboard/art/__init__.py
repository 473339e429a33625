"""Turning text art into pictures that can be read."""
