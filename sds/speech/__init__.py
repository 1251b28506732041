"""Recognisers, voices and turn-taking."""
