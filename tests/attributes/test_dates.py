from datetime import UTC, datetime, timedelta, timezone

import pytest

from sds.attributes.base import Setting
from tests.attributes.caller import GB, US, kind, read, reading, table

BIRTH = kind("date", when="past", year="required")
BOOKING = kind("date", when="future")


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    february twelfth => 2028-02-12
    Feb. 12th => 2028-02-12
    nineteenth of next month => 2027-04-19
    today => 2027-03-10
    the day after tomorrow => 2027-03-12
    in two weeks => 2027-03-24
    a week from Friday => 2027-03-19
    Monday => 2027-03-15
    Wednesday => 2027-03-17
    this Thursday => 2027-03-11
    next Thursday => 2027-03-18
    Tuesday next week => 2027-03-16
    the 5th => 2027-04-05
    Monday, March fifteenth => 2027-03-15
    Friday the 19th => 2027-03-19
    tomorrow, Thursday => 2027-03-11
    4/5 => 2027-04-05
    2027-06-01 => 2027-06-01
    february twenty ninth => 2028-02-29
    not Monday, Thursday => 2027-03-11
    not monday thursday => 2027-03-11
    Thursday instead of Monday => 2027-03-11
    June fifth, no, sixth => 2027-06-06
    Tuesday March fifteenth =>
    Monday or Tuesday =>
    February 30th =>
    yesterday =>
    March 2027 =>
    may I speak to someone =>
    the second one =>
    wait a second =>
    twenty five =>
"""),
)
def test_a_date_to_come(text, value):
    assert read(BOOKING, text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    february twelfth => 2027-02-12
    Monday => 2027-03-08
    last Friday => 2027-03-05
    three days ago => 2027-03-07
    the 15th => 2027-02-15
    June 3rd last year => 2026-06-03
    tomorrow =>
"""),
)
def test_a_date_gone_by(text, value):
    assert read(kind("date", when="past"), text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    I was born on July 8th, 1984. => 1984-07-08
    july eighth nineteen eighty four => 1984-07-08
    july um eight eighty four => 1984-07-08
    the eighth of july nineteen oh four => 1904-07-08
    may twenty two thousand five => 2005-05-20
    may twenty two two thousand and five => 2005-05-22
    7/8/84 => 1984-07-08
    7.8.1984 => 1984-07-08
    25/12/1984 => 1984-12-25
    oh seven oh eight nineteen eighty four => 1984-07-08
    seven eight eighty four => 1984-07-08
    one two nineteen eighty => 1980-01-02
    07081984 => 1984-07-08
    0708 11984 => 1984-07-08
    July 8th 1984, sorry, 1985 => 1985-07-08
    8 July 1980 4 => 1984-07-08
    8 July 2000 and 4 => 2004-07-08
    1111984 =>
    july eighth =>
    june nineteen eighty =>
    july nineteen eighty four =>
    03 1990 =>
    July 8th 2031 =>
    February 29th 1983 =>
    jelly 12 1984 =>
"""),
)
def test_a_birth_date(text, value):
    assert read(BIRTH, text) == value


@pytest.mark.parametrize(
    "text",
    [
        "7/8/84",
        "7th of the 8th 1984",
        "0708 1984",
        "07081 984",
        "7 8 1984",
        "7 8th 1984",
        "7 of the 8 1984",
        "7 August 1984",
    ],
)
def test_the_day_comes_first_in_britain(text):
    assert read(BIRTH, text, GB) == "1984-08-07"


@pytest.mark.parametrize(
    ("text", "progress"),
    table("""
    July => unfinished
    July eighth => unfinished
    the eighth of => unfinished
    July eighth nineteen => unfinished
    July eighth nineteen eighty => unknown
    July eighth nineteen eighty four => complete
    07 08 => unfinished
"""),
)
def test_progress(text, progress):
    assert reading(BIRTH, text).progress == progress


def test_saying_a_date():
    assert BOOKING.say("2027-03-15", US) == "Monday, March fifteenth"
    assert BOOKING.say("2027-03-15 09:30:00", GB) == "Monday, the fifteenth of March"
    assert BIRTH.say("1905-07-08", US) == "July eighth, nineteen oh five"


@pytest.mark.parametrize(
    ("text", "value"),
    table("""
    3:30 p.m. => 15:30
    3.30pm => 15:30
    330 PM => 15:30
    nine thirty p m => 21:30
    nine oh five a m => 09:05
    21:30 => 21:30
    12 a.m. => 00:00
    three thirty => 15:30
    nine => 09:00
    at ten o'clock => 10:00
    half past three => 15:30
    a quarter to one => 12:45
    ten to eight in the evening => 19:50
    twenty five past nine => 09:25
    noon => 12:00
    quarter to midnight => 23:45
    fifteen hundred hours => 15:00
    tomorrow evening at eight => 20:00
    good evening, nine please => 09:00
    eight tonight => 20:00
    eight p.m., no, nine => 21:00
    from nine to ten =>
    25:00 =>
    9:75 =>
    two hours =>
    one moment =>
    I am not sure =>
"""),
)
def test_time(text, value):
    assert read(kind("time"), text) == value


def test_saying_a_time():
    time = kind("time")
    assert time.say("21:30", US) == time.say("2027-03-10T21:30:00", US) == "nine thirty p.m."
    assert time.say("09:05:00", US) == "nine oh five a.m."
    boston = Setting("en-US", datetime.now(timezone(timedelta(hours=-5))))
    assert time.say(datetime(2027, 1, 5, 17, tzinfo=UTC).isoformat(), boston) == "noon"
