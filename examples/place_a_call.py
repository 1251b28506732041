"""Place a reminder call through Twilio or Asterisk. docs/guides/reminders.md explains it.

python place_a_call.py twilio +12025550147 reminder '{"booking": "4417", "day": "2027-03-12"}'
"""

import json
import sys
from os import environ

import httpx


def get_ticket(number: str, dialog: str, variables: object) -> dict[str, str]:
    answer = httpx.post(
        f"{environ['SDS_URL']}/api/tickets",
        headers={"Authorization": f"Bearer {environ['SDS_TOKEN']}"},
        json={"caller": number, "dialog": dialog, "variables": variables},
    )
    if answer.is_error:
        sys.exit(f"sds refused the call: {answer.text}")
    issued: dict[str, str] = answer.json()
    return issued


def through_twilio(number: str, issued: dict[str, str]) -> httpx.Response:
    account = environ["TWILIO_ACCOUNT_SID"]
    api = environ.get("TWILIO_API_URL", "https://api.twilio.com")
    return httpx.post(
        f"{api}/2010-04-01/Accounts/{account}/Calls.json",
        auth=(account, environ["TWILIO_AUTH_TOKEN"]),
        data={
            "To": number,
            "From": environ["LINE_NUMBER"],
            "Url": issued["twilio_url"],
            "MachineDetection": "DetectMessageEnd",  # so that a message starts after the beep
        },
    )


def through_asterisk(number: str, issued: dict[str, str]) -> httpx.Response:
    return httpx.post(
        f"{environ['ARI_URL']}/channels",
        auth=(environ["ARI_USER"], environ["ARI_PASSWORD"]),
        params={
            "endpoint": f"PJSIP/{number}@{environ['ARI_TRUNK']}",
            "context": "sds-placed",
            "extension": "s",
            "priority": 1,
            "callerId": environ["LINE_NUMBER"],
        },
        json={"variables": {"SDS_TICKET": issued["ticket"]}},
    )


CARRIERS = {"twilio": through_twilio, "asterisk": through_asterisk}


def main(carrier: str, number: str, dialog: str, variables: str = "{}") -> None:
    issued = get_ticket(number, dialog, json.loads(variables))
    if (answer := CARRIERS[carrier](number, issued)).is_error:
        sys.exit(f"{carrier} refused the call: {answer.text}")
    print(issued["call"])


if __name__ == "__main__":
    main(*sys.argv[1:])
