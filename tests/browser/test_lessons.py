"""The start page and each lesson, in real JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

from build_lessons import LESSONS

START_PAGE, *ROUTE = sorted(LESSONS.glob("*.ipynb"))


def stored(path, mark):
    """How many widgets of a kind the notebook showed when it was built."""
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return len(re.findall(mark, json.dumps([cell.get("outputs") for cell in cells])))


def bet_and_roll(nb, cell):
    """Play one roll by clicks, and see the dealer and the kernel agree on it."""
    felt = cell.locator(".craps-table")
    expect(cell.locator(".craps-chart[data-drawn]")).to_have_count(1)
    felt.locator('[data-bet="pass"], [data-bet="any seven"]').first.press("Enter")
    # A real throw can be a no-roll.
    while nb.python("print(len(table.history))") == "0":
        call = felt.get_by_role("status").inner_text()
        felt.get_by_role("button", name="Roll", exact=True).click()
        expect(felt.get_by_role("status")).not_to_have_text(call)
        expect(felt).not_to_have_attribute("data-rolling", "true")
    call = nb.python("print(table.history[0].narration)")
    expect(felt.get_by_role("status")).to_contain_text(call.partition(":")[0].partition(".")[0])


def test_the_start_page_works_as_its_first_screen_says(notebook):
    nb = notebook(START_PAGE, run=False, sidebar=False, reduced_motion=True)
    cell = nb.page.locator(".jp-CodeCell")
    expect(nb.page.locator("strong", has_text="hold Shift and press Enter")).to_be_in_viewport()
    expect(cell.locator(".cm-content")).to_be_in_viewport(ratio=1)
    expect(nb.page.get_by_text("Error displaying widget")).to_have_count(0)
    cell.locator(".cm-content").click()
    nb.page.keyboard.press("Shift+Enter")
    expect(cell.locator(".craps-table")).to_be_in_viewport()
    bet_and_roll(nb, cell)


@pytest.mark.parametrize("path", ROUTE, ids=lambda path: path.stem)
def test_a_lesson_runs_draws_and_plays(notebook, path):
    nb = notebook(path, sidebar=False, reduced_motion=True)
    page = nb.page
    page.get_by_role("link", name="Go back to the top").click()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()

    felts = charts = 0
    for cell in page.locator(".jp-CodeCell").all():
        cell.scroll_into_view_if_needed()
        code = cell.locator(".cm-content").inner_text()
        if "cl.beside(" in code:
            expect(cell.locator(".craps-table [data-bet]").first).to_be_visible()
            felts += 1
        if re.search(r"\.chart\(|cl\.plot\(", code):
            expect(cell.locator(".craps-chart[data-drawn]")).to_have_count(1)
            charts += 1
        if "cl.beside(table," in code:
            bet_and_roll(nb, cell)
    assert (felts, charts) == (stored(path, "<Craps table"), stored(path, "<(Live c|C)hart"))
    assert nb.python("print(len(table.history))") == "1"
    # Dollar signs must stay dollar signs, and answers must start hidden.
    expect(page.locator(".jp-MarkdownCell mjx-container")).to_have_count(0)
    expect(page.locator(".jp-MarkdownCell details[open]")).to_have_count(0)
    assert page.locator(".jp-MarkdownCell details").count() >= 4
