"""Keep a synthesiser from reading words as commands."""


def plain_text(text: str) -> str:
    """The text without what engines take for markup.

    Piper and macOS read `[[...]]` as phonemes and commands, eSpeak obeys control characters, and
    Windows parses text that starts with `<` as XML.
    """
    kept = "".join(c if c.isprintable() and c not in "[]" else " " for c in text)
    return " ".join(kept.lstrip("< ").split())
