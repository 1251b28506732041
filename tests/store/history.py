"""A few calls to the bank, for the tests of whatever reads the log."""

from datetime import datetime

import sds
from tests.callers import Caller

BALANCE, LOST = "Request(Account_Balance)", "Report(Lost_Card)"


def hold_calls():
    """The log, and the calls' ids by name, the oldest first."""
    agent = sds.load("bank")
    owes = Caller(agent, caller="+15550123", now=datetime(2020, 3, 1, 9))
    owes.says("what do I owe", "04417723", "no", "I lost my card")
    odd = Caller(agent, caller="+15550199", now=datetime(2020, 3, 2, 23, 59))
    odd.says("my 10% Aardvark is\0unwell", "my parrot is weird")
    odd.call.hang_up()
    waits = Caller(agent, now=datetime.now())
    waits.says("What do I owe", "")
    return agent.log, {"owes": owes.call.id, "odd": odd.call.id, "waits": waits.call.id}
