"""Build the notebooks in lessons/ from the Markdown in lesson_sources/.

    python scripts/build_lessons.py            every lesson
    python scripts/build_lessons.py 04 08      only those whose names start so

Each notebook is run, so that it holds the outputs that nbval compares. Nothing in it depends on
the time or the machine, so building an unchanged lesson changes no file.
"""

import argparse
import hashlib
import json
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import from_dict

from craps_learn.course.stored_widgets import drop_dead_widgets

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "lesson_sources"
LESSONS = ROOT / "lessons"

# {{figure | Python}}: the reader sees the figure, and the tests hold it to the Python's value.
CLAIM = re.compile(r"\{\{(?P<figure>[^|{}]+?)\s*\|\s*(?P<proof>.+?)\}\}", re.DOTALL)

_CODE = re.compile(r"^```python\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HEADING = re.compile(r"^(?=#+ )", re.MULTILINE)
_ANSWER = re.compile(r"^::: *(?P<label>\S[^\n]*)\n(?P<body>.*?)\n:::$", re.DOTALL | re.MULTILINE)
_IN_A_PRICE = re.compile(r" (to|for|in) ")
_DOLLAR_OUTSIDE_CODE = re.compile(r"(`[^`]*`)|\$")
# On a slow machine these print a progress bar, so what they print cannot be stored or compared.
_LONG_RUN = re.compile(r"\.(play|simulate)\(")
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def cells_of(text: str) -> Iterator[tuple[str, str]]:
    """The kind and text of each cell. A source is cut at every Python block and heading."""
    for index, part in enumerate(_CODE.split(_COMMENT.sub("", text))):
        if index % 2:
            yield "code", part
        else:
            yield from (("markdown", cut.strip()) for cut in _HEADING.split(part) if cut.strip())


def for_the_reader(prose: str) -> str:
    """Turn a source's prose into the Markdown that a notebook shows."""
    prose = CLAIM.sub(lambda claim: _IN_A_PRICE.sub(r"&nbsp;\1&nbsp;", claim["figure"]), prose)
    prose = _ANSWER.sub(
        '<details style="margin: 0 0 1.2em 1em">\n'
        r"<summary><b>\g<label></b></summary>\n\n\g<body>\n\n</details>",
        prose,
    )
    # Two dollar signs would be typeset as mathematics, and front ends disagree on backslashes.
    prose = _DOLLAR_OUTSIDE_CODE.sub(lambda found: found[1] or "<span>&#36;</span>", prose)
    # Left alone, a line of prose runs as wide as the felt, which is too far for the eye.
    return f'<div style="max-width: 50em; font-size: 1.08em">\n\n{prose.strip()}\n\n</div>'


def assemble(source: Path) -> Any:
    """The notebook for a source, not yet run."""
    cells = []
    seen: Counter[str] = Counter()
    for kind, text in cells_of(source.read_text(encoding="utf-8")):
        # An id made from the text stays the same when other cells come and go.
        seen[text] += 1
        name = hashlib.sha256(f"{seen[text]} {text}".encode()).hexdigest()[:8]
        content: dict[str, object] = (
            {"source": text, "execution_count": None, "outputs": []}
            if kind == "code"
            else {"source": for_the_reader(text)}
        )
        is_long = kind == "code" and _LONG_RUN.search(text)
        tags = {"tags": ["nbval-ignore-output"]} if is_long else {}
        cells.append({"cell_type": kind, "id": name, "metadata": tags, **content})
    notebook = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return from_dict(notebook)  # type: ignore[no-untyped-call, unused-ignore]


def build(source: Path) -> str:
    """The text of a source's notebook, with its outputs."""
    notebook = assemble(source)
    with tempfile.TemporaryDirectory(prefix="craps-lesson-") as scratch:
        NotebookClient(
            notebook,
            timeout=120,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            extra_arguments=["--log-level=ERROR"],
        ).execute(cwd=scratch, env={**os.environ, "CRAPS_LEARN_HOME": scratch})
    notebook.metadata = _METADATA
    drop_dead_widgets(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code" and _LONG_RUN.search(cell.source):
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stdout"]
        cell.source = cell.source.splitlines(keepends=True)
        for output in cell.get("outputs", []):
            for kind, text in output.get("data", {}).items():
                if kind.startswith("text/"):
                    output.data[kind] = text.splitlines(keepends=True)
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Build lessons/ from lesson_sources/.")
    parser.add_argument("names", nargs="*", help="how the lessons' names start, such as 04")
    names = parser.parse_args(arguments).names or [""]
    sources = sorted(SOURCES.glob("*.md"))
    for name in names:
        if not any(source.name.startswith(name) for source in sources):
            parser.error(f'no file in {SOURCES.name}/ has a name that starts with "{name}"')

    failed = False
    for source in (source for source in sources if source.name.startswith(tuple(names))):
        target = LESSONS / f"{source.stem}.ipynb"
        try:
            content = build(source).encode()
        except CellExecutionError as error:
            print(f"{source.name} has a cell that fails:\n{error}", file=sys.stderr)
            failed = True
            continue
        changed = not target.exists() or target.read_bytes() != content
        if changed:
            target.write_bytes(content)
        print(f"{target.name}: {'written' if changed else 'unchanged'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
