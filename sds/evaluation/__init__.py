"""Measure an application on labelled utterances, and on replayed dialogs."""
