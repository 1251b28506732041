"""Each language is a folder, found by an entry point that is named with its code, such as `en`."""
