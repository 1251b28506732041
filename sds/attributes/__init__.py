"""Attribute types: what a value may be, and how it is keyed and stored, in any language."""
