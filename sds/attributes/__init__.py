"""Attribute types: each reads a value from words or keys, and says it back."""
