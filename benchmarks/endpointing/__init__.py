"""When a turn ends, on real recordings."""
