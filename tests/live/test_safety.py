"""Each rule of docs/live-class.md, "Safety", against our own server on 127.0.0.1."""

import io
import json
import os
import socket
import threading
from zipfile import ZipFile

import pytest
import websocket

from craps_learn.cards import syllabus
from craps_learn.cards.saving.hand_in import HandIn
from craps_learn.classroom.grading.marking import mark_files
from craps_learn.classroom.grading.uploads import UploadedFile
from craps_learn.common.errors import CrapsError
from craps_learn.live import admission
from craps_learn.live.addresses import own_addresses
from craps_learn.live.limits import Lane
from craps_learn.pages.filling import WHOLE_SLOT
from live_class import LESSON, as_a_command, in_this_process, until

GUESS = "guess the wins"
MARKUP = '=<img src=x onerror="alert(1)">'


def hand_in(name, cards):
    return HandIn(LESSON, name, "", False, "2026-03-02T14:05:09Z", cards, ()).as_file().content


def marks(served):
    return {s.handed.name: s.earned for s in served.school.live.marking().scripts}


def test_a_student_reads_and_changes_only_their_own_work(served, tab):
    ann, bob = served.join("Ann"), served.join("Bob")
    hers, his = tab(served, ann, path="socket?tab=1"), tab(served, bob, path="socket?tab=1")
    assert hers.answer(GUESS, "41%", "lock") is None  # His tab's number did not cut hers off.
    hers.answer("win", "244/495")
    hers.do("explain", "answer", "These are the private words of Ann")
    served.fetch("notebook/hand-in", hand_in("Ann", {GUESS: {"guess": "9%"}}), bob)
    until(lambda: marks(served) == {"Ann": 3, "Bob": 1})
    his.answer(GUESS, "50%", "lock")
    told = "".join(his.heard) + json.dumps(served.call("news", bob, lesson=LESSON))
    assert "41%" in told
    assert "Ann" not in told and "private words" not in told
    assert served.overview()["attendees"][0]["recovery"] not in told


def test_a_student_cannot_reach_the_board_a_key_or_a_file(served, tab):
    key = served.join("Ann")
    for path in ("teacher.html", "teacher-projector.html", f"teacher.html?secret={served.code}"):
        assert served.fetch(path, key=key).status == 403
    for verb in ("overview", "act"):
        assert served.fetch(f"notebook/{verb}", '{"do": "pause", "on": true}', key).status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        tab(served, key, "teacher", "teacher-socket")
    for page in ("teacher", "marking", "../class"):
        assert tab(served, key, page).opening["is"] == "failed"
    for path in ("class.json", "marking.html", "static/../cli.py", "static/%2e%2e/cli.py"):
        assert served.fetch(path, key=key).status == 404
    lesson = tab(served, key)
    lesson.answer(GUESS, "45%", "lock")
    sent = served.fetch("04-is-the-game-fair.html", key=key).text + "".join(lesson.heard)
    assert "244/495" not in sent and "49.3%" not in sent and served.secret not in sent
    lesson.answer("win", "244/495")
    assert "49.29%" in "".join(lesson.heard)


def test_a_stranger_gets_only_the_door(served, tab):
    assert served.fetch("index.html").headers["Location"] == "./"
    assert "period 3" not in served.fetch("").text
    assert tab(served, "no key", None).hear(bool)["is"] == "out"
    assert served.call("news", "no key", lesson=LESSON) == {"out": True}


def test_the_secret_is_long_and_random_and_leaves_the_address_bar(served, tmp_path):
    with in_this_process(tmp_path / "other") as other:
        assert len(served.secret) >= 43 and other.secret != served.secret
        assert served.fetch("teacher.html", key=other.secret).status == 403
    first = served.fetch(f"teacher.html?secret={served.secret}")
    assert first.headers["Location"] == "teacher.html"
    assert "HttpOnly" in first.headers["Set-Cookie"]


