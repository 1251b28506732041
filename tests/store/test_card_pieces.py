from hypothesis import given
from hypothesis import strategies as st

from sds.attributes.base import Setting
from sds.events import Interpretation
from sds.store.card_pieces import CardPieces
from tests.callers import NOW
from tests.store.test_redactor import CARD, spoken, with_check_digit


def after(*turns):
    pieces = CardPieces()
    for words in turns:
        pieces.follow(Interpretation(words), None, Setting("en-US", NOW))
    return pieces


@given(
    st.from_regex(r"4[0-9]{14}|37[0-9]{12}", fullmatch=True).map(with_check_digit),
    st.sets(st.integers(1, 14), min_size=1),
    st.sampled_from([str, spoken]),
)
def test_every_piece_is_known_wherever_the_number_is_cut(card, cuts, worded):
    parts = [card[a:b] for a, b in zip([0, *sorted(cuts)], [*sorted(cuts), None], strict=True)]
    pieces = after("my account is 04417723", *map(worded, parts))
    assert all(map(pieces.gives_away, parts))


def test_a_piece_may_be_repeated_or_read_back_in_part():
    pieces = after(CARD[:4], CARD[:4], CARD[4:8], CARD[4:8], CARD[8:])
    assert pieces.cards == {CARD}
    assert pieces.gives_away(CARD[-4:])
    assert not pieces.gives_away("04417723")


def test_numbers_that_fail_the_check_are_no_card():
    assert not after(CARD[:8], CARD[8:-1] + "0").gives_away(CARD[:8])
