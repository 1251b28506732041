"""The ways a caller reaches a call."""
