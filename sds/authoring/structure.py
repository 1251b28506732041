"""Check the shape of each network: what cannot be reached, left, or listened to."""

from collections.abc import Iterable, Mapping

from sds.authoring import network
from sds.authoring.diagnostics import Problems
from sds.authoring.model import Application
from sds.authoring.network import ANSWER, OUTCOMES, Arc, Block, Dialog, State

Graph = Mapping[str, list[str]]


def check_structure(application: Application, problems: Problems) -> None:
    for dialog in application.dialogs.values():
        for state in dialog.states.values():
            _check_ways_out(state, problems)
        for block in dialog.blocks():
            _check_for_dead_commands(block, problems)
        for handler in dialog.handlers:
            if set(handler.on) & set(OUTCOMES):
                problems.error(handler.source, "an outcome is taken by an <arc>, not a <handler>")
        _check_paths(dialog, problems)


def _check_ways_out(state: State, problems: Problems) -> None:
    ordinary = [arc for arc in state.arcs if not arc.on or set(arc.on) - set(OUTCOMES)]
    if ask := state.ask:
        if not ordinary:
            problems.error(state.source, f"dead end: no arc takes the answer to '{state.name}'")
        elif (ask.attribute or ask.among) and not state.takes(ANSWER):
            problems.error(state.source, f"no arc of '{state.name}' is on the 'answer'")
        return

    for arc in state.arcs:
        if arc.on and arc in ordinary:
            problems.error(arc.source, f"'{arc.on[0]}' cannot happen: this state has no <ask>")
        elif not (arc.block.to or arc.block.always_leaves):
            problems.error(arc.source, "dead end: give this arc a 'to', or end it with <return/>")
    if state.block.always_leaves:
        return
    catch_all = next((arc for arc in ordinary if not (arc.guard or arc.on)), None)
    if not ordinary:
        problems.error(state.source, f"dead end: '{state.name}' needs an <arc> or a <return/>")
    elif catch_all is None:
        problems.warn(state.source, f"'{state.name}' is a dead end when no guard holds")
    elif catch_all is not ordinary[-1]:
        problems.warn(ordinary[-1].source, "this arc is never taken: one above it has no guard")


def _check_for_dead_commands(block: Block, problems: Problems) -> None:
    for position, command in enumerate(block.commands[1:], 1):
        if Block("", block.commands[position - 1 : position]).always_leaves:
            problems.warn(command.source, "this never runs: the action above it leaves the dialog")


def _check_paths(dialog: Dialog, problems: Problems) -> None:
    states = dialog.states
    onward = {name: _targets(state.arcs, dialog) for name, state in states.items()}
    reachable = _closure([dialog.start.name], onward)
    for name, state in states.items():
        if name not in reachable:
            problems.warn(state.source, f"state '{name}' cannot be reached")

    backward: dict[str, list[str]] = {name: [] for name in states}
    for name, targets in onward.items():
        for target in targets:
            backward[target].append(name)
    ends = [name for name, state in states.items() if _may_leave(state, dialog)]
    can_end = _closure(ends, backward)
    can_listen = _closure([name for name, state in states.items() if _may_listen(state)], backward)

    stuck = reachable - can_end
    trapped = [state for name, state in states.items() if name in stuck]
    if deaf := next((state for state in trapped if state.name not in can_listen), None):
        problems.error(deaf.source, f"from '{deaf.name}' the dialog loops and never listens")
    elif trapped:
        problems.warn(trapped[0].source, f"from '{trapped[0].name}' the dialog can never end")


def _targets(arcs: Iterable[Arc], dialog: Dialog) -> list[str]:
    return [arc.block.to for arc in arcs if arc.block.to and arc.block.to in dialog.states]


def _may_leave(state: State, dialog: Dialog) -> bool:
    """Whether it can end the dialog. A dead end counts, since that has its own message."""
    blocks = [state.block, *(arc.block for arc in state.arcs)]
    leaves = network.Return | network.HandOver | network.HangUp
    if any(isinstance(command, leaves) for block in blocks for command in block.commands):
        return True
    is_broken = any(arc.block.to not in dialog.states for arc in state.arcs if arc.block.to)
    return is_broken or (not (state.ask and state.arcs) and not _targets(state.arcs, dialog))


def _may_listen(state: State) -> bool:
    blocks = [state.block, *(arc.block for arc in state.arcs)]
    listens = network.Ask | network.Push | network.RunBlock
    return any(isinstance(command, listens) for block in blocks for command in block.commands)


def _closure(starts: list[str], graph: Graph) -> set[str]:
    found, pending = set(starts), list(starts)
    while pending:
        for name in graph[pending.pop()]:
            if name not in found:
                found.add(name)
                pending.append(name)
    return found
