"""The likeliest of the commonest questions about a figure, by fitted weights.

Other weights say how likely a sentence is to hold a twist, such as a scale, or a part that is
picked out.
"""
