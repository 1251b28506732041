"""The HTML report, in a real browser."""

import csv
import re

from sds.evaluation.replay import changes, replay, thresholds, write_page

HOSTILE = [
    "<script>window.pwned = true</script> solar panels",
    '"><img src=x onerror="window.pwned = true"> solar panels',
    "</title></svg></style><nav>solar</nav> {{ report }} &amp; panels",
]


def show(page, report, path, breaches=()):
    """Tells what else the page asked for, or complained of."""
    write_page(report, path, breaches)
    noise = []
    page.on("console", lambda message: noise.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or noise.append(request.url))
    page.goto(path.as_uri())
    return noise


def test_the_examples_report(page, example, tmp_path):
    report = replay(example, example / "calls.jsonl", against=example / "before.xml")
    noise = show(page, report, tmp_path / "report.html", ["too many got worse"])
    strict = report.routing.table["transcript"]["route"].strict
    assert strict.percent in page.locator(".lead").first.inner_text()
    assert "too many got worse" in page.locator("p.alert").inner_text()
    assert page.locator("#routing > .card tr").count() == 6
    assert page.locator(".plot").count() == 3
    assert page.locator(".trial").count() == len(report.routing.sweep)
    assert page.locator("#changes details").count() == len(report.flow.groups)
    state = page.locator('.graph [id="conversation/listen"].bad').text_content()
    assert f"{report.questions[0].hung_up} hung up" in state
    assert page.locator(".clusters .card", has_text="solar").count() == 1
    for link in page.locator("nav a").all():
        assert page.locator(link.get_attribute("href")).count() == 1

    assert page.locator(".failure").count() == sum(len(case.failures) for case in report.cases)
    page.fill("#search", "SMART meter")
    (found,) = page.locator(".failure:visible").all()
    found.locator("summary").click()
    assert "Report(Outage)" in found.locator(".blamed").inner_text()

    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    for words in (found.locator("summary .words"), found.locator(".blamed")):
        assert words.bounding_box()["width"] > 200
    assert noise == []

    text = page.locator("main").text_content()
    assert not any(jargon in text for jargon in ("Table 5", "`", "[secret-"))
    for words in page.locator(".failure summary .words").all_text_contents():
        assert words.strip() and words != "(nothing heard)"


def test_each_change_says_why_and_none_is_dropped_in_silence(page, example, tmp_path, monkeypatch):
    monkeypatch.setattr(changes, "_MOST_EXAMPLES", 3)
    monkeypatch.setattr(thresholds, "_STEPS", [0.5])
    report = replay(example, example / "calls.jsonl", against=example / "before.xml")
    show(page, report, tmp_path / "report.html")
    for effect in ("better", "worse"):
        assert page.locator(f".change.{effect} p").first.text_content().startswith(f"{effect} Turn")
    unlisted = [int(each.split()[0]) for each in page.locator(".unlisted").all_text_contents()]
    listed = page.locator(".change").count()
    assert unlisted and listed + sum(unlisted) == report.flow.diverged + report.flow.reworded
    assert f"no question called for them: {report.unheard}" in page.inner_text("#omissions")


def test_callers_words_stay_text(page, example, tmp_path):
    with (tmp_path / "turns.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(words, words + ending, words) for words in HOSTILE for ending in ("", " meter")]
        csv.writer(file).writerows([("dialog", "text", "label"), *rows, ("short",)])
    report = replay(example, tmp_path / "turns.csv", against=example / "before.xml", uncovered=True)
    noise = show(page, report, tmp_path / "report.html")
    for section in ("#routing", "#confusions", "#unrecognised", "#failed"):
        for words in HOSTILE:
            assert words in page.locator(section).text_content()
    assert HOSTILE[0] in page.locator("#changes").text_content()
    assert "turns.csv:8" in page.locator("#damaged").inner_text()
    assert [page.locator(tag).count() for tag in ("script", "img", "nav")] == [1, 0, 1]
    assert (page.evaluate("window.pwned"), noise) == (None, [])


def test_a_wrong_value_is_shown_with_its_confidence(page, build, tmp_path):
    build(attributes='<attribute name="party" type="number"/>')
    rows = "dialog,text,values\na,I want to place an order,\na,fifteen,party=50\n"
    (tmp_path / "turns.csv").write_text(rows, encoding="utf-8")
    show(page, replay(tmp_path, tmp_path / "turns.csv"), tmp_path / "report.html")
    assert "Known to be wrong: 1 (party 1)" in page.inner_text("#values")
    assert re.search(r"party = 15 \([01]\.\d\d\)", page.text_content(".blamed"))


def test_a_log_with_no_labels(page, dial, tmp_path):
    dial().orders()
    assert show(page, replay(tmp_path), tmp_path / "report.html") == []
    assert "No turn has a label" in page.locator("#routing").inner_text()
    assert "1 the same" in page.locator("#changes").inner_text()
