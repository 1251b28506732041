"""An offline spoken dialog system."""
