"""A teacher, a phone and a notebook go through lesson 4 together."""

import csv
import os
import re
import socket
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from axe import violations
from course_pages import PHONE, ready, scrolling_sideways
from hands import Finger
from lab import new_page
from live_class import PAGE, Tab, as_a_command

NAME = "<b>Ann</b>"
WRITING = "<img src=x> Twenty games swing a lot by luck."
_SOCKETS = """{ const Real = WebSocket;
    WebSocket = class extends Real { constructor(to) { super(to); window.line = this; } }; }"""


def sees(locator, text):
    expect(locator).to_contain_text(text, timeout=60_000)


def answer(hand, card, text, button="check"):
    hand.turn_to(card)
    hand.write(hand.control("answer"), text)
    hand._read_back()
    hand.press(hand.control(button))
    expect(hand.card).to_have_attribute("data-busy", "false", timeout=60_000)


@pytest.mark.jupyter
def test_a_class_outlasts_a_dropped_line_and_a_killed_server(browser, notebook, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    home = os.environ | {"CRAPS_LEARN_HOME": str(tmp_path / "teacher")}
    with ExitStack() as stack:
        served = stack.enter_context(as_a_command("--port", port, env=home))
        teacher = new_page(browser, touch=True)
        phone = new_page(browser, PHONE, touch=True, reduced_motion=True, before=_SOCKETS)
        for page in (teacher, phone):
            stack.callback(page.context.close)
        teacher.goto(served.teacher)
        board, panel = teacher.locator(".cb-desk"), teacher.locator(".cb-panel")
        sees(board.locator(".cb-code"), served.code)

        phone.goto(served.students)
        phone.get_by_label("Your seat or nickname").fill(NAME)
        phone.keyboard.press("Enter")
        ready(phone, "index").locator(f'.cp-tiles [data-lesson="{PAGE}"]').tap()
        hand = Finger(ready(phone, PAGE))
        answer(hand, "guess the wins", "45%", "lock")
        hand.turn_to("play")
        hand.press(hand.control("deal the rest"))
        sees(hand.card, "You won")
        won = int(re.search(r"You won (\d+) of 20", hand.card.inner_text())[1])

        nb = notebook(["import craps_learn as cl\nme = cl.start(4)\nme", 'me.ask("class")'])
        top = nb.page.locator(".craps-activity").first
        top.get_by_text("Join a live class").click()
        top.locator('[data-name="class address"]').fill(served.students)
        top.locator('[data-name="class name"]').fill("Bob")
        top.locator('[data-name="join class"]').click()
        sees(top, "You are in period 3 as Bob")
        # A natural, craps, and a point of 4 that is made: two games of three.
        nb.python(
            'me.predict("guess the wins", "55%"); real = me.table("real games")\n'
            "for game in [(3, 4)], [(1, 1)], [(2, 2), (1, 3)]:\n"
            "    real.bet('pass', 5); [real.roll(*faces) for faces in game]"
        )
        together = f"Together they won {won + 2} of 23 games"
        sees(panel, together)
        nb.page.locator(".craps-activity").nth(1).scroll_into_view_if_needed()
        sees(nb.page.locator(".craps-activity").nth(1), together)
        phone.locator('[data-card="class"]').scroll_into_view_if_needed()
        sees(phone.locator('[data-card="class"]'), together)

        phone.evaluate("line.close()")
        phone.wait_for_function("line.readyState === 1")
        answer(hand, "win", "2/9")
        answer(hand, "win", "1/2")
        sees(panel.locator(".cb-stuck"), f"Two endings, so a half each{NAME}")
        assert violations(board) == []
        board.get_by_role("button", name="Pause").click()
        expect(phone.locator(".cj-paused")).to_be_visible(timeout=60_000)
        board.get_by_role("button", name="Resume").click()
        expect(phone.locator(".cj-paused")).to_be_hidden(timeout=60_000)
        answer(hand, "win", "244/495")

        served.process.kill()
        sees(top, "cannot be reached")
        nb.python('me.check("win", "244/495"); me.check("win given a point", "67/165")')
        stack.enter_context(as_a_command(env=home))
        sees(top, "You are in period 3 as Bob")
        ready(phone)
        answer(hand, "explain", WRITING, "compare")
        assert scrolling_sideways(phone) == []

        ready(teacher).locator('th [data-name="explain"]').click()
        sees(panel, WRITING)
        panel.get_by_role("button", name=f"Project {NAME}'s answer").click()
        sees(teacher.locator(".cb-stage blockquote"), f"{WRITING}Someone in this class")
        teacher.locator(".craps-projector-bar").get_by_text("Exit").click()
        panel.get_by_role("button", name="Close").click()
        sees(panel, together)
        sees(board.locator("tbody tr", has_text="Bob"), "3/8")
        board.locator("summary", has_text="Download").click()
        with teacher.expect_download() as download:
            board.get_by_role("button", name="Gradebook").click()
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        # Ann has a guess, a question and her writing. Bob has a guess and two questions.
        assert [(r["name"], r["marks"], r["out_of"], r["win (mark)"]) for r in rows] == [
            (NAME, "3", "8", "1"),
            ("Bob", "3", "8", "1"),
        ]


@pytest.mark.slow
@pytest.mark.jupyter
def test_the_board_in_a_notebook_follows_the_class_and_pauses_it(notebook, tmp_path):
    home = os.environ | {"CRAPS_LEARN_HOME": str(tmp_path / "teacher")}
    with as_a_command(env=home) as served, closing(Tab(served, served.join("Ann"))) as ann:
        page = notebook([f"import craps_learn as cl\ncl.ClassBoard({served.teacher!r})"]).page
        board = page.locator(".cb-desk")
        assert ann.answer("guess the wins", "45%", "lock") is None
        sees(board.locator("tbody tr", has_text="Ann"), "1/8")
        board.get_by_role("button", name="Pause").click()
        ann.hear(lambda message: message.get("paused"))
        sees(board, "Resume")
