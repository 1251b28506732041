"""Which requests an export has, and what each of them asks. All the exports are model-written."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.understanding.corpora import read_corpus
from sds.understanding.importing import convert
from tests.cli.test_data import made_from
from tests.cli.test_new import sds
from tests.exports import FILLED, cx_intent, cx_page, cx_says, saved, zipped
from tests.understanding.corpora.test_exports import assert_noted, places, read_or_refused, values

NLU = {
    "book": ["I'd like to book a table", "can we come for dinner"],
    "reserve": ["hold a table for us"],
    "inform": ["tomorrow", "on Friday", "two of us", "at seven"],
    "pick_bar": ["at the counter"],
    "name_dish": ["[soup](dish)", "[pie](dish)", "we want the [fish](dish)"],
    "affirm": ["aye"],
    "deny": ["nay"],
    "greet": ["howdy waiter"],
}
DOMAIN = {
    "forms": {
        "table_form": {"required_slots": ["time", "people", "outside"], "ignored_intents": ["x"]},
        "contact_form": {"required_slots": ["email"]},
    },
    "slots": {
        "time": {"mappings": [{"type": "from_entity", "entity": "time"}]},
        "people": {"type": "float", "mappings": [{"type": "from_entity", "entity": "number"}]},
        "outside": {
            "mappings": [
                {"type": "from_intent", "intent": "affirm", "value": True},
                {"type": "from_intent", "intent": "deny", "value": False},
            ]
        },
        "email": {"mappings": [{"type": "from_text"}]},
        "tip": {"type": "float", "influence_conversation": False},
    },
    "responses": {
        "utter_ask_time": [{"text": "For which day?"}],
        "utter_ask_people": [{"text": "How many of you?"}],
        "utter_ask_outside": [{"text": "Outside?", "buttons": [{"title": "Yes"}]}],
        "utter_booked": [{"text": "Booked."}],
    },
    "actions": ["action_book"],
}
TABLE = ["time", "people", "outside"]


def step(words):
    """`book` is an intent, `a|b` is either, `>a` is a checkpoint, and the rest are actions."""
    if "|" in words:
        return {"or": [{"intent": each} for each in words.split("|")]}
    if words.startswith(">"):
        return {"checkpoint": words[1:]}
    return {"intent" if words in NLU else "action": words}


def rasa(*stories, **domain):
    nlu = [{"intent": name, "examples": [{"text": text} for text in NLU[name]]} for name in NLU]
    stories = [{"story": each, "steps": [*map(step, each.split())]} for each in stories]
    return {"data/nlu.yml": {"nlu": nlu, "stories": stories}, "domain.yml": DOMAIN | domain}


def asks(corpus):
    required = {
        label: [each.name for each in parameters if each.required]
        for label, parameters in corpus.parameters.items()
    }
    return {label: names for label, names in required.items() if names}


def labels(corpus):
    return {each.labels[0] for each in corpus.examples}


@pytest.mark.parametrize(
    ("stories", "expected"),
    [
        (["book|reserve table_form"], {"book": TABLE, "reserve": TABLE}),
        (["greet utter_hi book action_deactivate_loop utter_ok table_form"], {"book": TABLE}),
        (["book utter_sure affirm table_form"], {"book": TABLE}),
        (["book table_form", "reserve utter_full deny contact_form"], {"book": TABLE}),
        (["book table_form reserve utter_full table_form"], {"book": TABLE}),
        (
            ["book table_form reserve contact_form table_form"],
            {"book": TABLE, "reserve": ["email"]},
        ),
        (["book >known", ">known table_form"], {"book": TABLE}),
        (["book table_form inform table_form contact_form"], {"book": [*TABLE, "email"]}),
        (["book table_form", "table_form utter_booked contact_form"], {"book": [*TABLE, "email"]}),
        (["book table_form", "book table_form contact_form"], {"book": [*TABLE, "email"]}),
        (["book table_form utter_more affirm contact_form"], {"book": TABLE}),
        (["book table_form reserve contact_form"], {"book": TABLE, "reserve": ["email"]}),
        (["greet table_form"], {"table": TABLE}),
    ],
)
def test_the_ways_to_a_rasa_form(tmp_path, stories, expected):
    corpus = read_corpus(zipped(tmp_path, rasa(*stories)))
    assert asks(corpus) == expected
    is_lost = not any("email" in names for names in expected.values())
    assert is_lost == any("nothing asks for email" in note.message for note in corpus.notes)


def test_an_interruption_does_not_take_over_the_form_that_resumes(tmp_path):
    files = rasa("book table_form", "reserve utter_full table_form")
    files["data/nlu.yml"]["stories"][1]["condition"] = [{"active_loop": "table_form"}]
    assert asks(read_corpus(zipped(tmp_path, files))) == {"book": TABLE}


def test_a_rasa_form_is_got_through_and_the_rest_is_named(tmp_path):
    app, result = made_from(tmp_path, zipped(tmp_path, rasa("book table_form contact_form")))
    generated = (app / "tests" / "call-1.txt").read_text(encoding="utf-8")
    for line in ("attribute time: 2027-03-11", "attribute outside: yes", "transfer: book"):
        assert line in generated
    call = sds("talk", app, "--text", typed="I'd like to book a table\ntomorrow\n").stdout
    assert "How many of you?" in call
    for lost in ("utter_booked", "buttons", "tip", "actions", "ignored_intents", "'inform' is a"):
        assert lost in result.stderr


def test_intents_that_only_fill_slots_are_no_requests_unless_they_are_mapped(tmp_path):
    mappings = [{"type": "from_intent", "intent": "pick_bar", "value": "bar"}]
    slots = {"seat": {"type": "categorical", "values": ["booth"], "mappings": mappings}}
    files = rasa("book seat_form", slots=slots, forms={"seat_form": {"required_slots": ["seat"]}})
    corpus = read_corpus(zipped(tmp_path, files))
    assert labels(corpus) == {"book", "reserve", "affirm", "deny", "greet"}
    assert values(corpus, "seat") == {"booth": "booth", "bar": "bar", "at the counter": "bar"}

    assert "Dish" in [node["name"] for node in convert(corpus, {"name-dish": "Dish"}).own]
    assert "'name_dish' is a reply" not in str(corpus.notes)


@pytest.mark.parametrize(
    ("slot", "question", "kinds"),
    [
        ("time", "When would you like to come?", ["date"]),
        ("time", "At what time?", ["time"]),
        ("arrival_time", "When will you be here?", ["time"]),
        ("start", "What day and time would suit?", ["date", "time"]),
    ],
)
def test_ducklings_time(tmp_path, slot, question, kinds):
    forms = {"f": {slot: [{"type": "from_entity", "entity": "time"}]}}  # as in Rasa 2
    files = rasa("book f", forms=forms, responses={f"utter_ask_{slot}": [{"text": question}]})
    assert [each.type for each in read_corpus(zipped(tmp_path, files)).parameters["book"]] == kinds


def es_intent(name, phrase, says="", needs=(), sets=(), gives=None, **more):
    parameters = [{"name": gives, "dataType": "@sys.date", **more}] if gives else []
    response = {
        "affectedContexts": [{"name": each, "lifespan": 2} for each in sets],
        "parameters": parameters,
        "messages": [{"type": "0", "lang": "en", "speech": [says]}],
    }
    return {
        f"intents/{name}.json": {"name": name, "contexts": [*needs], "responses": [response]},
        f"intents/{name}_usersays_en.json": [{"data": [{"text": phrase}]}],
    }


HOTEL = {
    **es_intent("Default Welcome Intent", "howdy porter", "How can I help?", sets=["lobby"]),
    **es_intent("book", "I need a room", "When do you arrive?", ["Lobby"], ["arriving"]),
    **es_intent("arrive", "on Monday", "And when do you leave?", ["arriving"], ["leaving"], "date"),
    **es_intent("leave", "on Friday", "Booked.", ["leaving"], ["booked"], "date"),
    **es_intent("change", "make it Sunday", "Changed.", ["booked"], gives="day"),
    **es_intent("closed", "when are you shut", gives="days", isList=True),
}


def test_a_chain_of_contexts_is_one_request(tmp_path):
    corpus = read_corpus(zipped(tmp_path, HOTEL))
    assert labels(corpus) == {"Default Welcome Intent", "book", "closed"}
    assert [(each.name, each.required, each.prompts) for each in corpus.parameters["book"]] == [
        ("date", True, ("When do you arrive?",)),
        ("leave date", True, ("And when do you leave?",)),
    ]
    assert_noted(corpus, "'days' took a list", "nothing asks for day\n", "'leave': its responses")
    assert "'book': its responses" not in str(corpus.notes)


def test_a_form_is_found_among_many_stories_and_a_tangle_is_read(tmp_path):
    stories = ["book utter_sure affirm utter_ok"] * 100 + ["book utter_sure affirm table_form"]
    assert asks(read_corpus(zipped(tmp_path, rasa(*stories)))) == {"book": TABLE}

    files = dict(HOTEL)
    for number in range(60):
        files |= es_intent(f"more{number}", "go on", "And?", ["arriving"], ["arriving"])
    assert asks(read_corpus(zipped(tmp_path, files))) == {"book": ["date", "leave date"]}


def test_a_cx_menu_offers_requests_and_a_page_may_ask_by_intent(tmp_path):
    number = {"parameters": [{"id": "number", "entityType": "@sys.number-sequence"}]}
    files = {
        **cx_intent("Default Welcome Intent", "howdy teller"),
        **cx_intent("pay", "settle my bill"),
        **cx_intent("owe", "what is my balance"),
        **cx_intent("account", "4417=number", **number),
        **cx_page("", {"intent": "Default Welcome Intent", "targetPage": "Menu"}),
        **cx_page(
            "Menu", {"intent": "pay", "targetPage": "Fork"}, {"intent": "owe", "targetPage": "Who"}
        ),
        **cx_page("Who", {"intent": "account"}, entryFulfillment=cx_says("Hi.", "Which account?")),
        **cx_page(
            "Fork",
            {"condition": "$session.params.new", "targetPage": "Join"},
            {"condition": "true", "targetPage": "Sum"},
        ),
        **cx_page(
            "Join",
            {"condition": FILLED, "targetPage": "Sum"},
            asks=[("who", "@sys.person", "Who?")],
        ),
        **cx_page("Sum", asks=[("sum", "@sys.unit-currency", "How much?")]),
    }
    corpus = read_corpus(zipped(tmp_path, files))
    assert asks(corpus) == {"pay": ["sum"], "owe": ["number"]}
    assert corpus.parameters["owe"][0].prompts == ("Hi. Which account?",)
    assert_noted(corpus, "nothing asks for who", "condition")


def test_an_address_and_a_period_are_asked_for_and_answered(tmp_path):
    form = [("where", "@sys.address", "Where to?"), ("when", "@sys.date-period", "Which days?")]
    files = cx_intent("deliver", "bring me a skip") | cx_page("Skip", asks=form)
    files |= cx_page("", {"intent": "deliver", "targetPage": "Skip"})
    app, _ = made_from(tmp_path, zipped(tmp_path, files))
    assert 'type="window"' in (app / "call-types.xml").read_text(encoding="utf-8")
    generated = (app / "tests" / "call-1.txt").read_text(encoding="utf-8")
    assert "attribute where: 12 Maple Street" in generated and "transfer: deliver" in generated


words = st.sampled_from([*NLU, "table_form", "contact_form", "utter_ok", ">a", ">b", "book|affirm"])


@given(st.lists(st.lists(words, max_size=6).map(" ".join), max_size=5))
def test_whatever_the_stories_each_slot_is_asked_for_once_or_named(tmp_path_factory, stories):
    corpus = read_corpus(zipped(tmp_path_factory.getbasetemp(), rasa(*stories)))
    assert all(len(set(names)) == len(names) for names in asks(corpus).values())
    lost = " ".join(note.message for note in corpus.notes if "nothing asks" in note.message)
    for slot in [*TABLE, "email"]:
        assert any(slot in names for names in asks(corpus).values()) != (slot in lost)


@pytest.mark.parametrize("files", [HOTEL, rasa("book|reserve >a", ">a affirm table_form")])
@given(st.data(), st.sampled_from([None, 7, "", "{x}", [], [None], [[1]], {}, {"value": {"a": 1}}]))
def test_a_misshapen_dialog_is_read_or_refused(tmp_path_factory, files, data, odd):
    files = copy.deepcopy(files)
    holder, key = data.draw(st.sampled_from(list(places(files))))
    holder[key] = odd
    read_or_refused(zipped(tmp_path_factory.getbasetemp(), files))


def test_json_lines_that_look_a_little_like_lex_are_still_lines(tmp_path):
    line = json.dumps({"metadata": {"from": "LEX"}, "text": "hello", "label": "a"})
    assert read_corpus(saved(tmp_path, line, "data.json")).examples[0].text == "hello"
