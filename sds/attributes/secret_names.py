"""Tell from its name that an attribute or a field holds a secret, in any style of naming."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+")
# Short names are also parts of other words, as in "shipping" and "classname".
_SECRET = re.compile(
    r"""(?: \b(?:card|atm|user|account|customer|debit|login|new|old|[mt])?pins?
      (?=\b|code|n[ou]|block)
    | \bssn | ssn\b | cv[vc] | \b(?:cv|csc|otp|pwd|pan)\b | pass\ ?(?:word|wd|code|phrase)s?
    | security\ ?(?:code|answer) | social\ ?security | card\ ?(?:verification|exp\w*) )""",
    re.VERBOSE,
)
_ALSO_IN_FIELDS = re.compile(
    r"secret|\bexp ?(month|year)|(card|\bcc) ?(num|no\b)|(access|auth|refresh) ?token|api ?key"
)
_THE_THING_ITSELF = re.compile(r"( ?(code|number|num|no|value|digits|date))*")


def is_secret_name(name: str) -> bool:
    """Of an attribute: `new-pin` is a secret, but `pin-problem` is not."""
    words = _words(name)
    return any(_THE_THING_ITSELF.fullmatch(words, found.end()) for found in _SECRET.finditer(words))


@lru_cache(maxsize=4096)
def is_secret_field(name: str) -> bool:
    """Of a service's data, which nobody has declared, so any mention of a secret will do."""
    words = _words(name)
    return bool(_SECRET.search(words) or _ALSO_IN_FIELDS.search(words))


def _words(name: str) -> str:
    return " ".join(_WORD.findall(name)).lower()
