"""A terminal chat assistant that thinks by drawing."""

__version__ = "0.1.0"
