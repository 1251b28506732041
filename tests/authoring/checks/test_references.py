import pytest

from sds.authoring.checks import references
from sds.support import plugins
from tests.authoring.checking import GO, actions, assert_only, dialog, problems_in

END = '<state name="end"><return/></state>'
SIZE = '<attribute name="size" type="number"/>'
TAKES_P = f'<atn name="d"><param name="place"/>{END}</atn>'


def service(sql):
    return f'<service name="s" database="sqlite://">{sql}</service>'


ERRORS = {
    "unknown state 'emd'; did you mean 'end'?": dialog(
        f'<state name="a">\n<arc if="caller" to="emd"/><!--!-->\n<arc to="emd"/></state>\n{END}'
    ),
    "unknown dialog 'mian'; did you mean 'main'?": GO.replace("main", "mian")
    + f'<!--!-->\n<atn name="main">{END}</atn>',
    "unknown call-type or signal 'anser'; did you mean 'answer'?": dialog(
        '<state name="a"><ask for="size"/>\n<arc on="anser"><return/></arc><!--!--></state>', SIZE
    ),
    "unknown variable 'totl'; did you mean 'total'?": actions(
        '<set name="total" value="1"/>\n<say>{totl}</say><!--!-->\n<say>{totl}!</say>'
    ),
    "'x' is set only in dialog 'd'; to share it, declare <var name=\"x\"/>": actions(
        '<push dialog="d"/>\n<say>{x}</say><!--!-->',
        '<atn name="d"><state name="a"><set name="x" value="1"/><return/></state></atn>',
    ),
    "expected a name or a value, found the end": actions(
        '<set name="x" value="1 +"/><!--!-->\n<say>{x}</say>'
    ),
    "found '='; compare with ==": dialog(
        f'<state name="a">\n<arc if="caller = 1" to="end"/><!--!-->\n<arc to="end"/></state>{END}'
    ),
    "count takes 1 value, not 2": actions('<return if="count(1, 2)"/><!--!-->'),
    "unknown field 'txt' of 'heard'; did you mean 'text'?": actions(
        "<say>{heard.txt}</say><!--!-->"
    ),
    "unknown type 'mony'; did you mean 'money'?": actions("<say>{caller:mony}</say><!--!-->"),
    "unknown hours 'shop'": actions(
        "<return if=\"open('shop')\"/><!--!-->\n<return if=\"not open('shop')\"/>"
    ),
    "unknown attribute 'sise'; did you mean 'size'?": actions(
        '<collect attributes="sise"/><!--!-->', SIZE
    ),
    "<var> 'v' needs a type before it can be asked for": actions(
        '<collect attributes="v"/><!--!-->', '<var name="v"/>'
    ),
    "attribute 'size' needs a type": actions(
        '<collect attributes="size"/><say>{size}</say>', '<attribute name="size"/><!--!-->'
    ),
    "unknown attribute 'colour'": '<attribute name="a" type="number" depends="colour"/><!--!-->',
    "type 't' needs at least one <value>": '<type name="t"/><!--!-->\n'
    '<attribute name="a" type="t"/>',
    "unknown variable 'sise'": f'{GO}{SIZE}<tree name="main"><branch for="size"><case is="1">\n'
    '<branch for="sise"><!--!-->\n<case is="2"/>\n<case/></branch></case></branch></tree>',
    "'task' is a built-in name": actions('<set name="task" value="1"/><!--!-->'),
    "unknown parameter 'blok'": actions('<run block="blok"/><!--!-->'),
    "unknown parameter 'plaice' of dialog 'd'; did you mean 'place'?": actions(
        '<push dialog="d"><with name="plaice" value="1"/></push><!--!-->', TAKES_P
    ),
    "dialog 'd' needs a value for 'place'": actions('<push dialog="d"/><!--!-->', TAKES_P),
    "unknown service 'z'": actions('<invoke service="z"/><!--!-->', service("select 1")),
    "unknown variable 'id' for service 's'": actions(
        '<invoke service="s"/><!--!-->', service("select :id")
    ),
    "unknown parameter 'idd' of service 's'": actions(
        '<invoke service="s"><with name="idd" value="1"/></invoke><!--!-->', service("select :id")
    ),
    "a service needs exactly one of": actions(
        '<invoke service="s"/>', '<service name="s"/><!--!-->'
    ),
    "unknown route 'sails'; did you mean 'sales'?": dialog(
        '<state name="a"><transfer route="sails"/></state><!--!-->', '<route name="sales"/>'
    ),
    "route 'a' falls back to itself": '<route name="a" fallback="b"/><!--!-->\n'
    '<route name="b" fallback="a"/>',
    "a route's words cannot have": '<route name="a">{caller}</route><!--!-->',
    "unknown prompt 'welcome-bak'; did you mean 'welcome-back'?": actions(
        '<say prompt="welcome-bak"/><!--!-->', '<prompt name="welcome-back">Hi</prompt>'
    ),
    "nothing says the prompt 'greting'; did you mean to replace 'greeting'?": "<prompt "
    'name="greting">Hi</prompt><!--!-->',
    "did you mean to replace 'ask-size'?": f'{SIZE}\n<prompt name="ask-sise">?</prompt><!--!-->',
    "the prompt 'fault' cannot have": '<prompt name="fault">{caller}</prompt><!--!-->',
    "unknown variable 'nme'": '<prompt name="help-yes-or-no">{nme}</prompt><!--!-->',
    "there is no audio file": '<prompt name="greeting" audio="a.wav">Hi</prompt><!--!-->',
    "this <example> is empty": '<call-type name="A">\n<example/><!--!--></call-type>',
    "unknown library 'biling'": '<call-type name="A" from="biling"/><!--!-->',
    # The author is blamed, though it is a template's line that cannot work.
    "unknown variable 'request'": actions('<say prompt="confirm-request"/><!--!-->'),
    "replaces the built-in 'serve', so it needs a <param> named 'request'": '<atn name="serve">'
    f"<!--!-->\n{END}</atn>",
    "replaces the built-in 'help', so it must give 'p' a default": '<atn name="help"><!--!-->\n'
    f'<param name="p"/>{END}</atn>',
    "replaces the built-in 'top-level'": '<atn name="top-level"><!--!-->\n'
    f'<param name="p"/>{END}</atn>',
    "unknown field 'balanse' of 'row', which its SQL does not select; did you mean 'balance'?": (
        actions(
            '<invoke service="s" into="row"/>\n<say>{row.balanse} {row.n}</say><!--!-->',
            service("select a.balance, coalesce(x, (select 1 from b)) as n from a"),
        )
    ),
    "unknown field 'name' of 'found'": actions(
        '<push dialog="d" into="found"/>\n<say>{found.name}</say><!--!-->',
        service("select id from a") + '<atn name="d"><state name="a">'
        '<invoke service="s" into="row"/><return value="row"/></state></atn>',
    ),
}

