"""Hold a call with the bank from Python, a turn at a time."""

import sds

agent = sds.load("bank")  # once; it can then take any number of calls


def say(call: sds.Call, said: str | sds.Keys) -> sds.Turn:
    turn = call.respond(said)
    print(f"> {turn.heard}\n{turn.say}")
    return turn


with agent.call(caller="+15550123") as call:
    print(call.start().say)
    say(call, "what do I owe")
    if "pay it now?" in say(call, sds.Keys("04417723#")).say:  # unless a call has paid it off
        say(call, "no thanks")
    turn = say(call, "my debit card was stolen")

print(f"outcome={turn.outcome} route={turn.route} attributes={turn.attributes}")
