"""Following walks as people write them. What is not understood is refused, never skipped."""
