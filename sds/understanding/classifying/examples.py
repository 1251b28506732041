"""What a classifier is built from."""

import re
from collections import Counter
from dataclasses import dataclass

from sds.authoring.model import CallType
from sds.authoring.model.patterns import SAMPLES_PER_RULE, Pattern
from sds.events import NOT_UNDERSTOOD
from sds.understanding.classifying.wording import normalise

FEW_EXAMPLES = 10

# "It's about my card" names a subject and asks for nothing, so any way of doing that is as good.
_ONLY_A_SUBJECT = re.compile(
    r"(?:it is|i am calling|(?:i have )?(?:a )?question) (?:about|regarding) (\w+(?: \w+){0,2})"
)
_SUBJECT_FRAMES = (
    "{}",
    "it is about {}",
    "i am calling about {}",
    "i have a question about {}",
    "i need help with {}",
    "it is to do with {}",
    "i want to talk about {}",
    "something about {}",
)


@dataclass(frozen=True)
class TrainingExamples:
    """What an application says about one call-type."""

    name: str
    examples: tuple[str, ...]
    rules: tuple[Pattern, ...] = ()
    borrowed: frozenset[str] = frozenset()  # the examples that are the library's
    vague: bool = False

    @classmethod
    def of(cls, call_type: CallType) -> "TrainingExamples":
        return cls(
            call_type.name, call_type.examples, call_type.rules, call_type.borrowed, call_type.vague
        )

    def phrases(self) -> Counter[str]:
        """All that there is to learn from, normalised: examples, rules' samples and the name.

        Each is counted as often as the author gave it as an example, which may be never.
        """
        phrases = Counter[str]()
        for example in self.examples:
            phrases[normalise(example)] += example not in self.borrowed
        made = [sample for rule in self.rules for sample in rule.samples(SAMPLES_PER_RULE)]
        if self.name != NOT_UNDERSTOOD:
            made.append(re.sub("(?<=[a-z])(?=[A-Z])", " ", self.name))
        for text in made + self._reworded():
            phrases.setdefault(normalise(text), 0)
        del phrases[""]
        return phrases

    def size(self) -> int:
        """How much has been taught. A rule's samples are so alike that they count once."""
        return len(self.examples) + len(self.rules) + len(self._reworded())

    def is_sketchy(self) -> bool:
        """Whether it is one particular request, taught too little to show where that ends."""
        return self.name != NOT_UNDERSTOOD and not self.vague and self.size() < FEW_EXAMPLES

    def _reworded(self) -> list[str]:
        if len(self.examples) >= FEW_EXAMPLES:
            return []
        matches = [_ONLY_A_SUBJECT.fullmatch(normalise(example)) for example in self.examples]
        return [frame.format(match[1]) for match in matches if match for frame in _SUBJECT_FRAMES]