@pytest.mark.parametrize("wrong", [{"code": "AAAAAA"}, {"recovery": "AAAA-AAAA"}])
def test_wrong_codes_are_rate_limited(served, wrong):
    key = served.join("Ann")
    asked = json.dumps({"code": served.code, "name": "Ann"} | wrong)
    assert [served.fetch("notebook/join", asked).status for _ in range(20)] == [403] * 20
    assert 429 in [served.fetch("notebook/join", asked).status for _ in range(5)]
    assert served.fetch(served.code).status == 429
    assert served.call("news", key, lesson=LESSON)["name"] == "Ann"


def test_origins_and_hosts_are_checked(served, tab):
    key, elsewhere = served.join("Ann"), "http://localhost:1"
    assert served.fetch("", {"code": served.code, "name": "Bob"}, Origin=elsewhere).status == 403
    assert served.fetch("notebook/act", "{}", served.secret, Origin=elsewhere).status == 403
    assert served.fetch("", Host="other.invalid").status == 403
    for path, given in (("socket", key), ("teacher-socket", served.secret)):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            tab(served, given, None, path, origin=elsewhere)
    assert len(served.school.live.members) == 1


def test_names_and_writing_stay_text(served):
    key = served.join(MARKUP)
    served.fetch("notebook/hand-in", hand_in("x", {"explain": {"answer": MARKUP}}), key)
    door = served.fetch("", {"code": served.code, "name": MARKUP}).text
    assert "&lt;img" in door and "<img" not in door
    book = served.school.console.act({"do": "download", "file": "gradebook.csv"}).content
    assert book.count(b"'=<img") == book.count(b"=<img") >= 2


def test_no_students_code_runs(served, tab, tmp_path):
    code = f"__import__('pathlib').Path({str(tmp_path / 'ran')!r}).touch()"[:200]
    key = served.join("Ann")
    lesson = tab(served, key)
    lesson.answer("win given a point", code)
    assert lesson.state("win given a point")["status"] == "open"
    cards = {name: {"guess": code, "attempts": [code]} for name in (GUESS, "win", "my game")}
    assert served.fetch("notebook/hand-in", hand_in("Ann", cards), key).status == 200
    assert marks(served) == {"Ann": 0}
    assert not (tmp_path / "ran").exists()


def test_the_limits_refuse(served, tab, monkeypatch):
    monkeypatch.setattr(admission, "MOST_STUDENTS", 2)
    ann, bob = served.join("Ann"), served.join("Bob")
    assert "full" in served.call("join", code=served.code, name="Cy")["error"]
    # Only the length is sent, so the refusal has not waited for the rest.
    assert served.fetch("notebook/hand-in", "", ann, **{"Content-Length": "2000001"}).status == 400
    assert served.fetch("", {"code": "x" * 64_000}).status == 413
    large = tab(served, ann, "glossary")
    large.socket.send("x" * 64_001)
    with pytest.raises((ConnectionError, websocket.WebSocketException)):
        large.hear(bool)
    first, *_ = [tab(served, ann, "glossary") for _ in range(7)]
    assert "too many" in first.hear(lambda message: message["is"] == "refused")["words"]
    hasty = tab(served, bob, "glossary")
    for _ in range(60):
        hasty.socket.send('{"do": "open", "page": "glossary"}')
    assert "too much" in hasty.hear(lambda message: message["is"] == "refused")["words"]


def test_one_student_cannot_fill_the_memory_with_hand_ins(served):
    served.join("Ann")
    take = served.school.live.admission.named("Ann").take
    padding = {"padding": {"x": "x" * 1_600_000}}
    take(hand_in("Ann", padding), "laptop")
    take(hand_in("Ann", padding), "laptop")
    with pytest.raises(CrapsError, match="keeps 3 MB"):
        take(hand_in("Ann", padding), "phone")


