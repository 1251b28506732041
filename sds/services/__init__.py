"""The back ends that a dialog invokes."""
