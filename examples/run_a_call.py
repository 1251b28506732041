"""Hold a call with the bank from Python, a turn at a time."""

import sds

agent = sds.load("bank")  # once; it can then take any number of calls

with agent.call(caller="+15550123") as call:
    print(call.start().say)
    for said in ("what do I owe", sds.Keys("04417723#"), "no thanks", "my debit card was stolen"):
        turn = call.respond(said)
        print(f"> {turn.heard}\n{turn.say}")

print(f"outcome={turn.outcome} route={turn.route} attributes={turn.attributes}")
