"""Yes or no. It would rather read nothing than guess, since a yes can move money."""

from collections.abc import Iterator
from typing import NamedTuple

from sds.attributes.textual import YesNo
from sds.events import Hints, Progress
from sds.languages.base import Grammar, Match, Setting
from sds.languages.english.numerals import ORDINALS, is_number
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import CARRIERS
from sds.languages.words import Phrases, Words, word_set

_FIRM_YES = LEXICON.phrases("yes-no.firm-yes")
_FIRM_NO = LEXICON.phrases("yes-no.firm-no")
_YES = LEXICON.phrases("yes-no.yes")
_NO = LEXICON.phrases("yes-no.no")
_ECHOES = LEXICON.phrases("yes-no.echoes")
_MILD_YES = LEXICON.phrases("yes-no.mild-yes")
_PADDING = LEXICON.phrases("yes-no.padding")
_REPAIRS = LEXICON.phrases("yes-no.repairs")
_DOUBTS = LEXICON.phrases("yes-no.doubts")
# After "no" with no pause, one of these starts a new clause. A noun would not: "no money came".
_CLAUSE_STARTS = (CARRIERS - {"one", "good", "use", "need", "number", "change"}) | LEXICON.words(
    "yes-no.clause-starts"
)

_VERBS = LEXICON.words("yes-no.verbs")


class _Kind(NamedTuple):
    phrases: Phrases
    value: str | None = None
    firm: bool = False


_KINDS = (
    _Kind(_FIRM_YES, "yes", firm=True),
    _Kind(_FIRM_NO, "no", firm=True),
    _Kind(_YES, "yes"),
    _Kind(_NO, "no"),
    _Kind(_ECHOES, "yes"),
    _Kind(_MILD_YES),
    _Kind(_PADDING),
    _Kind(_REPAIRS),
    _Kind(_DOUBTS),
)


class YesNoGrammar(Grammar[YesNo]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        said, end = _opening_phrases(words)
        finished = end == len(words)
        value = _verdict([kind for kind, _ in said], finished or words[end] == "but")
        if not finished and not any(_holds(words, kind, after) for kind, after in said):
            return
        retracted = (
            value == "yes" and not finished and words[len(words) - 1] in ("no", "nope", "not")
        )
        if value and not retracted:
            yield Match(0, end, value, progress=Progress.COMPLETE if finished else Progress.UNKNOWN)

    def say(self, value: str, setting: Setting) -> str:
        return "yes" if self.kind.is_yes(value) else "no"

    def hints(self, setting: Setting) -> Hints:
        words = word_set(
            """yes yeah yep sure okay right correct no nope not wrong that's that is it all please
            thanks thank you i do don't think so go ahead uh-huh uh-uh"""
        )
        return Hints("yes-no", ("yes", "no", "yes please", "no thanks", "that's right"), words)


def _opening_phrases(words: Words) -> tuple[list[tuple[_Kind, int]], int]:
    """The kind and end of each known phrase with which the turn opens, and where they stop."""
    said: list[tuple[_Kind, int]] = []
    index = 0
    while True:
        lengths = [_length(kind, words, index) for kind in _KINDS]
        if not (longest := max(lengths)):
            return said, index
        index += longest
        said.append((_KINDS[lengths.index(longest)], index))


def _length(kind: _Kind, words: Words, index: int) -> int:
    length = kind.phrases.starting(words, index)
    # "No, problem solved" does not hold the phrase "no problem".
    broken = length > 1 and words[index] == "no" and words.pause(index + 1)
    return int(kind.phrases is _FIRM_NO) if broken else length


def _verdict(kinds: list[_Kind], stands_alone: bool) -> str | None:
    """The one answer that the phrases give, counting a later one after a repair."""
    answers: set[str] = set()
    repairing = False
    for kind in kinds:
        if kind.phrases is _DOUBTS:
            return None
        if kind.phrases is _REPAIRS:
            repairing = True
        elif kind.value:
            answers = {kind.value} if repairing else answers | {kind.value}
            repairing = False
    if all(kind.phrases in (_ECHOES, _PADDING) for kind in kinds):
        return None
    if repairing and "no" not in answers:
        return None  # "Yes, wait" takes the yes back.
    if not answers and stands_alone and any(kind.phrases is _MILD_YES for kind in kinds):
        return "yes"
    return answers.pop() if len(answers) == 1 else None


def _holds(words: Words, kind: _Kind, end: int) -> bool:
    """Whether the phrase that ends here is still an answer, though the caller talks on."""
    following = words[end]
    if following == "but":
        return True
    if kind.value and words.pause(end):
        return kind.firm or words[end - 1] not in _VERBS or following == "and"
    if words[end - 1] == "no" and kind.firm:
        counting = following != "one" and (is_number(following) or following in ORDINALS)
        return counting or following in _CLAUSE_STARTS or following == "wrong"
    return kind.firm or (words[end - 1] == "sure" and following in _CLAUSE_STARTS)
