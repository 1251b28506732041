"""Check that every name in an application stands for something."""

from collections.abc import Collection, Iterable

from sds import plugins
from sds.authoring import network
from sds.authoring.attributes import check_name
from sds.authoring.diagnostics import Problems, Source
from sds.authoring.documents import Declarations
from sds.authoring.expressions import Apply, Constant, Expression, Field, Name, parts_of
from sds.authoring.model import AGENT_ROUTE, CHOOSE, CONTAINER, Application, Route
from sds.authoring.network import BUILT_INS, OUTCOMES, READINGS, Command, Dialog, Options
from sds.authoring.prompts import Prompts
from sds.authoring.text import Text

# These are said when things go wrong, when there may be no value to put in them.
_PLAIN_PROMPTS = ("fault", "transfer", "call-back", "one-moment")


def check_references(
    application: Application, declared: Declarations, prompts: Prompts, problems: Problems
) -> None:
    checker = _Checker(application, declared, problems)
    checker.declarations()
    for dialog in application.dialogs.values():
        checker.dialog(dialog)
    for name, node in declared["prompt"].items():
        if name in _PLAIN_PROMPTS and application.prompts[name].holes:
            problems.error(node.source, f"the prompt '{name}' cannot have a {{value}} in it")
        if not (name in prompts.used or name in declared.built_in_prompts):
            known = declared.built_in_prompts | prompts.used
            problems.unknown(node.source, "prompt to replace, and nothing says it:", name, known)


