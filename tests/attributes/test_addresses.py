"""Street addresses, and the parts of a name. Model-written cases. A ? marks an unsure value."""

# ruff: noqa: E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.attributes.base import Entry, Lack
from sds.attributes.lists import ListType
from tests.attributes.caller import GB, US, kind
from tests.attributes.test_as_people_talk import cases, corrected, found, shown

ADDRESS = kind("address")


def listing(*streets):
    address = kind("address", streets="street")
    address.lists["street"] = ListType([Entry(street, street) for street in streets])
    return address


@cases("""
    450 Maple Avenue => 450 Maple Avenue
    it's four fifty north maple ave => 450 North Maple Avenue
    oh, twelve Elm St. => 12 Elm Street
    5, 2 Golden Ridge Drive => 52 Golden Ridge Drive
    one thousand two hundred and five park lane => 1205 Park Lane
    221B Baker Street => 221B Baker Street
    12 and a half Oak Hill Court => 12 1/2 Oak Hill Court
    12 Seven Hills Road => 12 Seven Hills Road
    350 fifth avenue => 350 5th Avenue
    twenty west one eighty fourth street => 20 West 184th Street
    one hundred twenty fifth street => 120 5th Street?
    11438 SE 184th Pl, Renton WA => 11438 Southeast 184th Place, Renton, WA
    1600 Pennsylvania Avenue NW, Washington, DC 20500 => 1600 Pennsylvania Avenue Northwest, Washington, DC 20500
    9 N. St. Louis Ave., St. Paul, Minnesota => 9 North St Louis Avenue, St Paul, MN
    48 Alder Street apartment 4 B in Salem Oregon nine seven three oh one => 48 Alder Street, Apt 4B, Salem, OR 97301
    48 Alder St #12, Kansas City, MO 64105-1234 => 48 Alder Street, Apt 12, Kansas City, MO 64105-1234
    suite 200, 8 Main Street, New York, New York => 8 Main Street, Suite 200, New York, NY
    8 Main Street, third floor, and the zip code is 02139 => 8 Main Street, Floor 3, 02139
    8 Main Street. You'll see it. The zip is 02139 => 8 Main Street, 02139
    8 Main Street, Salem, OR 9730 => 8 Main Street, Salem, OR?
    8 Main Street 407 => 8 Main Street, Apt 407?
    8 Main Street, North Hollywood => 8 Main Street, North Hollywood
    Maple Avenue, number 450 => 450 Maple Avenue
    700 County Road 12 => 700 County Road 12
    15 Avenue B => 15 Avenue B
    P.O. Box 77, Reno => PO Box 77, Reno
    450 Broadway => 450 Broadway?
    12 Smith Street, that's S M Y T H => 12 Smyth Street
    44 D U N E R O A D => 44 Dune Road?
    7 South East, 18th Place => 7 Southeast 18th Place
    44 D U N E road => 44 Dune Road?
    415, no sorry, 450 Maple Avenue => 450 Maple Avenue
    450 Maple Avenue, no, 415 => 415 Maple Avenue
    12 Elm Street and I have no power => 12 Elm Street
    12 Elm Street smells of gas => 12 Elm Street
    12 Elm Street on Friday, OK? => 12 Elm Street
    from 12 Elm Street to 9 Oak Road => 12 Elm Street; 9 Oak Road
    Maple Avenue => Maple Avenue
    it's 450 => 450
    two minutes please =>
    I don't know the street =>
    it's down the road =>
""")
def test_an_address_that_was_asked_for(text, values):
    assert found(ADDRESS, text) == values


@cases("""
    the power is out at 450 Maple Avenue since 3 => 450 Maple Avenue
    my account is 04417723, 12 Elm Street => 12 Elm Street
    it's a 3 hour drive =>
    I paid 20 dollars on the way =>
    the lights are out on Maple Avenue =>
    I have 2 Samsung phones =>
""")
def test_an_address_that_was_volunteered(text, values):
    assert found(ADDRESS, text, asked=False) == values


@cases("""
    flat 2, 14 Silver Street, Cambridge, CB3 9EL => Flat 2, 14 Silver Street, Cambridge, CB3 9EL
    flat two fourteen silver street => Flat 2, 14 Silver Street?
    10 Downing Street London S W one A two A A => 10 Downing Street, London, SW1A 2AA
    Rose Cottage, Mill Lane, Ashby, Leicestershire => Rose Cottage, Mill Lane, Ashby, Leicestershire
    Flat 3, Nelson House, 8 The Avenue => Flat 3, Nelson House, 8 The Avenue
    3 Great Western Close, Stoke on Trent, postcode st4 2de => 3 Great Western Close, Stoke on Trent, ST4 2DE
""")
def test_a_british_address(text, values):
    assert shown(ADDRESS.find(GB.language.split(text), GB, True)) == values


