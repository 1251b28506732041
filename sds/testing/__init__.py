"""Test an application: written conversations, random callers, and tests made from logged calls."""