class _Checker:
    def __init__(self, application: Application, declared: Declarations, problems: Problems):
        self._application = application
        self._declared = declared
        self._problems = problems
        self._everywhere = {*BUILT_INS, *application.attributes, *declared["var"]}
        self._types = {*plugins.names("attributes"), *declared["type"]}
        self._signals = {*READINGS, *OUTCOMES, *application.call_types}
        routes = (call_type.route for call_type in application.call_types.values())
        self._routes = {AGENT_ROUTE, *application.routes, *routes}

    def declarations(self) -> None:
        application = self._application
        for call_type in application.call_types.values():
            if call_type.dialog:
                self._push(call_type.source, call_type.dialog, ())
        for attribute in application.attributes.values():
            self._expect(attribute.source, "attribute", attribute.depends, application.attributes)
            wording = attribute.wording
            for text in (wording.ask, *wording.retries, wording.help):
                self._written(attribute.source, text, {*self._everywhere, "attribute"})
        for variable in application.variables.values():
            self._written(variable.source, variable.initial, self._everywhere)
        for route in application.routes.values():
            self._route(route)
        value_and_label = application.prompts["value-and-label"]
        self._written(value_and_label.source, value_and_label, {"attribute"})

    def dialog(self, dialog: Dialog) -> None:
        own = {*dialog.parameters, *dialog.locals}
        for name in own:
            with self._problems.catching(dialog.source):
                check_name(name)
        for command in dialog.commands():
            if assigned := _assigned_by(command):
                own.add(assigned)
                with self._problems.catching(command.source):
                    check_name(assigned)
        visible = own | self._everywhere

        for first in (*dialog.parameters.values(), *dialog.locals.values()):
            self._written(dialog.source, first, visible)
        for arc in dialog.arcs():
            self._written(arc.source, arc.guard, visible)
            self._expect(arc.source, "call-type or signal", arc.on, self._signals)
            self._expect(arc.source, "state", [arc.block.to], dialog.states)
        for command in dialog.commands():
            asks_for = isinstance(command, network.Ask) and command.attribute
            for written in network.written_in(command):
                self._written(
                    command.source, written, visible | {"attribute"} if asks_for else visible
                )
            self._command(command, dialog, visible)

    def _command(self, command: Command, dialog: Dialog, visible: Collection[str]) -> None:
        source, attributes = command.source, self._application.attributes
        match command:
            case network.Ask():
                names = [*_literal_names(command.attribute), *_literal_names(command.accept)]
                self._expect(source, "attribute", names, attributes)
            case network.Clear():
                self._expect(source, "variable", _literal_names(command.names), visible)
            case network.RunBlock():
                self._expect(source, "parameter", [command.name], dialog.parameters)
            case network.CallService():
                self._invoke(command, visible)
            case network.Push() if name := command.dialog.literal:
                self._push(source, name, command.arguments)
                match command.arguments.get("wanted"):
                    case Constant(tuple(wanted)) if name in (CONTAINER, CHOOSE):
                        names = [each.rstrip("?") for each in wanted]
                        self._expect(source, "attribute", names, attributes)
            case network.HandOver() if self._application.routes:
                # Routes need no declaration, but once some have one, the rest may be misspelt.
                self._expect(source, "route", [command.route.literal], self._routes)

    def _push(self, source: Source, name: str, given: Collection[str]) -> None:
        self._expect(source, "dialog", [name], self._declared["dialog"])
        if dialog := self._application.dialogs.get(name):
            self._expect(source, f"parameter of '{name}',", given, dialog.parameters)
            for parameter, default in dialog.parameters.items():
                if default is None and parameter not in given:
                    self._problems.error(source, f"dialog '{name}' needs a value for '{parameter}'")

    def _invoke(self, command: network.CallService, visible: Collection[str]) -> None:
        self._expect(command.source, "service", [command.service], self._declared["service"])
        if service := self._application.services.get(command.service):
            kind = f"value for '{service.name}',"
            self._expect(command.source, kind, command.arguments, service.parameters)
            needed = [name for name in service.parameters if name not in command.arguments]
            self._expect(
                command.source, f"variable, which '{service.name}' needs:", needed, visible
            )

    def _route(self, route: Route) -> None:
        routes = self._application.routes
        self._expect(route.source, "hours", [route.hours], self._application.hours)
        self._expect(route.source, "route", [route.fallback], self._routes)
        self._expect(route.source, "attribute or <var>", route.carry, self._everywhere)
        if route.when_closed and route.when_closed.holes:
            self._problems.error(route.source, "a route's words cannot have a {value} in them")
        passed = {route.name}
        following = routes.get(route.fallback or "")
        while following and following.name not in passed:
            passed.add(following.name)
            following = routes.get(following.fallback or "")
        if following is route:
            self._problems.error(route.source, f"route '{route.name}' falls back to itself")

    def _written(
        self, source: Source, written: Expression | Text | Options | None, visible: Collection[str]
    ) -> None:
        if isinstance(written, Options):
            self._written(source, written.among, visible)
            self._written(source, written.label, {*visible, "item"})
        elif isinstance(written, Text):
            for hole in written.holes:
                self._written(written.source, hole.expression, visible)
                self._expect(written.source, "type", [hole.type], self._types)
        elif written:
            for part in parts_of(written):
                self._part(source, part, visible)

    def _part(self, source: Source, part: Expression, visible: Collection[str]) -> None:
        match part:
            case Name(name):
                self._expect(source, "variable", [name], visible)
            case Field(Name(record), name) if record in BUILT_INS:
                self._expect(source, f"field of {record},", [name], BUILT_INS[record])
            case Apply("open", (Constant(str(name)),)):
                self._expect(source, "hours", [name], self._application.hours)

    def _expect(
        self, source: Source, kind: str, names: Iterable[str | None], known: Collection[str]
    ) -> None:
        for name in names:
            if name is not None and name not in known:
                self._problems.unknown(source, kind, name, known)


def _assigned_by(command: Command) -> str | None:
    if isinstance(command, network.Assign):
        return command.name
    return command.into if isinstance(command, network.Push | network.CallService) else None


def _literal_names(text: Text | None) -> list[str]:
    return [name.rstrip("?") for name in ((text and text.literal) or "").split()]