def test_a_lesson_begun_again_with_other_dice_costs_no_mark(served):
    key = served.join("Ann")
    served.fetch("notebook/hand-in", hand_in("Ann", {GUESS: {"guess": "9%"}}), key)
    served.fetch("notebook/hand-in", hand_in("Annie", {GUESS: {"answer": "9"}}), key)
    assert marks(served) == {"Ann": 1}


def test_many_busy_students_still_leave_a_turn_for_another():
    finish = threading.Event()
    try:
        busy = [Lane().submit(finish.wait, 90) for _ in range(6)]
        assert Lane().submit(int, "7").result(90) == 7
        assert not any(each.done() for each in busy)
    finally:
        finish.set()


def test_a_busy_or_garbled_student_does_not_stall_the_room(served, tab):
    ann, bob = served.join("Ann"), served.join("Bob")
    hers, his, finish = tab(served, ann), tab(served, bob), threading.Event()
    for garbage in ("", "[" * 50_000, "null", '{"do": "send", "visit": 1, "id": []}'):
        hers.socket.send(garbage)
        assert served.fetch("notebook/hand-in", garbage, ann).status == 400
    try:
        served.school.live.admission.named("Ann").lane.submit(finish.wait, 90)
        waiting = hers.post(GUESS, do="answer", value="45%")
        assert his.answer(GUESS, "45%", "lock") is None
        board = tab(served, served.secret, "teacher", "teacher-socket")
        assert len(board.state(WHOLE_SLOT)["rows"]) == 2
    finally:
        finish.set()
    assert "error" not in hers.reply_to(waiting)


def test_what_was_saved_survives_a_kill(tmp_path, tab):
    home = os.environ | {"CRAPS_LEARN_HOME": str(tmp_path)}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with as_a_command("--port", str(port), env=home) as first:
        ann, bob = first.join("Ann"), first.join("Bob")
        first.fetch("notebook/hand-in", hand_in("Bob", {GUESS: {"guess": "9%"}}), bob)
        assert tab(first, ann).answer(GUESS, "45%", "lock") is None
    with as_a_command(env=home) as again:
        assert (again.students, again.teacher) == (first.students, first.teacher)
        assert again.students.startswith("http://127.0.0.1:")
        kept = map(json.loads, again.overview()["hand_ins"].values())
        assert {each["name"]: each["cards"][GUESS]["guess"] for each in kept} == {
            "Ann": "45%",
            "Bob": "9%",
        }
        assert tab(again, ann).state(GUESS)["status"] == "done"


def test_the_teacher_exports_and_deletes_a_class(served, tab, tmp_path):
    lesson = tab(served, served.join("Ann"))
    lesson.answer(GUESS, "45%", "lock")
    lesson.answer("win", "244/495")
    until(lambda: marks(served) == {"Ann": 2})
    (ann,) = served.school.live.members
    served.school.live.table.sit(ann.id)
    with served.school.live.table.moving(ann.id) as gambler:
        gambler.seat.bet("any seven", 6)
    served.school.live.table.throw(lambda: served.school.live.table.dealer.roll(1, 2))
    packed = served.school.console.act({"do": "download", "file": "everything"}).content
    assert "gradebook.csv" in ZipFile(io.BytesIO(packed)).namelist()
    # Any Seven pays 4 to 1 on a chance of 1 in 6, so $6 on it is expected to cost $1.
    assert b"Ann,-6.0,1.0" in ZipFile(io.BytesIO(packed)).read("room-table.csv")
    again = mark_files([UploadedFile("class.zip", packed)], syllabus.stock())
    [script] = again.scripts
    assert not again.listed
    assert (script.handed.name, script.earned) == ("Ann", 2)
    assert "type its name" in served.act("delete", name="period 4")["error"]
    assert served.act("delete", name="Period 3") == {}
    assert served.fetch("").status == 410
    assert not (tmp_path / "class").exists()


def test_its_address_is_found_without_a_socket(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delattr(socket, "getaddrinfo")
    assert not [each for each in own_addresses() if each.startswith("127.")]
