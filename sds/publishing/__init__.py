"""A draft is the files in an author's folder. Callers get a copy, made when it was published."""
