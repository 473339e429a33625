"""An assistant behind an OpenAI-compatible endpoint."""
