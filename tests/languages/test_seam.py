"""An attribute's type is the same in any language, and is read and said in the call's."""

import pytest

from sds.attributes.base import BuiltInType, Match, Setting, create
from sds.attributes.digits import Digits
from sds.events import Hints
from sds.languages import base
from sds.languages.english import English
from sds.support import plugins
from tests.attributes.caller import US

WELSH = Setting("cy-GB", US.now)
NUMBERS = ("dim", "un", "dau", "tri", "pedwar", "pump")


class WelshNumbers(base.Grammar):
    def find(self, words, setting, asked):
        for index, word in enumerate(words.tokens):
            if word in NUMBERS:
                value = self.kind.read_keys(str(NUMBERS.index(word)), setting)
                yield Match(index, index + 1, value)

    def say(self, value, setting):
        return NUMBERS[int(value)]

    def hints(self, setting):
        return Hints("value", NUMBERS)


def values(kind, text, setting):
    return [each.value for each in kind.find(setting.language.split(text), setting, True)]


def test_one_attribute_follows_the_language_from_turn_to_turn(monkeypatch):
    guests, welsh, installed = create("number", {"max": "4"}), English(), base.language_of
    welsh.grammars = {"number": WelshNumbers}
    monkeypatch.setattr(base, "language_of", lambda at: welsh if at == "cy-GB" else installed(at))
    assert values(guests, "three", US) == values(guests, "tri", WELSH) == ["3"]
    assert values(guests, "five", US) == values(guests, "pump", WELSH) == [None]
    assert (guests.say("3", US), guests.say("3", WELSH)) == ("three", "tri")


@pytest.mark.parametrize("code", sorted(plugins.names("languages")))
def test_a_language_has_a_grammar_for_every_built_in_type(code):
    kinds = [create(name, {}) for name in plugins.names("attributes")]
    needed = {kind.grammar for kind in kinds if isinstance(kind, BuiltInType)}
    assert needed | {"list"} == set(base.language_of(code).grammars)


def test_digits_with_a_check_digit_need_only_validate():
    class Even(Digits):
        def validate(self, digits, setting):
            return digits if sum(map(int, digits)) % 2 == 0 else None

    assert values(Even({}), "one two three", US) == ["123"]
    assert values(Even({}), "one two four", US) == [None]
