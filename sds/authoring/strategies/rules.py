"""Rules with constraints: pursue a goal, asking only for what is missing.

Working back from the goal gives an agenda, in which each thing follows what it needs. One state
holds the agenda as guarded arcs and takes the first that is due, so a value that changes makes
just the work that rested on it due again.
"""

from collections.abc import Iterator
from dataclasses import replace

from sds.authoring.diagnostics import Mistake
from sds.authoring.markup.nodes import Node
from sds.authoring.markup.schema import ACTIONS, Shape
from sds.authoring.model.expressions import names_in, parse_expression
from sds.authoring.strategies import Strategy, then_return

_AGENDA = "agenda"
_OF_OFFERS = ("among", "within")


class _Plan:
    def __init__(self, rules: Node) -> None:
        if len(goals := rules.each("goal")) != 1:
            raise Mistake(rules.source, "<rules> needs exactly one <goal>")
        self.goal = goals[0]
        self.rules: dict[str, Node] = {}
        for rule in rules.each("rule"):
            if self.rules.setdefault(rule["gives"], rule) is not rule:
                raise Mistake(rule.source, f"another rule already gives '{rule['gives']}'")
        self.constraints = rules.each("constraint")
        self.agenda: dict[str, Node] = {}  # each attribute or fact, with what first needed it
        self._add(self.goal.names("needs"), self.goal, ())
        for constraint in self.constraints:
            facts = [name for name in _mentioned(constraint) if name in self.rules]
            self._add((*facts, *constraint.names("relax")), constraint, ())
        for name, rule in self.rules.items():
            if name not in self.agenda:
                raise Mistake(rule.source, f"neither the goal nor a constraint needs '{name}'")
        self.attributes = [name for name in self.agenda if name not in self.rules]

    def _add(self, needs: tuple[str, ...], needer: Node, path: tuple[str, ...]) -> None:
        for name in needs:
            if name in path:
                raise Mistake(needer.source, f"rules need each other: {', '.join(path)}")
            if name in self.rules and name not in self.agenda:
                self._add(self.rules[name].names("needs"), self.rules[name], (*path, name))
            self.agenda.setdefault(name, needer)


def _mentioned(constraint: Node) -> list[str]:
    try:
        written = [constraint["holds"], *(constraint.get(name) or "none" for name in _OF_OFFERS)]
        return [name for text in written for name in names_in(parse_expression(text))]
    except ValueError as error:
        raise Mistake(constraint.source, str(error)) from error


def _states(rules: Node) -> Iterator[Node]:
    plan = _Plan(rules)
    accept = " ".join(plan.attributes)
    arcs, questions = [], []
    unsettled, waiting = set(plan.agenda), list(plan.constraints)
    for name, needer in plan.agenda.items():
        if name in plan.rules:
            arcs.append(_derive(plan.rules[name]))
        else:
            arcs.append(needer.make("arc", if_=f"not known({name})", to=f"ask-{name}"))
            ask = needer.make("ask", for_=name, accept=accept)
            back = needer.make("arc", on="answer changed", to=_AGENDA)
            questions.append(needer.make("state", [ask, back], name=f"ask-{name}"))
        unsettled.remove(name)
        # A clash is raised as soon as it can be known, before anything more is asked.
        for constraint in [each for each in waiting if unsettled.isdisjoint(_mentioned(each))]:
            waiting.remove(constraint)
            arcs.append(_repair(constraint, plan.attributes))
    yield rules.make("state", [*arcs, plan.goal.make("arc", to="goal")], name=_AGENDA)
    yield from questions
    yield _reach(plan.goal, plan.attributes)


def _derive(rule: Node) -> Node:
    inputs, memo = f"[{', '.join(rule.names('needs'))}]", f"{rule['gives']}-rests-on"
    actions = [*rule.children, rule.make("set", name=memo, value=inputs)]
    return rule.make("arc", actions, if_=f"{memo} != {inputs}", to=_AGENDA)


def _repair(constraint: Node, attributes: list[str]) -> Node:
    """Offer the alternatives for the first attribute to relax; if none suits, ask for all anew."""
    make, relax = constraint.make, constraint.names("relax")
    actions = [replace(make("say"), text=constraint.text)]
    if constraint.get("among"):
        offer = {name: constraint.get(name) for name in (*_OF_OFFERS, "label")}
        others = " ".join(name for name in attributes if name != relax[0])
        none_suits = f"not (known({relax[0]}) or heard.changes)"
        actions.append(make("choose", (), into=relax[0], accept=others, **offer))
        actions.append(make("clear", name=" ".join(relax), if_=none_suits))
    else:
        actions.append(make("clear", name=" ".join(relax)))
    return make("arc", actions, if_=f"not ({constraint['holds']})", to=_AGENDA)


def _reach(goal: Node, attributes: list[str]) -> Node:
    wanted = goal.make("with", name="wanted", value=repr(attributes))
    read_back = goal.make("push", [wanted], dialog="read-back", into="goal-agreed")
    reached = goal.make("arc", then_return(goal, list(goal.children)), if_="goal-agreed")
    return goal.make("state", [read_back, reached, goal.make("arc", to=_AGENDA)], name="goal")


RULES = Strategy(
    "A dialog that pursues a goal.",
    {
        "goal": Shape("Actions for when all that it needs is agreed.", "needs", "", ACTIONS),
        "rule": Shape("Actions that work out a fact.", "gives", "needs", ACTIONS),
        "constraint": Shape(
            "Something that must hold. Its words are said when it does not.",
            "holds relax",
            "among label within",
            text=True,
        ),
    },
    _states,
)
