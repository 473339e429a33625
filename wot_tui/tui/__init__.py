"""The chat, a Textual app."""
