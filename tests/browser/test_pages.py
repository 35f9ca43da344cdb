"""The course as plain pages, under a sub-path. What takes `readers` holds for any transport."""

import re
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from axe import violations
from built_site import built_site
from course_pages import LAPTOP, PHONE, Served, documents, ready, scrolling_sideways
from craps_learn.cards import syllabus
from craps_learn.cards.saving.hand_in import read_hand_in
from hands import Finger, Keys
from lite import Lite, OnTheSite

COURSE = syllabus.stock()
FAIR = "04-is-the-game-fair.html"
QUICK = (("site", 1, Finger), ("served", 4, Keys))
CUT_OFF = """[...document.querySelectorAll(".xtitle")].filter((title) => {
    const [words, chart] = [title, title.closest("svg")].map((e) => e.getBoundingClientRect());
    return words.left < chart.left - 1 || words.right > chart.right + 1;
}).map((title) => title.textContent)"""
TOPS = """document.fonts.ready.then(() =>
    [...document.querySelectorAll("main > *")].map((each) => each.offsetTop))"""


@pytest.fixture
def served(browser, craps_learn_home):
    made = Served(browser, craps_learn_home)
    yield made
    made.close()


@pytest.fixture
def site(browser):
    with Lite(built_site()) as lite, closing(OnTheSite(lite)) as made:
        yield made


@pytest.fixture
def readers(request):
    return request.getfixturevalue(request.param)


def card(page, name):
    return page.locator(f'[data-card="{name}"] > .craps-activity')


def slow_unless(quick, *values):
    return pytest.param(*values, marks=() if quick else pytest.mark.slow)


@pytest.mark.parametrize(
    ("readers", "lesson", "hands"),
    [
        slow_unless((where, each.number, hands) in QUICK, where, each.name, hands)
        for where in ("served", "site")
        for each in COURSE.lessons
        for hands in (Finger, Keys)
        if hands is Finger or each.number in (1, 4)
    ],
    indirect=["readers"],
)
def test_a_whole_lesson_by_touch_on_a_phone_or_by_keyboard(readers, lesson, hands):
    lesson = COURSE.load(lesson)
    page = readers.open(f"{lesson.listing.stem}.html", PHONE if hands is Finger else LAPTOP)
    me = hands(page)
    me.do_lesson(lesson, "seat 14")
    me.turn_to("hand in")
    expect(me.card).to_contain_text("You have done the whole lesson")
    with page.expect_download() as download:
        me.press(me.control("download"))
    assert read_hand_in(Path(download.value.path()).read_bytes(), "").name == "seat 14"
    expect(page.locator(".cp-here")).to_contain_text(re.compile(r"(\d+) of \1 done"))
    assert scrolling_sideways(page) == []


@pytest.mark.parametrize("file", [slow_unless(file == FAIR, file) for file in documents().files])
def test_every_page_draws_fresh_and_finished_and_axe_finds_nothing(served, file):
    is_students = file != "marking.html"  # That page is never served to a learner who is named.
    for served.solved, size, theme in ((False, LAPTOP, "light"), (is_students, PHONE, "dark")):
        page = served.open(file, size, theme)
        expect(page.locator(".cp-blank")).to_have_count(0)
        expect(page.locator(".craps-chart:not([data-drawn]):visible")).to_have_count(0)
        expect(page.locator("main [role=alert]:visible:not(:empty)")).to_have_count(0)
        if served.solved:
            expect(page.locator('.craps-activity[data-status="locked"]')).to_have_count(0)
        assert not re.findall(r"Run All|notebook|\bcells?\b", page.inner_text("main"))
        assert scrolling_sideways(page) == []
        assert page.evaluate(CUT_OFF) == []
        assert violations(page, "html") == []


def test_the_next_student_is_not_read_the_last_ones_guess(served):
    page = served.open(FAIR)
    header, guess = card(page, ":header"), card(page, "guess the wins")
    header.get_by_label("Seat or nickname").fill("Ann")
    page.keyboard.press("Enter")
    expect(guess).to_contain_text("Ann")
    guess.get_by_role("textbox").fill("41%")
    expect(guess.locator(".ca-spoken")).to_have_text("Read as 41%.")
    header.get_by_text("Not you?").click()
    header.get_by_label("Seat or nickname").fill("Bob")
    page.keyboard.press("Enter")
    expect(guess).to_contain_text("Bob")
    assert "41%" not in guess.text_content()


