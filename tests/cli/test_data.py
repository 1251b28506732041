"""sds new --from and sds evaluate."""

import json

import pytest
import soundfile

from sds.errors import SdsError
from sds.speech.engines import RATE, load_voice
from tests.cli.test_new import sds
from tests.exports import DIALOGFLOW, DIALOGFLOW_CX, LEX, LEX_V1, RASA, TABLE, saved, zipped


def made_from(tmp_path, data):
    app = tmp_path / "shop"
    result = sds("new", app, "--from", data)
    assert sds("check", app, "--strict").exit_code == 0
    assert " passed, 0 failed" in sds("test", app).stdout
    assert "caller:" in (app / "tests" / "call-1.txt").read_text(encoding="utf-8")
    return app, result


def test_a_table_becomes_an_application_that_knows_its_labels(tmp_path):
    app, result = made_from(tmp_path, data := saved(tmp_path, TABLE))
    assert "'greet' joins the generic Hello" in result.stdout
    assert "data.csv:4: note: 'Order-Flowers' was taken to be 'order flowers'" in result.stderr

    scored = json.loads(sds("evaluate", app, data, "--json").stdout)
    assert (scored["coverage"], scored["classification_accuracy"]) == (6 / 7, 1)
    assert scored["labels"]["Order-Flowers"] == "order_flowers"

    wrong = saved(tmp_path, "text,label\nI want to buy a bouquet,track order\n")
    last = sds("evaluate", app, wrong).stdout.splitlines()[-1]
    assert last.split(maxsplit=3) == [
        "1",
        "track_order",
        "order_flowers",
        "'I want to buy a bouquet'",
    ]


@pytest.mark.parametrize(
    ("files", "reply"),
    [
        (RASA, "transferred to order-flowers"),
        (DIALOGFLOW, "When should the roses come?"),
        (LEX, "When should the roses come?"),
        (DIALOGFLOW_CX, "When should the roses come?"),
        (LEX_V1, "When should the roses come?"),
    ],
    ids=["rasa", "dialogflow", "lex", "cx", "lex-v1"],
)
def test_an_export_becomes_an_application_that_asks_for_its_slots(tmp_path, files, reply):
    app, _ = made_from(tmp_path, zipped(tmp_path, files))
    call = sds("talk", app, "--text", typed="I'd like to order flowers\nlong stems\n").stdout
    assert "Which flowers would you like?" in call
    assert reply in call
    generated = (app / "tests" / "call-1.txt").read_text(encoding="utf-8")
    assert "attribute " in generated and "\ntransfer: order-flowers" in generated


def test_bad_data_makes_nothing(tmp_path):
    with pytest.raises(SdsError, match=r"data\.csv:9: error: this row has no text"):
        sds("new", tmp_path / "shop", "--from", saved(tmp_path, TABLE + ",greet\n"))
    assert not (tmp_path / "shop").exists()


def test_recordings_are_scored_in_place_of_their_transcripts(tmp_path):
    soundfile.write(
        tmp_path / "1.wav", load_voice("piper").synthesise("I have lost my debit card."), RATE
    )
    data = saved(tmp_path, "text,audio,label\nwhat do I owe,1.wav,Report(Lost_Card)\n")
    for options, accuracy in [((), 0), (("--asr", "whisper"), 1)]:
        scored = json.loads(sds("evaluate", "bank", data, "--json", *options).stdout)
        assert scored["classification_accuracy"] == accuracy
