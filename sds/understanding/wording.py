"""Reduce an utterance to the words that bear on its call-type."""

import re

from sds.authoring.patterns import words

MAX_WORDS = 200

_PAUSE = re.compile(r"u+[hm]+|e+r+m*|h?m+|a+h+")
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
    "(?! (?:this|that|it|my|the|these|those|your)\\b)"
    "|not (?:calling|ringing|phoning|asking|trying|looking|interested|here to|about|ready to)"
    "|no need|rather not|never (?:asked|wanted)|did not (?:ask|call|say)"
    "|(?:^|(?<=please )|(?<=^no ))do not(?! (?:know|have|understand|see|recogni.e|think)\\b)"
)
# "I haven't received it" reports a problem; "I haven't lost it" denies one.
_NO_MISHAP = (
    "(?<!can )(?<!could )(?:not|never) (?:been |actually |really |get |got )?"
    "(?:lost|lose|stolen|missing|misplaced?|broken|damaged|forgot(?:ten)?|forget|wrong|overcharged)"
)
_DENIAL = re.compile(
    "(?:\\b(?:i|we|it|this|that|there|(?:my|the|our)(?: \\w+){1,2}?) )?"
    "(?:\\b(?:am|is|are|was|have|has|did|would) )?"
    f"\\b(?:{_NOT_WANTED}|{_NO_MISHAP})\\b"
    ".*?(?= (?:but|i|just|only|instead|because|it is|can you|could you|tell me|give me)\\b"
    "|(?<!know)(?<!hear) (?:what|when|how|why)\\b|$)"
)
_NO_LONGER = re.compile(r"\b(?:anymore|any more|any longer)\b")


def normalise(text: str) -> str:
    """The text without case, punctuation, pauses, particular numbers or an opening greeting."""
    spoken = words(text)[:MAX_WORDS]
    fluent = " ".join([word for word in spoken if not _PAUSE.fullmatch(word)] or spoken)
    fluent = _NUMBER.sub(_ANY_NUMBER, re.sub(r"\d+", _ANY_NUMBER, fluent))
    rest = _OPENERS.sub("", fluent)
    return fluent if _SMALL_WORDS.fullmatch(rest) else rest


def without_denials(text: str) -> str:
    """Plain words less each clause that says what the call is not about.

    "I don't want the paper any more" stays, since it asks for something to stop.
    """
    kept = _DENIAL.sub(lambda clause: clause[0] if _NO_LONGER.search(clause[0]) else "", text)
    return " ".join(kept.split())
