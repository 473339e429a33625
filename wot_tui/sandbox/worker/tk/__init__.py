"""Enough of Tk, with no display, for the interpreter's own `turtle` module to run on."""
