"""Fitting the weights by which the gist of a question is read."""
