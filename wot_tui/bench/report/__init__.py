"""An analysis as tables, JSON, CSV and one HTML page."""
