"""The call log, and the redactor that guards it."""
