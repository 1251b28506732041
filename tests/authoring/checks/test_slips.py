import pytest

from sds.testing.checks import find_problems

APPLICATION = """<application name="vet">
  <call-type name="Request(Visit)" dialog="visit" route="{route}">
    <example>my dog needs a check-up</example>
  </call-type>
  <route name="office"/>
  <attribute name="pet" type="pets"/>
  <type name="pets"><value>dog</value><value>cat</value></type>
  <service name="store" database="sqlite://">{sql}</service>
  <atn name="visit"><state name="only">{actions}<return/></state></atn>
</application>"""
INVOKE = '<invoke service="store" into="rows"/>'
WRITE = "insert into visits values (:pet)"


@pytest.mark.parametrize(
    ("route", "sql", "actions", "warnings"),
    [
        ("office", WRITE, f'<collect attributes="pet"/>{INVOKE}', []),
        ("ofice", "select 1", INVOKE, ["no route is 'ofice'; did you mean 'office'?"]),
        ("office", WRITE, INVOKE, ["'pet' never gets a value for Request(Visit); <collect> it"]),
        (
            "office",
            "select 1",
            f"""{INVOKE}<say if="pet in ['Cat', 'dogg']">Hi.</say>""",
            ["'pet' is never 'dogg'; did you mean 'dog'?"],
        ),
        (
            "office",
            "select 1",
            f'{INVOKE}<choose among="rows" into="row"/>',
            ["""to choose among its rows, 'store' needs many="true\""""],
        ),
    ],
)
def test_likely_slips(tmp_path, route, sql, actions, warnings):
    (tmp_path / "app.xml").write_text(APPLICATION.format(route=route, sql=sql, actions=actions))
    assert [problem.message for problem in find_problems(str(tmp_path))] == warnings
