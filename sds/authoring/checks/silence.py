"""Find loops that would go round for ever without listening to the caller."""

from collections.abc import Iterable, Iterator, Mapping, Set

from sds.authoring.checks.graphs import loops, reached, reverse
from sds.authoring.diagnostics import Problems
from sds.authoring.model import Application, network
from sds.authoring.model.expressions import Apply, Expression, names_in, parts_of
from sds.authoring.model.network import Arc, Block, Command, Dialog, State


def leaves(command: Command) -> bool:
    return isinstance(command, network.Return | network.HandOver | network.HangUp | network.Proceed)


class Silence:
    def __init__(self, application: Application, doubtful: Mapping[str, Set[str]]) -> None:
        """`doubtful` holds each dialog's states that have mistakes. Any of those may listen."""
        self._application = application
        self._doubtful = doubtful
        self._dialogs = dialogs = application.dialogs
        pushes = {name: self._pushed(dialog.commands()) for name, dialog in dialogs.items()}
        self._listeners: Set[str] = set()  # so that, at first, only a dialog's own commands count
        asking = [n for n, d in dialogs.items() if doubtful[n] or self._listens(d.commands())]
        self._listeners = reached(reverse(pushes), asking)

    def report_loops(self, dialog: Dialog, problems: Problems) -> bool:
        """Report the dialog's endless loops, and tell whether it has any."""
        quiet = {
            name: state
            for name, state in dialog.states.items()
            if name not in self._doubtful[dialog.name] and not self._listens(state.block.commands)
        }
        arcs = {name: self._quiet_arcs(state, quiet) for name, state in quiet.items()}
        found = False
        for loop in loops({name: [str(a.block.to) for a in each] for name, each in arcs.items()}):
            members, states = set(loop), [quiet[name] for name in loop]
            inner = [arc for name in loop for arc in arcs[name] if arc.block.to in members]
            blocks = [state.block for state in states] + [arc.block for arc in inner]
            commands = [command for block in blocks for command in block.commands]
            all_arcs = [arc for state in states for arc in state.arcs]
            guards = _guards(all_arcs, commands)
            can_leave = len(inner) < len(all_arcs) or any(map(leaves, commands))
            if not (can_leave and self._can_turn_out_otherwise(commands, all_arcs, guards)):
                why = ", and nothing in the loop changes its guards" if can_leave and guards else ""
                message = f"from state '{loop[0]}' the dialog loops and never listens{why}"
                problems.error(states[0].source, message)
                found = True
        return found

    def report_pushes(self, problems: Problems) -> None:
        """Report dialogs that come round to pushing themselves again before they listen."""
        openings = {name: self._opening(dialog) for name, dialog in self._dialogs.items()}
        for loop in loops({name: self._pushed(each[0]) for name, each in openings.items()}):
            members = set(loop)
            commands = [command for name in loop for command in openings[name][0]]
            arcs = [arc for name in loop for arc in openings[name][1]]
            others = [each for each in commands if not _only_pushes(each, members)]
            if self._can_turn_out_otherwise(others, arcs, _guards(arcs, commands)):
                continue
            first = min((self._dialogs[name] for name in loop), key=lambda d: d.source.is_built_in)
            names = " and ".join(f"'{name}'" for name in loop[:4])
            subject = f"dialogs {names} push each other"
            subject = subject if len(loop) > 1 else f"dialog {names} pushes itself"
            problems.error(first.source, f"{subject} without ever listening")

    def _opening(self, dialog: Dialog) -> tuple[list[Command], list[Arc]]:
        """The commands and arcs that a dialog can come to before it has listened."""
        commands: list[Command] = []
        arcs: list[Arc] = []

        def runs_through(block: Block) -> bool:
            for command in block.commands:
                commands.append(command)
                if not command.guard and (leaves(command) or self._listens([command])):
                    return False
            return True

        if self._doubtful[dialog.name]:
            return [], []
        pending, seen = [dialog.start], {dialog.start.name}
        for state in pending:
            for arc in state.arcs if runs_through(state.block) else ():
                arcs.append(arc)
                target = dialog.states.get(arc.block.to or "")
                if runs_through(arc.block) and target and target.name not in seen:
                    seen.add(target.name)
                    pending.append(target)
        return commands, arcs

    def _quiet_arcs(self, state: State, quiet: Mapping[str, State]) -> list[Arc]:
        return [
            arc
            for arc in state.arcs
            if arc.block.to in quiet
            and (arc.on or not state.block.always_leaves)
            and all(signal in network.OUTCOMES for signal in arc.on)
            and not (arc.block.always_leaves or self._listens(arc.block.commands))
        ]

    def _can_turn_out_otherwise(
        self, commands: list[Command], arcs: list[Arc], guards: list[Expression]
    ) -> bool:
        """Whether these commands can make the next time round take another way."""
        if any(isinstance(each, network.Push | network.RunBlock) for each in commands):
            return bool(guards) or any(arc.on for arc in arcs)
        if any(isinstance(each, network.CallService) for each in commands) and any(
            arc.on for arc in arcs
        ):
            return True
        changed = {name for command in commands for name in _changed_by(command)}
        attributes = self._application.attributes
        # One attribute's change can void another's value, which `missing` then sees.
        if not changed.isdisjoint(attributes) or None in changed:
            return bool(guards)
        return any(name in changed for guard in guards for name in _read_by(guard))

    def _listens(self, commands: Iterable[Command]) -> bool:
        """Whether any of them may listen. One that cannot be followed is taken to."""
        for command in commands:
            if isinstance(command, network.Push):
                name = command.dialog.literal
                if name not in self._dialogs or name in self._listeners:
                    return True
            elif isinstance(command, network.Ask | network.ListenAgain | network.RunBlock):
                return True
        return False

    def _pushed(self, commands: Iterable[Command]) -> list[str]:
        names = (each.dialog.literal for each in commands if isinstance(each, network.Push))
        return [name for name in names if name and name in self._dialogs]


def _guards(arcs: list[Arc], commands: list[Command]) -> list[Expression]:
    deciding = [each for each in commands if leaves(each) or isinstance(each, network.Push)]
    return [guard for guard in (*(a.guard for a in arcs), *(c.guard for c in deciding)) if guard]


def _only_pushes(command: Command, names: Set[str]) -> bool:
    return (
        isinstance(command, network.Push)
        and command.dialog.literal in names
        and not (command.arguments or command.task)
    )


def _changed_by(command: Command) -> Iterator[str | None]:
    """The names that it sets. None stands for names that are worked out as the call runs."""
    match command:
        case network.Assign():
            yield command.name
        case network.Clear():
            yield from command.names.literal.split() if command.names.literal else [None]
        case network.CallService():
            yield from filter(None, (command.into, "now"))
        case network.Speak():
            yield "said"


def _read_by(guard: Expression) -> list[str]:
    asks_the_time = any(isinstance(p, Apply) and p.function == "open" for p in parts_of(guard))
    return names_in(guard) + ["now"] * asks_the_time
