"""A Dialogflow ES export: agent.json, intents/ and entities/, with a file for each language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from sds.events import NOT_UNDERSTOOD
from sds.understanding.corpora.corpus import Corpus, Parameter
from sds.understanding.corpora.entities import Filler, sample_values, typed
from sds.understanding.corpora.exports import Export, Tree

_IN_A_LANGUAGE = re.compile(r"(.*)_(?:usersays|entries)_([a-z]{2,3}(?:-\w+)?)\.json")
_ENTITY = r"(?<!\w)@([\w.-]*\w)(?::[\w-]+)?"  # @size, or @sys.date:day
_PARAMETER = re.compile(r"\$([^\W\d](?:[\w-]*\w)?)(?:\.original)?")


def recognises(export: Export) -> bool:
    return any(file.match("intents/*.json") for file in export.files)


def read(corpus: Corpus, export: Export) -> None:
    corpus.format = "Dialogflow ES"
    for folder, read_one in (("entities", _read_entity), ("intents", _read_intent)):
        for file, english in _with_english(corpus, export, folder):
            with corpus.problems.catching(export.source(file)):
                parts = [part for each in english for part in export.json(each)]
                read_one(corpus, export.json(file), parts)


def _with_english(
    corpus: Corpus, export: Export, folder: str
) -> Iterator[tuple[PurePosixPath, list[PurePosixPath]]]:
    """Each definition's file, with those of its English phrases or entries."""
    english: defaultdict[PurePosixPath, list[PurePosixPath]] = defaultdict(list)
    for file in export.files:
        if not file.match(f"{folder}/*.json"):
            continue
        if not (named := _IN_A_LANGUAGE.fullmatch(file.name)):
            english.setdefault(file, [])
        elif _is_english(named[2]):
            english[file.with_name(f"{named[1]}.json")].append(file)
        else:
            corpus.note(export.source(PurePosixPath()), f"the language '{named[2]}' was left out")
    for file, parts in english.items():
        if file in export:
            yield file, parts
        else:
            corpus.problems.error(export.source(parts[0]), f"there is no {file.name} beside it")


def _is_english(language: str) -> bool:
    return language.partition("-")[0] in ("en", "")


def _read_entity(corpus: Corpus, entity: Tree, entries: list[Tree]) -> None:
    name = entity.name()
    entries = entries or list(entity["entries"])  # where early exports kept them
    if entity["isRegexp"] or any(re.search(_ENTITY, entry["value"].words) for entry in entries):
        corpus.note(entity.source, f"'{name}' is a pattern or a composite, and was left out")
        return
    for entry in entries:
        corpus.add_to_list(name, entry["value"].words, [each.words for each in entry["synonyms"]])


def _read_intent(corpus: Corpus, intent: Tree, phrases: list[Tree]) -> None:
    name = intent.name()
    phrases = phrases or list(intent["userSays"])
    if not phrases:
        corpus.note(intent.source, f"'{name}' has no English phrases, and was left out")
        return
    if intent["parentId"]:
        # As a call-type, its "yes" or "the second one" would be heard at every question.
        why = "is a follow-up, and was left out; write it as an arc of a dialog"
        corpus.note(intent.source, f"'{name}' {why}")
        return

    label = NOT_UNDERSTOOD if intent["fallbackIntent"] else name
    responses = list(intent["responses"])
    corpus.parameters[label] = [
        typed(corpus, _parameter(each))
        for response in responses
        for each in response["parameters"]
        if each["dataType"].words not in ("", "@sys.ignore")
    ]
    for phrase in phrases:
        text = "".join(chunk["text"].written for chunk in phrase["data"])
        if phrase["isTemplate"]:
            values = {each: sample_values(corpus, each, each) for each in re.findall(_ENTITY, text)}
            Filler(_ENTITY, values).add(corpus, text, label, phrase.source)
        else:
            corpus.add(text, label, phrase.source)

    has = {
        "responses": any(each["speech"] for reply in responses for each in reply["messages"]),
        "webhook": intent["webhookUsed"],
        "contexts": intent["contexts"],
    }
    if lost := [what for what, is_there in has.items() if is_there]:
        corpus.note(intent.source, f"not carried over from '{name}': {', '.join(lost)}")


def _parameter(parameter: Tree) -> Parameter:
    prompts = (
        prompt.words if isinstance(prompt.value, str) else prompt["value"].words
        for prompt in parameter["prompts"]
        if isinstance(prompt.value, str) or _is_english(prompt["lang"].words)
    )
    return Parameter(
        parameter.name(),
        parameter.source,
        type=parameter["dataType"].words.removeprefix("@"),
        required=bool(parameter["required"]),
        prompts=tuple(_PARAMETER.sub(r"{\1}", prompt) for prompt in prompts if prompt),
    )
