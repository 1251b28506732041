"""The one exception that users are meant to see."""


class SdsError(Exception):
    """A fault that the user can mend. Its message gives the cause and what to do."""
