"""Reduce an utterance to the words that bear on its call-type."""

import re
import unicodedata

from sds.languages.english.tokenizer import LEXICON

_MAX_CHARACTERS = 1000

_CONTRACTIONS = LEXICON.meanings("classifier.contractions")
_CONTRACTED_NOT = re.compile(r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should)nt\b")
_PAUSE = re.compile(r"u+[hm]+|e+r+m*|h?m+|a+h+")
_GRUNTED_YES = re.compile(r"\b(?:uh huh|m+ ?hm+)\b")
_NUMBER_WORD = (
    "zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
# "One" and "oh" are numbers only beside another number.
_NUMBER = re.compile(
    rf"\b(?:one )*(?:\d+|{_NUMBER_WORD}|one one|one oh)(?: (?:\d+|{_NUMBER_WORD}|one|oh))*\b"
)
_ANY_NUMBER = "20"

_NEW_CLAUSE = "i|we|my|it|there|what|when|where|why|how|can|could|please|just|actually"
_OPENERS = re.compile(
    "^(?:(?:(?:hi|hello|hey|hiya)(?: there(?! is| are| was))?|good (?:morning|afternoon|evening)"
    "|yes|yeah|yep|yup|okay|alright|oh|well|so|and"
    f"|(?:no|nope|sure|right|great|thanks|thank you)(?= (?:{_NEW_CLAUSE}) )) )+"
)
_SMALL_WORDS = re.compile(
    "(?:(?:i|it|that|this|you|we|am|is|are|was|do|does|did|have|would|will|can|not|to|so|too|there"
    "|then|again|please|thanks|thank|sir|maam|right|correct|sure|fine|good|think|guess|one"
    "|yes|yeah|yep|no|okay|hi|hello|well|morning|afternoon|evening)(?: |$))*"
)

_NOT_WANTED = (
    "(?:do|did|would) not (?:really |actually |even )?(?:want|need|wish|mean|like(?= to))"
    "|not (?:calling|ringing|phoning|asking|trying|looking|interested|here to|about|ready to)"
    "|no need|rather not|never (?:asked|wanted)|did not (?:ask|call|say)"
)
_FORBIDDEN = (
    "(?:^|(?<=please )|(?<=^no ))do not"
    "(?! (?:know|have|understand|see|recogni[sz]e|think|remember|forget|let me forget))"
)
# "I haven't received it" reports a problem; "I haven't lost it" denies one.
_NO_MISHAP = (
    "(?<!can )(?<!could )(?:not|never) (?:been |actually |really |get |got )?"
    "(?:lost|lose|stolen|missing|misplaced?|broken|damaged|forgot|forgotten|wrong|overcharged)"
)
_SUBJECT = (
    r"(?:\b(?:i|we|it|this|that|there|(?:my|the|our)(?: (?!i |we )\w+){1,2}?) )?"
    r"(?:\b(?:am|is|are|was|were|do|have|has|did|would) )?"
)
# Speech has no commas, so a clause runs until words that start another.
_NEXT_CLAUSE = (
    r" (?:but|i|just|only|instead|because|it is|(?:can|could) you|(?:tell|give|get) me)\b"
    r"| my \w+ (?:is|was|has)\b"
    r"|(?<!know)(?<!hear) (?:what|when|how|why)\b"
    r"|(?<!to)(?<!not) (?:cancel|close|stop) (?:it|that)\b"
)
_DENIAL = re.compile(
    rf"{_SUBJECT}\b(?:{_NOT_WANTED}|{_FORBIDDEN}|{_NO_MISHAP})\b.*?(?={_NEXT_CLAUSE}|$)"
)
_NO_LONGER = re.compile(r"\b(?:anymore|any more|any longer)\b")

# "My account number is 4417" names a subject, but is an answer and asks for nothing.
_IDENTIFIER = (
    "(?:account|acct|acc|ac|card|ssn|social|security|pin|zip|code|phone|customer|member|id)"
    "(?: no| num)?"
)
_AROUND_A_DETAIL = (
    "my|the|our|and|of|it|is|are|was|sorry|oops|sure|sir|please|last|first|number|numbers"
    "|digit|digits|credit|debit|checking|savings|bank|ends|ending|in|with"
)
_NAME = r"name is \w+(?: \w+)?(?= and | my | the )"
_ONLY_DETAILS = re.compile(rf"(?:(?:{_ANY_NUMBER}|{_NAME}|{_IDENTIFIER}|{_AROUND_A_DETAIL}) )++")


def plain_words(text: str) -> list[str]:
    """The words of a text, without letter case or punctuation, and with contractions spelt out."""
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", text).casefold())
    text = " ".join(_CONTRACTIONS.get(word, word) for word in re.findall(r"[^\W_]+", text))
    text = re.sub(r"\bid (?=like|love|rather|prefer)", "i would ", text)
    return _CONTRACTED_NOT.sub(r"\1 not", text).split()


def normalise(text: str) -> str:
    """The text without case, punctuation, pauses, particular numbers or an opening greeting."""
    spoken = _GRUNTED_YES.sub("yeah", " ".join(plain_words(text[:_MAX_CHARACTERS]))).split()
    fluent = " ".join([word for word in spoken if not _PAUSE.fullmatch(word)] or spoken)
    fluent = _NUMBER.sub(_ANY_NUMBER, re.sub(r"\d+", _ANY_NUMBER, fluent))
    rest = _OPENERS.sub("", fluent)
    return fluent if _SMALL_WORDS.fullmatch(rest) else rest


def what_is_asked(text: str) -> str:
    """Normalised text, less each denial. Empty if it only gives details, such as a number.

    A denial is a clause that says what the call is not about. "I don't want the paper any more"
    is none, since it asks for something to stop.
    """
    if _is_only_details(text):
        return ""
    kept = _DENIAL.sub(lambda clause: clause[0] if _NO_LONGER.search(clause[0]) else "", text)
    rest = " ".join(kept.split())
    return "" if rest != text and _SMALL_WORDS.fullmatch(rest) else rest


def _is_only_details(text: str) -> bool:
    is_named = _ANY_NUMBER in text and re.search(rf"\b{_IDENTIFIER}\b", text)
    return bool(is_named and _ONLY_DETAILS.fullmatch(f"{text} "))
