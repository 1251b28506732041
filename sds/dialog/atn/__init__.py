"""The built-in dialog manager, which runs the XML's augmented transition networks."""