def test_nothing_moves_when_python_comes_and_an_early_tap_counts(served):
    served.willing.clear()
    page = served.open(FAIR, PHONE, wait=False)
    expect(page.locator(".cp-status")).to_contain_text("Opening your work")
    expect(page.locator(".cp-blank")).to_have_count(0)
    expect(page.locator('[data-card="follow a game"]')).to_have_attribute("inert", "")
    before = page.evaluate(TOPS)
    served.willing.set()
    assert ready(page).evaluate(TOPS) == before

    # Not on a phone: a page that is reloaded under touch emulation notes a mouse's heights.
    page.close()
    served.willing.clear()
    page = served.open(FAIR, wait=False)
    question = card(page, "win given a point")
    question.get_by_role("textbox").fill("1/2")
    question.get_by_role("button", name="Check").click()
    served.willing.set()
    expect(question).to_contain_text("Not 1/2")

    # One who comes back finds the room that their own cards take.
    question.get_by_role("textbox").fill("67/165")
    question.get_by_role("button", name="Check").click()
    expect(page.locator(".cp-here")).to_contain_text("1 of")
    served.willing.clear()
    page.reload()
    expect(page.locator("main")).not_to_have_attribute("data-settling", "")
    before = page.evaluate(TOPS)
    served.willing.set()
    assert ready(page).evaluate(TOPS) == before
    expect(question).to_have_attribute("data-status", "done")


@pytest.mark.parametrize("readers", ["served", slow_unless(False, "site")], indirect=True)
def test_from_the_front_page_round_the_course_without_unloading(readers):
    page = readers.open("", PHONE, wait=False)
    page.get_by_role("button", name="Throw the dice").tap()
    call = page.locator(".craps-opening p")
    expect(call).to_contain_text("make")
    red, blue, total = map(int, re.findall(r"\d+", call.inner_text()))
    assert red + blue == total
    expect(page.get_by_label(f"{total}: thrown 1", exact=True)).to_be_visible()
    page.evaluate("window.stayed = true")

    page.get_by_role("link", name="Is the game fair?").tap()
    expect(ready(page, FAIR[:-5]).get_by_role("heading", level=1)).to_be_focused()
    page.locator(".cp-term", has_text="puck").tap()
    expect(page.get_by_role("dialog", name="Puck")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="In the glossary").tap()
    expect(ready(page, "glossary").locator("#term-puck")).to_be_in_viewport()
    page.go_back()
    expect(ready(page, FAIR[:-5]).locator(".cp-term", has_text="puck")).to_be_in_viewport()

    card(page, "win given a point").get_by_role("textbox").fill("67/165")
    card(page, "win given a point").get_by_role("button", name="Check").tap()
    page.get_by_role("button", name="Dark theme").tap()
    expect(card(page, "tree")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Course").tap()
    expect(page.get_by_role("link", name="Is the game fair?")).to_contain_text("1 of 9 done")
    assert violations(page, ".cp-drawer") == []
    page.get_by_role("link", name="Front page").tap()
    expect(page.get_by_role("link", name="Carry on with lesson 4")).to_be_visible()
    assert page.evaluate("window.stayed")


def test_a_restarted_server_is_found_again_and_nothing_is_lost(served):
    lesson, play = served.open(FAIR), served.open("free-play.html")
    play.locator('[data-bet="pass"]').click()
    expect(play.locator('[data-figure="balance"]')).to_have_text("$1,995")
    first, second = card(lesson, "win given a point"), card(lesson, "quick win")
    first.get_by_role("textbox").fill("67/165")
    first.get_by_role("button", name="Check").click()
    expect(first).to_have_attribute("data-status", "done")

    served.stop()
    expect(lesson.locator(".cp-status")).to_contain_text("trying again")
    second.get_by_role("textbox").fill("1/2")
    second.get_by_role("button", name="Check").click()
    served.start(urlsplit(served.address).port)
    expect(second).to_contain_text("Not 1/2")
    expect(first).to_have_attribute("data-status", "done")
    expect(lesson.locator(".cp-status")).to_be_hidden()
    ready(play).locator('[data-bet="pass"]').click()
    expect(play.locator('[data-figure="balance"]')).to_have_text("$1,990")