WARNINGS = {
    "nothing uses the dialog 'spare'": f'<atn name="spare">{END}</atn><!--!-->',
    "did you mean to replace 'before-greeting'?": f'<atn name="before-greting">{END}</atn><!--!-->',
    "nothing uses the service 's'": service("select 1") + "<!--!-->",
    "nothing uses the type 't'": '<type name="t"><value>a</value></type><!--!-->',
    "nothing uses the prompt 'jingle'": '<prompt name="jingle">La.</prompt><!--!-->',
    **{
        message: actions('<invoke service="s"/>', f'<service name="s" {rest}</service><!--!-->')
        for message, rest in {
            "there is no database": 'database="sqlite:///none.db">select 1',
            "the environment variable SDS_NEVER_SET is not set": 'url="${SDS_NEVER_SET}/a">',
            "there is no file": 'python="none.py:run">',
        }.items()
    },
}


@pytest.mark.parametrize("message", ERRORS)
def test_one_mistake_gives_one_error(tmp_path, message):
    assert_only(tmp_path, ERRORS[message], "error", message)


@pytest.mark.parametrize("message", WARNINGS)
def test_what_may_be_meant_is_a_warning(tmp_path, message):
    assert_only(tmp_path, WARNINGS[message], "warning", message)


def test_an_attribute_without_a_type_is_not_offered_unlike_names(tmp_path):
    [problem] = problems_in(tmp_path, f'{SIZE}<attribute name="colour"/>')
    assert problem.message == "attribute 'colour' needs a type"


@pytest.mark.parametrize(
    "sql",
    ["select * from a", "select a.*, b from a", "select count(*) from a", "update a set b = 1"],
)
def test_fields_are_not_doubted_unless_the_select_list_is_plain(tmp_path, sql):
    body = actions('<invoke service="s" into="row"/><say>{row.other}</say>', service(sql))
    assert problems_in(tmp_path, body) == []


def test_a_variable_that_holds_more_than_rows_may_have_any_field(tmp_path):
    written = '<invoke service="s" into="row"/><set name="row" value="task"/><say>{row.name}</say>'
    assert problems_in(tmp_path, actions(written, service("select id from a"))) == []


def test_a_dialog_whose_name_is_worked_out_is_not_unused(tmp_path):
    body = actions('<push dialog="{caller}"/>', f'<atn name="spare">{END}</atn>')
    assert problems_in(tmp_path, body) == []


def test_the_authors_code_is_never_run(tmp_path):
    (tmp_path / "code.py").write_text("raise SystemExit\ndef run(): pass", encoding="utf-8")
    body = actions('<invoke service="s"/>', '<service name="s" python="code.py:run"/>')
    assert problems_in(tmp_path, body) == []


def test_a_hole_cannot_have_a_type_that_needs_options(tmp_path, monkeypatch):
    def fussy(name, options):
        raise ValueError("Give a 'unit'.")

    assert "money" in plugins.names("attributes")
    monkeypatch.setattr(references, "create", fussy)
    body = actions("<say>{caller:money}</say><!--!-->")
    assert_only(tmp_path, body, "error", "the type 'money' needs options")
