"""The README and docs/: every Python example runs, and every relative link leads somewhere."""

import doctest
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

FENCE = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(
    r"""\]\(<?([^)\s>]+)|\b(?:src|srcset|href)="([^"\s]+)|^\[[^]^]+\]: *(\S+)""", re.M
)


def examples(page):
    """Each Python block, without its indent, and the number of lines above it."""
    text = page.read_text(encoding="utf-8")
    return [
        (re.sub(rf"(?m)^{block[1]}", "", block[3]), text.count("\n", 0, block.start(3)))
        for block in FENCE.finditer(text)
        if block[2] in ("python", "py", "pycon")
    ]


def run_examples(page):
    """Run a page's blocks in one namespace; return doctest's complaints."""
    namespace, complaints = {"__name__": "__main__"}, []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    for code, line in examples(page):
        if re.search(r"(?m)^ *>>>", code):
            test = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), line)
            test.globs = namespace
            runner.run(test, out=complaints.append, clear_globs=False)
        else:
            exec(compile("\n" * line + code, str(page), "exec"), namespace)
    return "".join(complaints)


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ +(.*?) *$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for match in LINK.finditer(re.sub(r"`[^`\n]*`", "", prose(page))):
        link = urlsplit(match[match.lastindex])
        if link.scheme or link.netloc:
            continue
        target = page.parent / unquote(link.path) if link.path else page
        if not target.exists() or (
            link.fragment and target.suffix == ".md" and link.fragment not in anchors(target)
        ):
            broken.append(link.geturl())
    return broken


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def test_the_readme_has_examples():
    assert examples(ROOT / "README.md")


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name_of)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    complaints = run_examples(page)
    assert not complaints, complaints


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_resolve(page):
    assert broken_links(page) == []


def test_wrong_examples_and_broken_links_are_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The odds\n[fine](#the-odds) [gone](#evens) ![felt](felt.png)\n"
        "```python\nways = 6\n```\n```python\n>>> ways\n5\n```\n"
    )
    assert broken_links(page) == ["#evens", "felt.png"]
    assert "Expected:\n    5\nGot:\n    6" in run_examples(page)
    page.write_text("1. A step:\n   ```python\n   1 / 0\n   ```\n")
    with pytest.raises(ZeroDivisionError):
        run_examples(page)
