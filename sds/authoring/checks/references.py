"""Check that every name in an application stands for something."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping

from sds.attributes.base import create
from sds.authoring.checks.graphs import loops
from sds.authoring.diagnostics import Problems, Source, closest
from sds.authoring.markup.nodes import Node
from sds.authoring.model import AGENT_ROUTE, CHOOSE, CONTAINER, TOP_LEVEL, Route, network
from sds.authoring.model.expressions import Apply, Constant, Expression, Field, Name, parts_of
from sds.authoring.model.network import BUILT_INS, OUTCOMES, READINGS, Command, Dialog, Options
from sds.authoring.model.text import Text, literal_names
from sds.authoring.model.wanted import unmarked
from sds.authoring.reading.attributes import check_name
from sds.authoring.reading.draft import Draft
from sds.languages.phrasing import SPELLED
from sds.support import plugins

# These are said outside the flow or when things go wrong, with no value to put in them.
PLAIN_PROMPTS = (
    *("fault", "fault-after-write", "unknown"),
    *("transfer", "call-back", "one-moment", "more-keys"),
)

Visible = ChainMap[str, object]  # the variables in sight, as layers, so that none is copied


def check_references(draft: Draft, problems: Problems) -> None:
    checker = _Checker(draft, problems)
    checker.declarations()
    for dialog in draft.application.dialogs.values():
        checker.dialog(dialog)
    _check_prompts(draft, problems)


def _check_prompts(draft: Draft, problems: Problems) -> None:
    prompts, built_in = draft.application.prompts, draft.declared.built_in["prompt"]
    # A default that was sought and not found, such as ask-account, is there to be given.
    replaceable = built_in | (draft.prompts_sought - set(prompts))
    for name, text in prompts.items():
        if name in PLAIN_PROMPTS and text.holes:
            problems.error(text.source, f"the prompt '{name}' cannot have a {{value}} in it")
        if name in built_in or name in draft.prompts_sought or problems.may_mean(name):
            continue
        if meant := closest(name, replaceable, likeness=75):
            message = f"nothing says the prompt '{name}'; did you mean to replace '{meant}'?"
            problems.error(text.source, message)


def _assigned_in(dialog: Node) -> dict[str, Source]:
    """The names that a dialog declares or sets, even by an action that could not be read."""
    found: dict[str, Source] = {}
    for node in dialog.walk():
        if name := node.get("name" if node.tag in ("param", "local", "set") else "into"):
            found.setdefault(name, node.source)
    return found


class _Checker:
    def __init__(self, draft: Draft, problems: Problems):
        self._application = application = draft.application
        self._declared = declared = draft.declared
        self._problems = problems
        self._everywhere: Visible = ChainMap(
            dict.fromkeys([*BUILT_INS, *application.attributes, *declared["var"]])
        )
        self._types = {*plugins.names("attributes"), *declared["type"], SPELLED}
        self._signals = {*READINGS, *OUTCOMES, *application.call_types}
        routes = (call_type.route for call_type in application.call_types.values())
        self._routes = {AGENT_ROUTE, *declared["route"], *routes}
        self._assigned = {name: _assigned_in(node) for name, node in draft.networks.items()}
        self._owners = {
            name: dialog
            for dialog, assigned in self._assigned.items()
            for name, source in assigned.items()
            if not source.is_built_in
        }
        self._reported: set[str] = set()  # in the dialog at hand, where once is enough

    def declarations(self) -> None:
        application = self._application
        self._push(self._declared["dialog"][TOP_LEVEL].source, TOP_LEVEL, ())
        for call_type in application.call_types.values():
            if call_type.dialog:
                self._push(call_type.source, call_type.dialog, ())
        for name, entry in self._declared["entry"].items():
            self._push(entry.source, name, ())
            self._variables(entry.source, entry.names("needs"), self._everywhere)
        about_attribute = self._everywhere.new_child({"attribute": None})
        for attribute in application.attributes.values():
            self._expect(attribute.source, "attribute", attribute.depends, application.attributes)
            for named in attribute.named:
                self._written(attribute.source, named.value, self._everywhere)
            for text in attribute.wording.texts:
                self._written(attribute.source, text, about_attribute)
        for variable in application.variables.values():
            self._written(variable.source, variable.initial, self._everywhere)
        self._routes_and_fallbacks(application.routes)
        value_and_label = application.prompts["value-and-label"]
        self._written(value_and_label.source, value_and_label, ChainMap({"attribute": None}))

    def dialog(self, dialog: Dialog) -> None:
        self._reported.clear()
        own = self._assigned[dialog.name]
        for name, source in own.items():
            with self._problems.catching(source):
                check_name(name)
        visible = self._everywhere.new_child(dict(own))

        for first in (*dialog.parameters.values(), *dialog.locals.values()):
            self._written(dialog.source, first, visible)
        for arc in dialog.arcs():
            self._written(arc.source, arc.guard, visible)
            self._expect(arc.source, "call-type or signal", arc.on, self._signals)
            self._expect(arc.source, "state", [arc.block.to], dialog.states)
        for command in dialog.commands():
            self._command(command, dialog, visible)
            asks_for = isinstance(command, network.Ask) and command.attribute
            in_sight = visible.new_child({"attribute": None}) if asks_for else visible
            for written in network.written_in(command):
                self._written(command.source, written, in_sight)

    def _command(self, command: Command, dialog: Dialog, visible: Visible) -> None:
        source = command.source
        match command:
            case network.Ask():
                self._attributes(
                    source, literal_names(command.attribute) + literal_names(command.accept)
                )
            case network.Clear():
                self._variables(source, literal_names(command.names), visible)
            case network.RunBlock():
                self._expect(source, "parameter", [command.name], dialog.parameters)
            case network.CallService():
                self._invoke(command, visible)
            case network.Push() if name := command.dialog.literal:
                self._push(source, name, command.arguments)
                if command.state and (pushed := self._application.dialogs.get(name)):
                    self._expect(source, "state", [command.state.literal], pushed.states)
                match command.arguments.get("wanted"):
                    case Constant(tuple(wanted)) if name in (CONTAINER, CHOOSE):
                        self._attributes(source, unmarked(wanted))
            case network.HandOver() if self._application.routes:
                # Routes need no declaration, but once some have one, the rest may be misspelt.
                self._expect(source, "route", [command.route.literal], self._routes)

    def _push(self, source: Source, name: str, given: Collection[str]) -> None:
        self._expect(source, "dialog", [name], self._declared["dialog"])
        if not (dialog := self._application.dialogs.get(name)):
            return
        extra = [each for each in given if each not in dialog.parameters]
        needed = [
            parameter
            for parameter, default in dialog.parameters.items()
            if default is None and parameter not in given
        ]
        if dialog.source in self._problems.incomplete or not (extra or needed):
            return
        if source.is_built_in or name == TOP_LEVEL:
            cure = f"needs a <param> named '{extra[0]}'" if extra else ""
            cure = cure or f"must give '{needed[0]}' a default"
            self._problems.error(
                dialog.source, f"this replaces the built-in '{name}', so it {cure}"
            )
        elif extra:
            self._expect(source, "parameter", extra, dialog.parameters, f"of dialog '{name}'")
        else:
            self._problems.error(source, f"dialog '{name}' needs a value for '{needed[0]}'")

    def _invoke(self, command: network.CallService, visible: Visible) -> None:
        source, given = command.source, command.arguments
        self._expect(source, "service", [command.service], self._declared["service"])
        service = self._application.services.get(command.service)
        if not service or service.source in self._problems.incomplete:
            return
        if extra := [name for name in given if name not in service.parameters]:
            where = f"of service '{service.name}'"
            self._expect(source, "parameter", extra, service.parameters, where)
        elif source not in self._problems.incomplete:
            needed = [name for name in service.parameters if name not in given]
            self._expect(source, "variable", needed, visible, f"for service '{service.name}'")

    def _routes_and_fallbacks(self, routes: Mapping[str, Route]) -> None:
        for route in routes.values():
            self._expect(route.source, "hours", [route.hours], self._application.hours)
            self._expect(route.source, "route", [route.fallback], self._routes)
            self._variables(route.source, route.carry, self._everywhere)
            if route.when_closed and route.when_closed.holes:
                self._problems.error(route.source, "a route's words cannot have a {value} in them")
        fallbacks = {
            name: [route.fallback] if route.fallback and route.fallback in routes else []
            for name, route in routes.items()
        }
        for first, *_ in loops(fallbacks):
            self._problems.error(routes[first].source, f"route '{first}' falls back to itself")

    def _written(
        self, source: Source, written: Expression | Text | Options | None, visible: Visible
    ) -> None:
        if isinstance(written, Options):
            self._written(source, written.among, visible)
            self._written(source, written.label, visible.new_child({"item": None}))
        elif isinstance(written, Text):
            # A built-in prompt is right where the templates say it, so blame its borrower.
            borrowed = written.source.is_built_in
            for hole in written.holes:
                if hole.expression == Name("pause") and "pause" not in visible:
                    self._problems.error(written.source, "give the pause its seconds: {pause 1}")
                    continue
                self._written(source if borrowed else written.source, hole.expression, visible)
                self._type(written.source, hole.type)
        elif written:
            for part in parts_of(written):
                self._part(source, part, visible)

    def _part(self, source: Source, part: Expression, visible: Visible) -> None:
        match part:
            case Name(name):
                self._variables(source, [name], visible)
            case Field(Name(record), name) if record in BUILT_INS:
                self._expect(source, "field", [name], BUILT_INS[record], f"of '{record}'")
            case Apply("open", (Constant(str(name)),)):
                self._expect(source, "hours", [name], self._application.hours)

    def _type(self, source: Source, name: str | None) -> None:
        self._expect(source, "type", [name], self._types)
        if name and name in plugins.names("attributes") and name not in self._declared["type"]:
            try:
                create(name, {})
            except ValueError:
                advice = "say an attribute that has them instead"
                self._problems.error(source, f"the type '{name}' needs options; {advice}")

    def _attributes(self, source: Source, names: Iterable[str]) -> None:
        for name in names:
            if name in self._declared["var"] and name not in self._application.attributes:
                self._once(source, name, f"<var> '{name}' needs a type before it can be asked for")
            else:
                self._expect(source, "attribute", [name], self._application.attributes)

    def _variables(self, source: Source, names: Iterable[str], visible: Visible) -> None:
        for name in names:
            if name in visible:
                continue
            if (owner := self._owners.get(name)) is None:
                self._expect(source, "variable", [name], visible)
            else:
                advice = f'to share it, declare <var name="{name}"/>'
                self._once(source, name, f"'{name}' is set only in dialog '{owner}'; {advice}")

    def _once(self, source: Source, name: str, message: str) -> None:
        if name not in self._reported and not self._problems.excuses("variable", name):
            self._reported.add(name)
            self._problems.insist(source, message)

    def _expect(
        self,
        source: Source,
        kind: str,
        names: Iterable[str | None],
        known: Collection[str],
        where: str = "",
    ) -> None:
        for name in names:
            if name is None or name in known:
                continue
            if kind in ("variable", "attribute", "state"):
                if name in self._reported:
                    continue
                self._reported.add(name)
            self._problems.unknown(source, kind, name, known, where)
