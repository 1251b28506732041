"""What an understander must offer. One is a class, found by its name among `sds.understanders`."""

from typing import Protocol

from sds.attributes.base import Setting
from sds.authoring.model import Application
from sds.events import Expectation, Interpretation, Keys, Utterance
from sds.support import plugins
from sds.understanding.classifying.classifier import Classifier


class Understander(Protocol):
    """One serves many calls at once, and may be asked at each pause in a caller's turn."""

    def __init__(self, application: Application, classifier: Classifier) -> None:
        """The classifier has what was learned from calls, and is there to be used or not."""

    def understand(
        self, said: Utterance | Keys, expectation: Expectation, setting: Setting
    ) -> Interpretation:
        """What an n-best list or some DTMF keys mean, as the answer to this question.

        The dialog manager is given the result as it stands.
        """


def load_understander(application: Application, classifier: Classifier) -> Understander:
    kind = plugins.load("understanders", application.understanding)
    understander: Understander = kind(application, classifier)
    return understander
