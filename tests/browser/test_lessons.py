"""The start page and each lesson, in real JupyterLab."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from axe import violations
from build_lessons import LESSONS
from craps_learn.cards import syllabus
from craps_learn.cards.saving.hand_in import read_hand_in

OPTIONS = {"sidebar": False, "reduced_motion": True}
FORMULAS = {15: 41, 16: 23, 17: 26, 18: 21}


def card(nb, title):
    heading = nb.page.get_by_role("heading", name=title, exact=True, include_hidden=True)
    found = nb.page.locator(".craps-activity").filter(has=heading)
    found.evaluate("card => card.closest('.jp-Cell').scrollIntoView()")
    return found


def enter(card, label, text):
    card.get_by_label(label, exact=True).fill(text)
    card.get_by_label(label, exact=True).press("Enter")


@pytest.mark.jupyter
def test_a_copy_of_the_start_page_works_as_its_first_screen_says(notebook, view_in):
    nb = notebook(LESSONS / syllabus.stock().start.file, run=False, **OPTIONS)
    expect(nb.page.get_by_text("Run All Cells", exact=True)).to_be_in_viewport()
    expect(nb.page.get_by_text("Error displaying widget")).to_have_count(0)
    nb.run_all()
    route = card(nb, "Your way through the course")
    expect(route.get_by_role("link")).to_have_count(len(syllabus.stock().lessons))

    felt = view_in(nb)
    felt.root.evaluate("felt => felt.closest('.jp-Cell').scrollIntoView()")
    felt.spot("pass").press("Enter")
    felt.has_balance("$1,995")
    assert nb.python("print(table.bets)") == "{'pass': 5}"


@pytest.mark.jupyter
def test_work_survives_a_reload_and_a_restart_and_is_handed_in(notebook):
    nb = notebook(LESSONS / "03-race-against-seven.ipynb", **OPTIONS)
    expect(nb.page.get_by_role("heading", level=1)).to_be_in_viewport()
    expect(nb.page.locator(".craps-unloaded")).to_be_hidden()
    header = card(nb, "3. The race against seven")
    enter(header, "Seat or nickname", "<b>seat 14</b>")
    expect(header).to_contain_text("You are <b>seat 14</b>")
    guess = card(nb, "Your guess for the 10")
    guess.get_by_label("Your guess", exact=True).fill("50%")
    expect(guess).to_contain_text("Read as")
    nb.page.wait_for_timeout(700)  # It locks only once that has been in sight for a moment.
    nb.page.keyboard.press("Enter")
    expect(card(nb, "Making a 10")).to_have_attribute("data-status", "open")
    enter(card(nb, "Making a 10"), "Your answer", "0,083")

    for upset in (lambda: None, nb.reload, lambda: (nb.restart_kernel(), nb.run_all())):
        upset()
        feedback = card(nb, "Making a 10").locator(".ca-box")
        expect(feedback).to_contain_text("Not 0,083. That is the chance of a 10 on one roll")

    enter(card(nb, "Making a 10"), "Your answer", "1/3")
    expect(card(nb, "Making a 10")).to_have_attribute("data-status", "done")
    with nb.page.expect_download() as download:
        card(nb, "Your work").get_by_role("button", name="Download my hand-in").click()
    handed = read_hand_in(Path(download.value.path()).read_bytes(), "")
    assert (handed.name, handed.cards["guess the ten"]["guess"]) == ("<b>seat 14</b>", "50%")
    assert handed.cards["make a 10"]["attempts"] == ["0,083", "1/3"]


def faults_in_each_card(nb):
    # JupyterLab does not lay out the cells that are out of sight, and axe would pass them.
    nb.page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    cards = nb.page.locator(".craps-activity")
    expect(cards.locator(".craps-chart:visible:not([data-drawn])")).to_have_count(0)
    expect(cards.filter(has_text="could not be")).to_have_count(0)
    return violations(cards)


@pytest.mark.slow
@pytest.mark.parametrize("listing", syllabus.stock().lessons, ids=lambda listing: listing.name)
@pytest.mark.jupyter
def test_a_lesson_draws_and_is_accessible_both_fresh_and_done(notebook, listing):
    themes = ["light", "dark"][:: 1 if listing.number % 2 else -1]
    nb = notebook(LESSONS / listing.file, theme=themes[0], **OPTIONS)
    cards = nb.page.locator(".craps-activity")
    asked = (LESSONS / listing.file).read_text(encoding="utf-8").count('"me.ask(')
    expect(cards).to_have_count(asked + 1)
    # Dollar signs must stay dollar signs.
    expect(nb.page.locator("mjx-container")).to_have_count(FORMULAS.get(listing.number, 0))
    assert faults_in_each_card(nb) == []

    nb.python("me._controller.opened.work_through()")
    nb.set_theme(themes[1])
    expect(nb.page.locator(".craps-activity[data-status=locked]")).to_have_count(0)
    assert faults_in_each_card(nb) == []
    assert cards.locator(".craps-chart[data-drawn]").count() > 0
