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


def _v1_slot(name, kind, priority, prompt, **more):
    kind_of_text = "SSML" if prompt.startswith("<") else "PlainText"
    asking = {"messages": [{"contentType": kind_of_text, "content": prompt}]}
    return {
        "name": name,
        "slotType": kind,
        "slotConstraint": "Required",
        "priority": priority,
        "valueElicitationPrompt": asking,
        "obfuscationSetting": "NONE",
    } | more


LEX_V1 = {
    "Shop_Export.json": {
        "metadata": {"schemaVersion": "1.0", "importType": "LEX", "importFormat": "JSON"},
        "resource": {
            "name": "Shop",
            "locale": "en-GB",
            "voiceId": "Amy",
            "childDirected": False,
            "intents": [
                {
                    "name": "OrderFlowers",
                    "sampleUtterances": ["I want to buy a bouquet", "send {Kind}"],
                    "slots": [
                        _v1_slot("Day", "AMAZON.DATE", 2, "When should the {Kind} come?"),
                        _v1_slot("Kind", "Flowers", 1, "Which flowers would you like?"),
                        _v1_slot(
                            "Code",
                            "AMAZON.FOUR_DIGIT_NUMBER",
                            3,
                            "<speak>What is the door <emphasis>code</emphasis>?</speak>",
                            obfuscationSetting="DEFAULT_OBFUSCATION",
                        ),
                    ],
                    "confirmationPrompt": {"messages": [{"content": "Shall I send them?"}]},
                    "fulfillmentActivity": {"type": "ReturnIntent"},
                },
                {"name": "Assist", "parentIntentSignature": "AMAZON.HelpIntent"},
            ],
            "slotTypes": [
                {
                    "name": "Flowers",
                    "enumerationValues": [
                        {"value": "roses", "synonyms": ["long stems"]},
                        {"value": "tulips"},
                    ],
                    "valueSelectionStrategy": "ORIGINAL_VALUE",
                }
            ],
        },
    }
}


def cx_says(*texts):
    return {"messages": [{"text": {"text": [text]}, "languageCode": "en"} for text in texts]}


def cx_intent(name, *phrases, **more):
    """A phrase written `words=parameter` is a value."""
    keys = "text", "parameterId"
    parts = ([dict(zip(keys, each.split("="), strict=False))] for each in phrases)
    return {
        f"intents/{name}/{name}.json": {"name": "0f3c", "displayName": name, **more},
        f"intents/{name}/trainingPhrases/en.json": {
            "trainingPhrases": [{"parts": each, "repeatCount": 1} for each in parts]
        },
    }


def cx_page(name, *routes, asks=(), flow="Default Start Flow", **more):
    """With no name, it is the start of its flow."""
    form = [
        {
            "displayName": parameter,
            "entityType": kind,
            "required": True,
            "fillBehavior": {"initialPromptFulfillment": cx_says(prompt)},
        }
        for parameter, kind, prompt in asks
    ]
    file = f"flows/{flow}/pages/{name}.json" if name else f"flows/{flow}/{flow}.json"
    page = {"displayName": name or flow, "form": {"parameters": form}}
    return {file: page | {"transitionRoutes": list(routes), **more}}


FILLED = '$page.params.status = "FINAL"'
DIALOGFLOW_CX = {
    "agent.json": {"startFlow": "Default Start Flow", "timeZone": "Europe/Paris"},
    "webhooks/till.json": {"displayName": "till"},
    "entityTypes/flower/flower.json": {"displayName": "flower", "kind": "KIND_MAP"},
    "entityTypes/flower/entities/en.json": {
        "entities": DIALOGFLOW["entities/flower_entries_en.json"]
    },
    "entityTypes/flower/entities/fr.json": {"entities": [{"value": "muguet"}]},
    **cx_intent("order.flowers", "I'd like to order flowers", "can you send a bouquet"),
    **cx_intent("track", "where has my delivery got to"),
    **cx_intent("answer.yes", "go on then"),
    **cx_intent("answer.no", "better not"),
    **cx_intent("add card", "put a note in with it"),
    **cx_intent("Default Negative Intent", "who won the cup final", isFallback=True),
    **cx_page(
        "", {"intent": "order.flowers", "targetFlow": "Order"}, transitionRouteGroups=["Anywhere"]
    ),
    "flows/Default Start Flow/transitionRouteGroups/Anywhere.json": {
        "displayName": "Anywhere",
        "transitionRoutes": [{"intent": "track", "triggerFulfillment": {"webhook": "till"}}],
    },
    **cx_page("", {"condition": "true", "targetPage": "Ready"}, flow="Order"),
    **cx_page(
        "Ready",
        {"intent": "answer.no", "targetPage": "END_SESSION"},
        {"intent": "answer.yes", "targetPage": "Kind"},
        flow="Order",
        entryFulfillment=cx_says("Shall we begin?"),
    ),
    **cx_page(
        "Kind",
        {"condition": FILLED, "targetPage": "Day"},
        asks=[("flower", "@flower", "Which flowers would you like?")],
        flow="Order",
    ),
    **cx_page(
        "Day",
        {"intent": "add card", "targetPage": "Card"},
        {"condition": FILLED, "targetPage": "END_FLOW"},
        asks=[("day", "@sys.date-time", "When should the $session.params.flower come?")],
        flow="Order",
    ),
    **cx_page("Card", asks=[("message", "@sys.any", "What should it say?")], flow="Order"),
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
