"""The examples in examples/, run by otter-grader and nbgrader themselves."""

import csv
import json
import os
import shutil
import subprocess

import nbformat
import pytest

from environment import ROOT, Environment

pytestmark = pytest.mark.slow

ANSWERS = {"right": '"33.3%"', "wrong": '"1/12"', "blank": "..."}


@pytest.fixture(scope="module")
def run():
    tools = Environment(ROOT / ".venv-autograders", "autograders", ("otter", "nbgrader"))
    tools.prepare()

    def run(program, *arguments, cwd):
        path = os.pathsep.join([str(tools.programs), os.environ["PATH"]])
        done = subprocess.run(
            [tools.programs / program, *arguments],
            cwd=cwd,
            env={**os.environ, "PATH": path},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr

    return run


def submit(blank, cell, answer, path):
    notebook = nbformat.read(blank, as_version=4)
    notebook.cells[cell].source = f"answer = {answer}"
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def test_otter_grader(run, tmp_path):
    folder = shutil.copytree(ROOT / "examples" / "otter", tmp_path / "otter")
    run("otter", "generate", cwd=folder)
    results = {}
    for student, answer in ANSWERS.items():
        submit(folder / "race.ipynb", 2, answer, folder / student / "race.ipynb")
        run(
            "otter",
            "run",
            "-a",
            "autograder.zip",
            "-o",
            student,
            f"{student}/race.ipynb",
            cwd=folder,
        )
        results[student] = json.loads((folder / student / "results.json").read_bytes())["tests"]
    scores = {who: sum(test.get("score", 0) for test in tests) for who, tests in results.items()}
    assert scores == {"right": 1, "wrong": 0, "blank": 0}
    assert "Not 1/12." in json.dumps(results["wrong"])


def test_nbgrader(run, tmp_path):
    folder = shutil.copytree(ROOT / "examples" / "nbgrader", tmp_path / "course")
    course = "--CourseDirectory.course_id=craps"
    run("nbgrader", "generate_assignment", "race", course, cwd=folder)
    blank = folder / "release" / "race" / "race.ipynb"
    assert "1/3" not in blank.read_text(encoding="utf-8")
    for student, answer in ANSWERS.items():
        submit(blank, 1, answer, folder / "submitted" / student / "race" / "race.ipynb")
    run("nbgrader", "autograde", "race", course, cwd=folder)
    run("nbgrader", "export", course, cwd=folder)
    with (folder / "grades.csv").open(encoding="utf-8") as file:
        scores = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert scores == {"right": 1, "wrong": 0, "blank": 0}
    marked = folder / "autograded" / "wrong" / "race" / "race.ipynb"
    assert "Not 1/12." in marked.read_text(encoding="utf-8")
