"""From XML to a checked, immutable application."""
