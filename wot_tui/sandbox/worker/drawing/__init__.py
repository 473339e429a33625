"""Capturing what each library draws, and absorbing the habits of those who write for it."""
