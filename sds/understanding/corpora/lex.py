"""An Amazon Lex V2 export: BOT/BotLocales/LOCALE/, with Intents/ and SlotTypes/ in it."""

from collections import defaultdict
from pathlib import PurePosixPath

from sds.understanding.corpora.corpus import Corpus, Parameter
from sds.understanding.corpora.entities import Filler, sample_values, typed
from sds.understanding.corpora.exports import Export, Tree
from sds.understanding.corpora.labels import generic_name

_PLACEHOLDER = r"\{([^{}]+)\}"
_LEFT_BEHIND = {
    "intentConfirmationSetting": "confirmation prompt",
    "intentClosingSetting": "closing response",
    "initialResponseSetting": "initial response",
    "dialogCodeHook": "dialog code hook",
    "fulfillmentCodeHook": "fulfilment code hook",
    "inputContexts": "contexts",
}


def recognises(export: Export) -> bool:
    return bool(_locales(export))


def _locales(export: Export) -> list[PurePosixPath]:
    """The folders that hold intents: American English first, then any other English."""
    found = {file.parents[2] for file in export.files if file.match("Intents/*/Intent.json")}
    return sorted(found, key=lambda path: (path.name != "en_US", path.name[:3] != "en_", path))


def read(corpus: Corpus, export: Export) -> None:
    corpus.format = "Lex V2"
    locale, *others = _locales(export)
    if locale.name.startswith("en_"):
        corpus.locale = locale.name.replace("_", "-")
    elif locale.parent.name == "BotLocales":
        raise ValueError(f"this bot has no English locale, only {locale.name}")
    for other in others:
        corpus.note(export.source(other), f"this locale was left out; only {locale} was read")

    files = defaultdict(list)
    for file in export.files:
        if file.is_relative_to(locale):
            files[file.parents[2] if file.match("Slots/*/Slot.json") else file.name].append(file)
    for file in files["CustomVocabulary.json"]:
        corpus.note(export.source(file), "the custom vocabulary was left out")
    for file in files["SlotType.json"]:
        with corpus.problems.catching(export.source(file)):
            _read_slot_type(corpus, export.json(file))
    for file in files["Intent.json"]:
        with corpus.problems.catching(export.source(file)):
            slots = [export.json(slot) for slot in files[file.parent]]
            _read_intent(corpus, export.json(file), slots)


def _read_slot_type(corpus: Corpus, slot_type: Tree) -> None:
    for value in slot_type["slotTypeValues"]:
        synonyms = [synonym["value"].words for synonym in value["synonyms"]]
        corpus.add_to_list(slot_type.name(), value["sampleValue"]["value"].words, synonyms)
    if slot_type.name() not in corpus.lists:
        kinds = "a pattern, a grammar or a composite"
        corpus.note(slot_type.source, f"'{slot_type.name()}' is {kinds}, and was left out")


def _read_intent(corpus: Corpus, intent: Tree, slots: list[Tree]) -> None:
    name = intent.name()
    built_in = intent["parentIntentSignature"].words
    label = built_in if generic_name(built_in) else name
    order = {each["slotName"].words: each["priority"].words for each in intent["slotPriorities"]}
    slots.sort(key=lambda slot: order.get(slot.name(), "last").zfill(4))
    parameters = [_parameter(slot) for slot in slots]
    corpus.parameters[label] = [typed(corpus, parameter) for parameter in parameters]

    values = {each.name: sample_values(corpus, each.type, each.name) for each in parameters}
    filler = Filler(_PLACEHOLDER, values)
    for sample in intent["sampleUtterances"]:
        filler.add(corpus, sample["utterance"].words, label, intent.source)
    if not intent["sampleUtterances"]:
        corpus.note(intent.source, f"'{name}' has no utterances, and was left out")
    elif lost := [what for key, what in _LEFT_BEHIND.items() if _is_in_use(intent[key])]:
        corpus.note(intent.source, f"not carried over from '{name}': {', '.join(lost)}")


def _is_in_use(setting: Tree) -> bool:
    switches = [setting[key] for key in ("enabled", "isActive") if isinstance(setting.value, dict)]
    return bool(setting) and all(switch.value is not False for switch in switches)


def _parameter(slot: Tree) -> Parameter:
    # Exports, their documentation and the API each spell these keys in their own way.
    asking = slot.first("valueElicitationSetting", "slotValueElicitationSetting")
    groups = asking["promptSpecification"].first(
        "messageGroupsList", "messageGroupList", "messageGroups"
    )
    messages = [each for group in groups for each in (group["message"], *group["variations"])]
    return Parameter(
        slot.name(),
        slot.source,
        type=slot.first("slotTypeName", "slotTypeId").words,
        required=(asking["slotConstraint"] or slot["slotConstraint"]).words == "Required",
        prompts=tuple(filter(None, (each["plainTextMessage"]["value"].words for each in messages))),
        sensitive=slot["obfuscationSetting"]["obfuscationSettingType"].words not in ("", "None"),
    )
