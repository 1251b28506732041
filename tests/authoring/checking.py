"""Write a small application and check it."""

from sds.authoring.diagnostics import Problems
from sds.authoring.loader import read_draft
from sds.testing.checks import find_problems

GO = '<call-type name="Go" dialog="main"><rule>proceed</rule></call-type>'


def write(folder, body):
    path = folder / "app.xml"
    path.write_text(f'<application name="test">\n{body}\n</application>', encoding="utf-8")
    return path


def problems_in(folder, body):
    return find_problems(str(write(folder, body)))


def read(path):
    """The draft, and the problems that reading it finds."""
    problems = Problems()
    return read_draft(path, problems), list(problems)


def dialog(states, others=""):
    """An application whose one call-type leads to these states."""
    return f'{GO}\n<atn name="main">\n{states}\n</atn>\n{others}'


def actions(written, others=""):
    return dialog(f'<state name="a">\n{written}\n<return/>\n</state>', others)


def assert_only(folder, body, severity, message):
    """The one problem is on the line marked <!--!-->, and says this."""
    problems = problems_in(folder, body)
    assert [(each.severity, message in each.message) for each in problems] == [(severity, True)], [
        each.message for each in problems
    ]
    line = 2 + body[: body.index("<!--!-->")].count("\n")
    assert str(problems[0].source) == f"{folder / 'app.xml'}:{line}"
