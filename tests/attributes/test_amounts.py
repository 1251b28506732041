import pytest

from tests.attributes.caller import GB, US, kind, read, reading, table


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    $12.50 => 12.50
    $1,208.05. => 1208.05
    fifty => 50.00
    a hundred and twenty bucks => 120.00
    twelve hundred dollars => 1200.00
    two thousand five hundred => 2500.00
    twelve fifty => 12.50
    nineteen ninety nine => 19.99
    twenty dollars and five cents => 20.05
    $20 and 5 cents => 20.05
    twenty dollars fifty => 20.50
    a dollar fifty => 1.50
    seventy five cents => 0.75
    twelve point five => 12.50
    $1.5 million => 1500000.00
    fifty, no, I said fifteen => 15.00
    not fifty fifteen => 15.00
    $.50 => 0.50
    two hundred and five cents =>
    two fifty =>
    two fifty dollars =>
    fifty or sixty =>
    fifty euros =>
    minus five dollars =>
    $12.505 =>
    one moment =>
    that one =>
    I have two questions =>
    half a million => 500000.00
    a couple hundred dollars => 200.00
    a few thousand =>
    ten percent =>
    ten % =>
"""),
)
def test_money(text, value):
    assert read(kind("money"), text) == value


def test_money_follows_the_locale_and_its_bounds():
    money = kind("money", min=1, max=500)
    assert read(money, "twelve pounds fifty", GB) == read(money, "£12.50", GB) == "12.50"
    assert read(money, "$12", GB) is read(money, "$501") is read(money, "ten cents") is None
    assert money.say("1.01", GB) == "one pound and one penny"


@pytest.mark.parametrize(
    ("value", "words"),
    table("""
    1208.05 => one thousand two hundred eight dollars and five cents
    0.01 => one cent
    1.00 => one dollar
    0 => zero dollars
    -12.5 => minus twelve dollars and fifty cents
    0.30000000000000004 => thirty cents
    1e+16 => ten quadrillion dollars
"""),
)
def test_saying_money(value, words):
    assert kind("money").say(value, US) == words


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    three => 3
    two tickets please => 2
    just one => 1
    the two of us => 2
    for => 4
    4,417 => 4417
    one two five => 125
    one twenty five => 125
    two and a half => 2.5
    minus four => -4
    -4 => -4
    three, sorry, four => 4
    three or four =>
    two to three =>
    the first one =>
    five dollars =>
    minus twenty =>
"""),
)
def test_number(text, value):
    assert read(kind("number", min=-10), text) == value


def test_a_number_is_complete_when_it_cannot_grow():
    assert reading(kind("number", max=10), "four").progress == "complete"
    assert reading(kind("number"), "four").progress == "unknown"


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    twenty minutes => 20
    twenty => 20
    half an hour => 30
    an hour and a half => 90
    one and a half hours => 90
    2 hours and 10 minutes => 130
    three quarters of an hour => 45
    a couple of days => 2880
    thirty seconds => 0.5
    hang on a minute =>
    three months =>
    two or three hours =>
"""),
)
def test_duration(text, value):
    assert read(kind("duration"), text) == value


def test_a_duration_is_counted_in_its_unit():
    assert read(kind("duration", unit="days"), "two weeks") == "14"
    assert read(kind("duration", unit="months"), "a year and a half") == "18"
    assert kind("duration").say("90", US) == "one hour and thirty minutes"
