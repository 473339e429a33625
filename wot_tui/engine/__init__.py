"""The turn loop, its events and the methods it runs."""
