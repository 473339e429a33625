"""What runs in the sandbox's own processes. The app never imports this package."""
