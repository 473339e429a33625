"""Following a walk exactly, and drawing its map."""