@cases("""
    no, 450, not 415 => 450 Maple Avenue, Apt 2, Salem, OR 97301
    not 415, 450 => 450 Maple Avenue, Apt 2, Salem, OR 97301
    no, four fifty => 450 Maple Avenue, Apt 2, Salem, OR 97301
    the house number is 450 => 450 Maple Avenue, Apt 2, Salem, OR 97301
    no, 450 Maple Avenue => 450 Maple Avenue, Apt 2, Salem, OR 97301
    it's 3, not 2 => 415 Maple Avenue, Apt 3, Salem, OR 97301
    no, apartment 2B => 415 Maple Avenue, Apt 2B, Salem, OR 97301
    no, Mable Avenue => 415 Mable Avenue, Apt 2, Salem, OR 97301
    no, it's M A B L E => 415 Mable Avenue, Apt 2, Salem, OR 97301
    Elm, not Maple => 415 Elm Avenue, Apt 2, Salem, OR 97301?
    it's Road, not Avenue => 415 Maple Road, Apt 2, Salem, OR 97301
    no, 97302 => 415 Maple Avenue, Apt 2, Salem, OR 97302
    the city is Keizer => 415 Maple Avenue, Apt 2, Keizer, OR 97301
    Keizer, not Salem => 415 Maple Avenue, Apt 2, Keizer, OR 97301
    no, 9 Oak Road => 9 Oak Road
    my account number is 4417 =>
    yes, that's lovely =>
    Priya Lindqvist =>
""")
def test_a_part_is_corrected_by_itself(text, values):
    assert corrected(ADDRESS, f"415 Maple Avenue, Apt 2, Salem, OR 97301 / {text}") == values


@pytest.mark.parametrize(
    ("held", "part", "answer", "value"),
    [
        ("Maple Avenue", "number", "it's four fifty", "450 Maple Avenue"),
        ("450", "street", "Broadway", "450 Broadway"),
        ("450 Maple Avenue", "city", "New York", "450 Maple Avenue, New York"),
        ("4 Elm Road, Salem", "postal-code", "97301", "4 Elm Road, Salem, 97301"),
    ],
)
def test_a_missing_part_is_named_and_then_read(held, part, answer, value):
    address = kind("address", needs="city postal-code")
    assert address.lack(held, US) == Lack(part)
    assert corrected(address, f"{held} / {answer}") == f"{value}?"


STREETS = listing(
    "Maple Ave", "Windy Ridge Avenue", "Northgate Drive", "El Camino Real", "N 5th St", "S 5th St"
)


@cases("""
    450 maple avenue => 450 Maple Ave
    450 Maple => 450 Maple Ave?
    450 Maple Avenew => 450 Maple Ave?
    450 Maple Road => 450 Maple Ave?
    49 Wendy Rich Avenue => 49 Windy Ridge Avenue?
    202 North Gate Drive => 202 Northgate Drive
    7 el camino real, Palo Alto => 7 El Camino Real, Palo Alto
    7 north fifth street => 7 N 5th St
""")
def test_a_street_is_taken_from_the_author_s_list(text, values):
    assert found(STREETS, text) == values
    assert STREETS.lack(values.rstrip("?"), US) is None


@pytest.mark.parametrize("street", ["Juniper Avenue", "5th Street", "North 6th Street"])
def test_a_street_that_is_not_listed_does_not_become_one_that_is(street):
    value = found(STREETS, f"7 {street}").rstrip("?")
    assert STREETS.lack(value, US) == Lack("street", unlisted=street)


def test_a_state_and_a_postal_code_are_said_in_full():
    said = "4 Elm St, Apt 2, Salem, Oregon nine seven three zero one"
    assert ADDRESS.say("4 Elm St Apt 2, Salem OR 97301", US) == said
    assert ADDRESS.say_part("postal-code", "N1 9GU", GB) == "N, one, nine, G, U"


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.fixed_dictionaries(
        {
            "number": st.integers(1, 99_999).map(str),
            "street": st.sampled_from(["Elm Street", "West 42nd Street", "Park Hill Close"]),
        },
        optional={
            "unit": st.from_regex("Suite [1-9][0-9]{0,2}[B-D]?", fullmatch=True),
            "city": st.sampled_from(["Salem", "Palo Alto"]),
            "region": st.sampled_from(["OR", "NC"]),
            "postal-code": st.from_regex("[0-9]{5}", fullmatch=True),
        },
    )
)
def test_an_address_keeps_its_parts_when_stored_and_when_said(parts):
    value = ADDRESS.stored(parts, US)
    assert ADDRESS.parts(value, US) == parts
    assert found(ADDRESS, ADDRESS.say(value, US)).rstrip("?") == value


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Ines Barlow", ["Ines", "Barlow"]),
        ("Ludwig Van Aalst", ["Ludwig", "Van Aalst"]),
        ("Mary Jo Reyes Jr", ["Mary", "Jo", "Reyes Jr"]),
        ("Gino", ["Gino", "Gino"]),
    ],
)
def test_a_name_has_parts(name, parts):
    assert list(kind("name").parts(name, US).values()) == parts


@cases("""
    Ines / Barlow => Ines Barlow?
    Barlow / my first name is Ines => Ines Barlow
    Barlow / Ines Barlow => Ines Barlow
    Barlow / Barlow => Barlow
""")
def test_a_name_that_must_be_full_is_completed(text, values):
    assert corrected(kind("name", needs="first last"), text) == values
