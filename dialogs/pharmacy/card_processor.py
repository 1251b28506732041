"""A pretend card processor that moves no money. A real line calls its own here."""

DECLINED_TEST_CARD = "4000000000000002"


def charge(card: str, expiry: str, code: str, amount: float) -> dict[str, bool]:
    return {"approved": card != DECLINED_TEST_CARD}
