"""The built notebooks: complete, small, in step with their sources, and fit to copy."""

import json
import re
import subprocess
import sys
from itertools import pairwise
from urllib.parse import unquote

import nbformat
import pytest

import build_lessons
from build_lessons import LESSONS, SOURCES, assemble, for_the_reader

NOTEBOOKS = sorted(LESSONS.glob("*.ipynb"))
START_PAGE = LESSONS / "00-start-here.ipynb"

every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def links(notebook):
    return re.findall(r"\]\(([^)]*)\)", prose(notebook))


def leads_somewhere(link, path):
    name, _, fragment = unquote(link).partition("#")
    target = path.parent / name if name else path
    if not target.is_file():
        return False
    headings = re.findall(r"(?m)^#+ (.*)$", prose(read(target)))
    return not fragment or fragment in [heading.replace(" ", "-") for heading in headings]


def faults(path):
    notebook = read(path)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in code for output in cell.outputs]
    found = {
        "cleared cell": [cell.execution_count for cell in code] != list(range(1, len(code) + 1)),
        "long cell": any(len(cell.source.splitlines()) > 5 for cell in code),
        "widget state": "widgets" in notebook.metadata or "jupyter.widget" in json.dumps(outputs),
        "error or warning": any("ename" in out or out.get("name") == "stderr" for out in outputs),
        "too large": path.stat().st_size >= 100_000,
        "broken link": not all(leads_somewhere(link, path) for link in links(notebook)),
        "unbuilt markup": bool(re.search(r"\{\{|\}\}|:::", prose(notebook))),
    }
    return [fault for fault, present in found.items() if present]


def test_every_source_has_a_notebook_and_every_notebook_a_source():
    assert START_PAGE in NOTEBOOKS
    assert [path.stem for path in NOTEBOOKS] == sorted(path.stem for path in SOURCES.glob("*.md"))


@every_notebook
def test_a_notebook_has_no_faults(path):
    nbformat.validate(read(path))
    assert faults(path) == []


@every_notebook
def test_nbval_is_excused_only_cells_that_show_no_figures(path):
    excused = [cell for cell in read(path).cells if cell.metadata.get("tags")]
    outputs = [output.data for cell in excused for output in cell.outputs]
    shown = [data["text/plain"] for data in outputs if "craps-unloaded" not in str(data)]
    assert [text for text in shown if not re.fullmatch(r"<Live chart: \D+>", text)] == []
    assert [cell.source for cell in excused if "print(" in cell.source] == []


@every_notebook
def test_a_notebook_is_in_step_with_its_source(path):
    stored, fresh = (
        [(cell.id, cell.cell_type, cell.source) for cell in notebook.cells]
        for notebook in (read(path), assemble(SOURCES / f"{path.stem}.md"))
    )
    assert stored == fresh, "Run scripts/build_lessons.py."


@pytest.mark.parametrize(
    ("fault", "damage"),
    [
        ("cleared cell", lambda nb: nb.cells[1].update(execution_count=None, outputs=[])),
        ("long cell", lambda nb: nb.cells[1].update(source="pass\n" * 6)),
        ("widget state", lambda nb: nb.metadata.update(widgets={})),
        ("too large", lambda nb: nb.cells[0].update(source="dice " * 20_000)),
        ("broken link", lambda nb: nb.cells[0].update(source="[on](05-gone.ipynb)")),
        ("broken link", lambda nb: nb.cells[0].update(source="[up](#Gone)")),
        ("unbuilt markup", lambda nb: nb.cells[0].update(source="{{1/6}}")),
    ],
)
def test_each_fault_is_caught(fault, damage, tmp_path):
    notebook = read(START_PAGE)
    notebook.cells = notebook.cells[:2]
    path = tmp_path / START_PAGE.name
    damage(notebook)
    nbformat.write(notebook, path)
    assert faults(path) == [fault]


def test_the_start_page_lists_the_lessons_in_order_and_each_links_to_the_next():
    names = [path.name for path in NOTEBOOKS[1:]]
    assert links(read(START_PAGE))[: len(names)] == names
    for path, following in pairwise([*NOTEBOOKS, START_PAGE]):
        assert f"]({following.name})" in read(path).cells[-1].source


def test_prose_hides_its_proofs_and_answers_and_keeps_dollars_from_mathjax():
    shown = for_the_reader("Is it {{$5 | P(a | b)}} or `$6`?\n\n::: Answer\nYes.\n:::")
    assert "Is it <span>&#36;</span>5 or `$6`?" in shown
    assert "<summary><b>Answer</b></summary>\n\nYes.\n\n</details>" in shown


def test_building_again_changes_nothing_and_a_failing_cell_writes_nothing(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(build_lessons, "SOURCES", tmp_path)
    monkeypatch.setattr(build_lessons, "LESSONS", tmp_path)
    (tmp_path / "00-start-here.md").write_bytes((SOURCES / "00-start-here.md").read_bytes())
    (tmp_path / "01-broken.md").write_text("```python\n1 / 0\n```\n")
    assert build_lessons.main([]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert [path.name for path in tmp_path.glob("*.ipynb")] == [START_PAGE.name]
    assert (tmp_path / START_PAGE.name).read_bytes() == START_PAGE.read_bytes()


def test_a_learners_copies_pass_strict_nbval(tmp_path):
    def run(*command):
        done = subprocess.run(
            [sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("craps_learn", "lessons", "mine")
    report = run("pytest", "--nbval", "--nbval-current-env", "--nbval-cell-timeout=60", "mine")
    cells = sum(cell.cell_type == "code" for path in NOTEBOOKS for cell in read(path).cells)
    assert f" {cells} passed" in report
