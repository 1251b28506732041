from tests.sound_card import sound_card  # noqa: F401
