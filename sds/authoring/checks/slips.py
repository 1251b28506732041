"""Warn of what is legal, but is almost certainly not what the author meant."""

from collections.abc import Iterable, Iterator, Mapping, Set

from sds.attributes.address import Address
from sds.attributes.lists import ListType
from sds.authoring.checks.graphs import reached
from sds.authoring.diagnostics import Problems, Source, closest, did_you_mean
from sds.authoring.model import Application, Attribute, collected_by, network
from sds.authoring.model.expressions import Apply, Constant, Expression, Name, parts_of
from sds.authoring.model.network import CallService, Dialog, Options, Push
from sds.authoring.model.text import Text
from sds.authoring.model.wanted import unmarked
from sds.authoring.reading.draft import Draft


def check_likely_slips(application: Application, problems: Problems) -> None:
    """Only for an application with no errors."""
    dialogs = {n: d for n, d in application.dialogs.items() if not d.source.is_built_in}
    _check_routes(application, problems)
    _check_writes(application, dialogs, problems)
    for dialog in dialogs.values():
        _check_choices(application, dialog, problems)
        for guarded in [*dialog.arcs(), *dialog.commands()]:
            if isinstance(guarded, network.Arc | network.Command) and guarded.guard:
                _check_values(application, guarded.source, guarded.guard, problems)


def _check_routes(application: Application, problems: Problems) -> None:
    for each in application.call_types.values():
        if each.generic or each.route in application.routes:
            continue
        if meant := closest(each.route, application.routes, likeness=80):
            problems.warn(each.source, f"no route is '{each.route}'; did you mean '{meant}'?")


def _check_values(
    application: Application, source: Source, guard: Expression, problems: Problems
) -> None:
    for name, value in _comparisons(guard):
        possible = _possible_values(application.attributes.get(name))
        if possible and value.casefold() not in map(str.casefold, possible):
            problems.warn(source, f"'{name}' is never '{value}'{did_you_mean(value, possible)}")


def _comparisons(guard: Expression) -> Iterator[tuple[str, str]]:
    for part in parts_of(guard):
        match part:
            case Apply("==" | "!=" | "in", (Name(name), other)):
                for each in parts_of(other):
                    if isinstance(each, Constant) and isinstance(each.value, str):
                        yield name, each.value


def _possible_values(attribute: Attribute | None) -> set[str]:
    if attribute and isinstance(kind := attribute.slot.type, ListType):
        return {entry.means for entry in kind.entries}
    return {"yes", "no"} if attribute and attribute.type_name == "yes-no" else set()


def _check_choices(application: Application, dialog: Dialog, problems: Problems) -> None:
    invokes = [command for command in dialog.commands() if isinstance(command, CallService)]
    one_row = {
        invoke.into: service.name
        for invoke in invokes
        if (service := application.services[invoke.service]).kind == "database" and not service.many
    }
    for command in dialog.commands():
        match command:
            case Push(arguments={"options": Options(Name(rows))}) if rows in one_row:
                message = f"""to choose among its rows, '{one_row[rows]}' needs many="true\""""
                problems.warn(command.source, message)


def _check_writes(
    application: Application, dialogs: Mapping[str, Dialog], problems: Problems
) -> None:
    """A task's attributes end with it, so a write cannot use one that only another task gets."""
    pushes = {name: [*_pushed_by(dialog, dialogs)] for name, dialog in dialogs.items()}
    for call_type in application.call_types.values():
        if call_type.dialog not in dialogs:
            continue
        commands = [
            c for n in reached(pushes, [str(call_type.dialog)]) for c in dialogs[n].commands()
        ]
        given: set[str | None] = set(unmarked(call_type.attributes))
        given.update(name for command in commands for name in _given_by(command))
        for invoke in (command for command in commands if isinstance(command, CallService)):
            service = application.services[invoke.service]
            for name in set(service.parameters if service.writes else ()) - given:
                attribute = application.attributes.get(name)
                if attribute and not attribute.lasts_the_call and name not in invoke.arguments:
                    message = f"'{name}' never gets a value for {call_type.name}; <collect> it"
                    problems.warn(invoke.source, message)


def _pushed_by(dialog: Dialog, dialogs: Mapping[str, Dialog]) -> Iterator[str]:
    names = (command.dialog.literal for command in dialog.commands() if isinstance(command, Push))
    return (name for name in names if name and name in dialogs)


def _given_by(command: network.Command) -> list[str | None]:
    match command:
        case network.Ask(attribute=asked):
            return [asked.literal if asked else None, *collected_by(command)]
        case network.Assign(name=name):
            return [name]
        case Push(into=name) | CallService(into=name):
            return [name, *collected_by(command)]
    return []


def check_use(draft: Draft, problems: Problems) -> None:
    """Warn of what nothing uses, which is often a misspelt replacement.

    Only for an application with no errors, since a mistake may hide a use.
    """
    application, declared = draft.application, draft.declared
    commands = [(d, command) for d in application.dialogs.values() for command in d.commands()]
    pushes = [(d, command) for d, command in commands if isinstance(command, network.Push)]
    texts = [*application.prompts.values()]
    texts += [text for each in application.attributes.values() for text in each.wording.texts]
    texts += [w for _, c in commands for w in _texts(network.written_in(c))]
    types = (each.slot.type for each in application.attributes.values())
    used: dict[str, Set[str | None]] = {
        "prompt": draft.prompts_sought,
        "service": {c.service for _, c in commands if isinstance(c, network.CallService)},
        "type": {hole.type for text in texts for hole in text.holes}
        | {attribute.type_name for attribute in application.attributes.values()}
        | {
            name for kind in types if isinstance(kind, Address) for name in kind.list_names.values()
        },
    }
    # Where the author works a name out as the call runs, any dialog may be the one.
    if all(push.dialog.literal or push.source.is_built_in for _, push in pushes):
        used["dialog"] = {call_type.dialog for call_type in application.call_types.values()} | {
            push.dialog.literal for dialog, push in pushes if push.dialog.literal != dialog.name
        }
        used["dialog"] = {*used["dialog"], *application.entries}
    for kind, names in used.items():
        built_in = declared.built_in.get(kind, frozenset())
        for name, node in declared[kind].items():
            if name not in names and name not in built_in:
                meant = closest(name, built_in, likeness=75)
                advice = f"; did you mean to replace '{meant}'?" if meant else ""
                problems.warn(node.source, f"nothing uses the {kind} '{name}'{advice}")


def _texts(written: Iterable[object]) -> list[Text]:
    labels = (each.label if isinstance(each, network.Options) else each for each in written)
    return [each for each in labels if isinstance(each, Text)]
