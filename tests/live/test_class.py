"""Joining, steering and the board, with scripted students."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import craps_learn as cl
from craps_learn.cards import syllabus
from craps_learn.cards.open_lesson import OpenLesson
from craps_learn.cards.parts import Tree, as_parts
from craps_learn.cards.plots import Plot
from craps_learn.cards.saving.hand_in import write_hand_in
from craps_learn.cards.saving.learner import Learner
from craps_learn.cards.saving.store import Store
from craps_learn.cards.saving.work import Work
from craps_learn.cards.written.expressions import Scope
from craps_learn.classroom.board.news import ClassNews
from craps_learn.course.are_these_dice_fair import mystery
from craps_learn.live.addresses import Base
from craps_learn.live.live_class import LiveClass
from craps_learn.live.rehearsal import Rehearsal
from craps_learn.pages.filling import HEADER_SLOT, WHOLE_SLOT
from craps_learn.pages.sections import FREE_PLAY
from craps_learn.widgets.lesson.controller import LessonController
from craps_learn.widgets.lesson.joining import Joining
from live_class import LESSON, in_this_process, until

GUESS = "guess the wins"


def book(served, file="gradebook.csv"):
    content = served.school.console.act({"do": "download", "file": file}).content
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def asked(board, do="look", **more):
    board._carry_out({"do": do, **more}, {})
    return board._state


def test_a_name_in_use_needs_its_recovery_code_or_the_teachers_say(served):
    recovery = served.call("news", served.join("Seat 14"), lesson=LESSON)["recovery"]
    again = {"code": served.code.lower(), "name": "seat14"}
    assert served.call("join", **again)["in_use"]
    key = served.call("join", **again, recovery=recovery.lower().replace("-", " "))["key"]
    assert served.call("news", key, lesson=LESSON)["name"] == "Seat 14"
    for allow, then in ((False, "out"), (True, "news")):
        key = served.call("join", **again, ask=True)["key"]
        [(device, name, number)] = served.overview()["asking"]
        assert (name, served.call("news", key, lesson=LESSON)) == ("Seat 14", {"waiting": number})
        served.act("answer", device=device, allow=allow)
        assert then in served.call("news", key, lesson=LESSON)
    served.act("admit", on=False)
    assert "closed" in served.call("join", code=served.code, name="Bob")["error"]


def test_pause_hold_and_reveal(served, tab):
    ann, absent = tab(served, served.join("Ann")), served.join("Bob")
    served.act("pause", on=True)
    assert "paused" in ann.do(GUESS, "answer", "45%")
    served.act("pause", on=False)
    served.act("hold", lesson=LESSON, card=GUESS)
    assert ann.answer(GUESS, "45%", "lock") is None
    assert "holding the class" in ann.answer("win", "244/495")
    served.act("hold", lesson=LESSON, card="")
    served.act("reveal", lesson=LESSON, card="win")
    assert "nothing left" in ann.answer("win", "244/495")
    assert "244/495" in json.dumps(ann.state("win"))
    bob = tab(served, absent)
    assert bob.answer(GUESS, "45%", "lock") is bob.answer("win", "244/495") is None
    until(lambda: [row["marks"] for row in book(served)] == ["1", "2"])


def test_rename_merge_and_remove_lose_no_mark(served, tab):
    keys = {name: served.join(name) for name in ("rude", "Ann B")}
    first, second = (tab(served, key) for key in keys.values())
    numbers = first.state("follow a game")["parts"]
    first.answer(GUESS, "45%", "lock")
    first.answer("win", "244/495")
    second.answer(GUESS, "30%", "lock")
    assert "already" in served.act("rename", student=served.id_of("rude"), name="ann b")["error"]
    served.act("rename", student=served.id_of("rude"), name="Ann")
    renamed = tab(served, keys["rude"])
    assert "**Ann**" in json.dumps(renamed.state(HEADER_SLOT))
    assert renamed.state("follow a game")["parts"] == numbers
    assert tab(served, served.join("rude")).state(GUESS)["status"] == "open"
    served.act("merge", student=served.id_of("Ann"), into=served.id_of("Ann B"))
    [row] = book(served)
    assert (row["name"], row["marks"]) == ("Ann B", "2")
    assert served.school.live.marking().scripts[0].handed.learner.name == "rude"
    assert "other work" in json.dumps(tab(served, keys["rude"]).state(HEADER_SLOT))
    served.act("remove", student=served.id_of("Ann B"))
    assert all("out" in served.call("news", key, lesson=LESSON) for key in keys.values())
    assert not list(served.school.live.folder.glob("students/*/work/*/*.json"))


def test_a_roster_under_a_base_url_gives_canvas_its_marks(tmp_path, tab):
    roster = tmp_path / "roster.csv"
    roster.write_text('Student,ID,SIS Login ID,Section\n"Lee, Sam",11,a,P3\n"Lee, Sam",12,b,P3\n')
    with in_this_process(tmp_path / "class", roster, "/maths/craps") as served:
        assert 'value="Lee, Sam (2)"' in served.fetch(served.code).text
        tab(served, served.join("lee, sam (2)")).answer(GUESS, "45%", "lock")
        until(lambda: any(each.earned for each in served.school.live.marking().scripts))
        rows = {row["ID"]: [*row.values()][-1] for row in book(served, "canvas.csv")}
        assert (rows.get("11", ""), rows["12"]) == ("", "1")
        assert served.overview()["absent"] == ["Lee, Sam"]
    assert Base.read("https://a.invalid/x") == ("https://a.invalid", "/x/")
    with pytest.raises(cl.CrapsError, match="no base URL"):
        Base.read("a.invalid/x")


def test_the_board_names_the_mistake_and_projects_no_name(served, tab, tmp_path):
    ann = tab(served, served.join("Zelda"))
    ann.answer(GUESS, "45%", "lock")
    ann.answer("win", "2/9")
    ann.answer("win", "1/2")
    board = cl.ClassBoard(served.teacher)
    [stuck] = until(lambda: asked(board)["stuck"])
    assert (stuck["card"], stuck["words"]) == ("win", "Two endings, so a half each")
    assert stuck["students"][0][1] == "Zelda"
    student = served.id_of("Zelda")
    for what in ({"show": "join"}, {"show": "progress"}, {"card": "win", "student": student}):
        for names in (False, True):
            asked(board, "project", what=what | {"lesson": LESSON, "names": names})
            screen = tab(served, served.secret, "teacher-projector", "teacher-socket")
            assert ("Zelda" in "".join(screen.heard)) == names
            assert "244/495" not in "".join(screen.heard) and screen.state(WHOLE_SLOT)["stage"]
    assert "Zelda" not in json.dumps(asked(board, "hide names", on=True)["rows"])
    (tmp_path / "class.zip").write_bytes(served.school.live.export())
    assert cl.ClassBoard(tmp_path / "class.zip")._state["stuck"][0]["words"] == stuck["words"]


def test_a_notebook_catches_up_and_the_next_student_is_not_in_its_class(served, tmp_path):
    store, course = Store(tmp_path / "notebook"), syllabus.stock()
    earlier = LessonController(course.load(3), store, Learner("Ann", "period 3"))
    earlier.opened.work_on(next(c for c in earlier.opened.cards.values() if c.kind == "guess"))
    lesson = LessonController(course.load(LESSON), store)
    joining = Joining(lesson)
    for step in (("class address", served.students), ("class name", "Ann"), ("join class",)):
        lesson.do(lesson.header, *step)
    until(lambda: lesson.news)
    assert [(row["lesson"], row["marks"]) for row in book(served)] == [(earlier.lesson.name, "1")]
    served.act("pause", on=True)
    until(lambda: lesson.news.paused)
    with pytest.raises(cl.CrapsError, match="paused"):
        lesson.do(lesson.opened.card(GUESS), "answer", "45%")
    lesson.do(lesson.header, "sign out")
    assert lesson.news is None and joining._membership is None
    lesson.close()


def test_two_students_can_be_first_to_need_one_of_a_lessons_names():
    both = Barrier(2, timeout=20)
    scope = Scope({}, {"slow": lambda: both.wait() * 0 + 7})
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(scope.__getitem__, ["slow"] * 2)) == [7, 7]


@pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(each.name, marks=[pytest.mark.slow] * (each.name != LESSON))
        for each in syllabus.stock().lessons
    ],
)
def test_a_rehearsal_works_any_lesson_side_by_side(served, lesson):
    console = served.school.console
    console.rehearsal = rehearsal = Rehearsal(syllabus.stock(), lesson, runs=False)

    def work(student):
        for _ in range(300):
            if student._left:
                student.move()
        return student.member.standing(lesson).script

    with ThreadPoolExecutor(3) as threads:
        scripts = list(threads.map(work, rehearsal.students[:3]))
    assert all(script.out_of and not script.listed for script in scripts)
    assert not [
        (name, s.marks[name]) for s in scripts for name in s.worths if not s.marks[name].earned
    ]
    board = cl.ClassBoard(console)
    shown = asked(board, "lesson", lesson=lesson)
    assert shown["is_rehearsal"] and len(shown["rows"]) == 30
    drawn = as_parts(board._beside._controller.view(board._beside._widget._card).parts)
    assert lesson != LESSON or [type(each) for each in drawn] == [Plot, Tree]
    for column in shown["columns"]:
        served.act("project", what={"lesson": lesson, "card": column["name"]})
        assert asked(board, "select", card=column["name"], student="")["card"]["title"]
    board.close()
    served.act("rehearse", lesson=lesson, on=False)
    assert not served.overview()["attendees"] and not rehearsal.simulated.folder.exists()


def test_a_pause_stops_free_play(served, tab):
    ann = tab(served, served.join("Ann"), FREE_PLAY)
    [ann.slots["felt"]] = [id for id, state in ann.states.items() if "_printing" in state]
    for paused in (True, False):
        served.act("pause", on=paused)
        reply = ann.reply_to(ann.post("felt", do="bet", bet="pass", chip=5))
        assert ("paused" in reply["error"]) if paused else ("error" not in reply)


def test_of_merged_copies_the_better_counts_whichever_is_open(served, tab):
    keys = [served.join(name) for name in ("Ann", "Ann B")]
    better, lesser = (tab(served, key) for key in keys)
    better.answer(GUESS, "45%", "lock")
    better.answer("win", "244/495")
    lesser.answer(GUESS, "30%", "lock")
    served.act("merge", student=served.id_of("Ann"), into=served.id_of("Ann B"))
    [member], ann = served.school.live.members, tab(served, keys[0])
    other = member.store.copies(member.learner, LESSON)[1]
    assert ann.do(HEADER_SLOT, f"take {other.key}") is None
    assert ann.state("win")["status"] == "open"
    member.lane.submit(int).result()
    restarted = LiveClass("period 3", syllabus.stock(), served.school.live.folder)
    for live in (served.school.live, restarted):
        assert [script.earned for script in live.marking().scripts] == [2]


@pytest.mark.parametrize(("name", "word"), [("students", b"Ann"), ("class", b"period")])
def test_a_class_does_not_open_afresh_over_an_edited_file(tmp_path, name, word):
    def opened():
        return LiveClass("period 3", syllabus.stock(), tmp_path / "class")

    opened().admission.join("Ann")
    file = tmp_path / "class" / f"{name}.json"
    whole = file.read_bytes()
    file.write_bytes(whole.replace(word, b"Anne"))
    with pytest.raises(cl.CrapsError, match=rf"{name}\.json.*has not been opened"):
        opened()
    assert b"Anne" in file.read_bytes()
    file.write_bytes(whole)
    assert [member.name for member in opened().members] == ["Ann"]


def test_leaving_a_class_in_one_notebook_leaves_it_in_the_others(served, tmp_path):
    def notebook(lesson):
        return LessonController(syllabus.stock().load(lesson), Store(tmp_path), Learner("Ann"))

    first, second = notebook(LESSON), notebook(3)
    Joining(first)
    first.do(first.header, "class address", served.students)
    first.do(first.header, "join class")
    other = Joining(second)
    until(lambda: second.news)
    first.do(first.header, "leave class")
    second.look()
    assert second.news is None and other._membership is None


def test_names_with_no_work_are_removed_together(served, tab):
    keys = [served.join(name) for name in ("worked", "reading", "joke 1", "joke 2")]
    worked = tab(served, keys[0])
    worked.answer(GUESS, "45%", "lock")
    worked.close()
    tab(served, keys[2]).close()
    tab(served, keys[1])
    until(lambda: [m.name for m in served.school.live.members if m.where] == ["reading"])
    assert served.act("remove idle") == {}
    assert [each.name for each in served.school.live.members] == ["worked", "reading"]


def test_a_notebook_is_told_classmates_mystery_dice_but_not_their_names(served):
    lesson = syllabus.stock().load(mystery.LESSON)
    kinds = []
    for name in ("seat 1", "seat 2", "seat 3", "seat 4"):
        opened = OpenLesson(lesson, Learner(name, "another class code"), Work())
        opened.work_through()
        kinds.append(mystery.own_kind(opened.context(mystery.CUP)))
        served.fetch("notebook/hand-in", write_hand_in(opened).content, served.join(name))
    sent = served.call("news", served.join("Ann"), lesson=lesson.name)["news"]
    heard = ClassNews.from_json(sent, "Ann").classmates
    assert "seat" not in json.dumps(sent) and len(set(kinds)) > 1
    assert sorted(mystery.pooled_trial(e, Learner("Ann")).kind for e in heard) == sorted(kinds)
