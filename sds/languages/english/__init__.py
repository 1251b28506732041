"""All that sds knows of English."""

from pathlib import Path

from sds.languages.base import Language


class English(Language):
    prompts = Path(__file__).with_name("prompts.xml")


ENGLISH = English()
