"""One small flower shop, as each tool would export it. All of it is model-written."""

import json
import zipfile

TABLE = """\
text,intent
I'd like to order some roses,order flowers
can you send a bunch of tulips,order flowers
I want to buy a bouquet,Order-Flowers
where has my delivery got to,track_order
my parcel still hasn't come,track_order
howdy florist,greet
who won the cup final,oos
"""

RASA = {
    "data/nlu.yml": """\
version: "3.1"
nlu:
- intent: order_flowers
  examples: |
    - I'd like to order some [roses](flower)
    - send [daffs](flower:daffodils) to [Leeds]{"entity": "city", "role": "to"}
    - I want [12](count) [tulips][{"entity": "flower"}] for [Friday](date)
- intent: track_order
  examples:
  - text: |
      where has my delivery got to
    metadata: {sentiment: neutral}
  - text: my parcel still hasn't come
- intent: yes
  examples: |
    - aye, that'll do
- synonym: roses
  examples: |
    - long stems
- lookup: flower
  examples: |
    - lilies
- regex: postcode
  examples: |
    - \\d{5}
""",
    "data/rules.yml": """\
rules:
- rule: start the form
  steps:
  - intent: order_flowers
  - action: order_form
""",
    "domain.yml": """\
forms:
  order_form:
    required_slots: [kind]
slots:
  kind:
    mappings:
    - {type: from_entity, entity: flower}
responses:
  utter_ask_kind:
  - text: Which flowers would you like?
""",
    "tests/held_out.yml": "nlu:\n- intent: held_out\n  examples: |\n    - not for training\n",
}


def _says(*chunks, **more):
    return {"data": [{"text": chunk} for chunk in chunks], **more}


DIALOGFLOW = {
    "agent.json": {"language": "en"},
    "entities/flower.json": {"name": "flower"},
    "entities/flower_entries_en.json": [
        {"value": "roses", "synonyms": ["roses", "long stems"]},
        {"value": "tulips", "synonyms": ["tulips"]},
    ],
    "entities/bunch.json": {"name": "bunch", "isEnum": True},
    "entities/bunch_entries_en.json": [{"value": "@sys.number:n @flower:f", "synonyms": []}],
    "intents/order.flowers.json": {
        "name": "order.flowers",
        "webhookUsed": True,
        "responses": [
            {
                "parameters": [
                    {
                        "name": "flower",
                        "dataType": "@flower",
                        "required": True,
                        "prompts": [
                            {"lang": "fr", "value": "Quelles fleurs ?"},
                            {"lang": "en", "value": "Which flowers would you like?"},
                        ],
                    },
                    {
                        "name": "date",
                        "dataType": "@sys.date",
                        "required": True,
                        "prompts": [{"lang": "en", "value": "When should the $flower come?"}],
                    },
                    {"name": "geo-city", "dataType": "@sys.geo-city"},
                ]
            }
        ],
    },
    "intents/order.flowers_usersays_en.json": [
        _says("I'd like to order some ", "roses"),
        _says("send @flower:flower on @sys.date:date", isTemplate=True),
    ],
    "intents/order.flowers_usersays_fr.json": [_says("des roses")],
    "intents/order.flowers - yes.json": {"name": "order.flowers - yes", "parentId": "1"},
    "intents/order.flowers - yes_usersays_en.json": [_says("do it")],
    "intents/Puzzled.json": {"name": "Puzzled", "fallbackIntent": True},
    "intents/Puzzled_usersays_en.json": [_says("who won the cup final")],
}


def _slot(name, kind, constraint, prompt, **more):
    groups = [{"message": {"plainTextMessage": {"value": prompt}}, "variations": None}]
    asking = {"slotConstraint": constraint, "promptSpecification": {"messageGroupsList": groups}}
    return {"name": name, "slotTypeName": kind, "valueElicitationSetting": asking, **more}


_EN = "Shop/BotLocales/en_GB"
LEX = {
    "Manifest.json": {"metaData": {"fileFormat": "LexJson"}},
    "Shop/BotLocales/de_DE/Intents/Bestellen/Intent.json": {"name": "Bestellen"},
    f"{_EN}/SlotTypes/Flowers/SlotType.json": {
        "name": "Flowers",
        "slotTypeValues": [
            {"sampleValue": {"value": "roses"}, "synonyms": [{"value": "long stems"}]},
            {"sampleValue": {"value": "tulips"}, "synonyms": None},
        ],
    },
    f"{_EN}/Intents/FallbackIntent/Intent.json": {
        "name": "FallbackIntent",
        "parentIntentSignature": "AMAZON.FallbackIntent",
        "sampleUtterances": None,
    },
    f"{_EN}/Intents/OrderFlowers/Intent.json": {
        "name": "OrderFlowers",
        "sampleUtterances": [
            {"utterance": "I want to buy a bouquet"},
            {"utterance": "send {Kind}"},
        ],
        "slotPriorities": [
            {"slotName": "Day", "priority": 10},
            {"slotName": "Kind", "priority": 2},
        ],
        "fulfillmentCodeHook": {"enabled": True},
        "dialogCodeHook": {"enabled": False},
    },
    f"{_EN}/Intents/OrderFlowers/Slots/Kind/Slot.json": _slot(
        "Kind", "Flowers", "Required", "Which flowers would you like?"
    ),
    f"{_EN}/Intents/OrderFlowers/Slots/Day/Slot.json": _slot(
        "Day", "AMAZON.Date", "Required", "When should the {Kind} come?"
    ),
    f"{_EN}/Intents/OrderFlowers/Slots/Voucher/Slot.json": _slot(
        "Voucher",
        "AMAZON.AlphaNumeric",
        "Optional",
        "Any voucher?",
        obfuscationSetting={"obfuscationSettingType": "DefaultObfuscation"},
    ),
}


def _text(content):
    return content if isinstance(content, str) else json.dumps(content)


def unpacked(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(_text(content), encoding="utf-8")
    return folder


def zipped(folder, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "export.zip", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, _text(content))
    return folder / "export.zip"


def saved(folder, text, name="data.csv"):
    (folder / name).write_bytes(text.encode())
    return folder / name
