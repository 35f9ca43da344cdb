"""No stray key, double click or hasty entry destroys anything."""

import pytest
from playwright.sync_api import expect

LESSON = "import craps_learn as cl\nme = cl.start('race-against-seven')"
STRAY_KEYS = ("r", "m", "d", "d", "x", "Escape", "a", "Shift+Enter", "Control+Enter", "Alt+Enter")


@pytest.mark.jupyter
def test_no_key_in_any_widget_reaches_jupyterlab(shared_notebook):
    nb, page = shared_notebook, shared_notebook.page
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(
        """() => {
        window.leaked = [];
        document.addEventListener("keydown", (event) => leaked.push(event.key));
    }"""
    )
    nb.python(f"{LESSON}\nt = cl.Table(seed=1); t.keep_rolling(5)")

    def press_keys(where):
        for key in STRAY_KEYS:
            page.keyboard.press(key)
        assert page.evaluate("leaked.splice(0)") == [], where

    for widget, parts in {
        "cl.beside(t, t.chart())": [".craps-chart[data-drawn] .nsewdrag", ".cl-dealer"],
        "me.ask('hard 8')": [".craps-activity p"],
        "cl.StrategyLab(nights=20)": [".craps-lab-figures"],
        "cl.PoolBox()": [".craps-pool-examples"],
    }.items():
        nb.python(f"make = lambda: {widget}")
        nb.run_cell(1)
        page.evaluate("leaked.length = 0")
        for part in parts:
            page.locator(part).first.click(force=True)
            press_keys(part)
        if "beside" in widget:
            page.locator(".jp-InputPrompt").last.click()
            box = page.locator(".craps-table-host").bounding_box()
            page.mouse.click(box["x"] + box["width"] + 4, box["y"] + 200, delay=20)
            expect(page.locator(".craps-beside:focus-within")).to_have_count(1)
            press_keys("the gap beside the felt")
            page.get_by_role("button", name="Projector").first.click()
            press_keys("the projector")
    assert page.locator(".jp-Notebook .jp-CodeCell").count() == 2


def test_a_double_click_never_cashes_out(felt_of):
    for seats in (1, 3):
        felt = felt_of(f"players={seats}")
        felt.spot("pass").dblclick()
        felt.has_balance("$1,990")
        felt.button("Cash out").dblclick()
        felt.says("Press Cash out again")
        assert felt.nb.python("print(table.ended, table.bets)") == "None {'pass': 10}"
        felt.button("Undo").click()
        for _ in range(3):  # A key that is held down.
            felt.button("Cash out").focus()
            felt.page.keyboard.down("Enter")
        felt.page.keyboard.up("Enter")
        assert felt.nb.python("print(table.ended)") == "None"
        felt.page.keyboard.press("Enter")
        expect(felt.root.locator(".cl-card")).to_contain_text("No bet was decided tonight")


def test_a_double_click_never_shows_the_solution(notebook):
    page = notebook([LESSON, "me.ask('hard 8')"]).page
    confirm = page.get_by_role("button", name="go without the mark")
    asks = page.get_by_role("button", name="Show the solution").bounding_box()
    x, y = asks["x"] + 20, asks["y"] + 10
    page.mouse.click(x, y)
    # Wherever the layout puts the new button, have it come up under the pointer.
    assert confirm.evaluate(
        """(button, [x, y]) => {
        const { left, top } = button.getBoundingClientRect();
        button.style.translate = `${x - left - 20}px ${y - top - 10}px`;
        return button.contains(document.elementFromPoint(x, y));
    }""",
        [x, y],
    )
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator(".craps-activity")).to_have_attribute("data-busy", "false")
    expect(confirm).to_be_visible()
    confirm.click()
    expect(confirm).to_be_hidden()


@pytest.mark.parametrize("key", ["Enter", "PageDown"])
def test_real_dice_typed_during_a_throw_are_all_rolled(felt_of, key):
    felt = felt_of("'full_table', dice='real'", animated=True)
    (felt.button("Projector") if key == "PageDown" else felt.status).click()
    pairs = [(1, 2), (3, 4), (5, 6), (6, 6), (2, 1), (4, 4)]
    for number, pair in enumerate(pairs):
        for press in (*map(str, pair), key):
            felt.page.keyboard.press(press)
        if number == 2:
            expect(felt.root).to_have_attribute("data-rolling", "true")
    felt.says("4 and 4 make 8")
    assert felt.nb.python("print([roll.dice for roll in table.history])") == str(pairs)
    felt.page.keyboard.press("Escape")


def test_a_right_click_takes_down_the_chip_under_the_pointer(felt_of):
    felt = felt_of("'full_table'")
    felt.nb.python("table.bet('place 8', 30); table.bet('buy 8', 80)")
    top = felt.chips("buy 8").locator("circle").last.bounding_box()
    assert top["y"] + 3 < felt.spot("buy 8").bounding_box()["y"], "it overhangs Place 8"
    felt.page.mouse.click(top["x"] + top["width"] / 2, top["y"] + 3, button="right")
    felt.says("comes down")
    assert felt.nb.python("print(table.bets)") == "{'place 8': 30}"


def test_a_card_opens_at_its_top_and_a_long_name_is_whole(felt_of):
    name = "Grandma's lucky doubles before any seven"
    felt = felt_of(f"cl.Rules('full_table', extra_bets=[cl.Bet({name!r}, wins=7, pays='4 to 1')])")
    expect(felt.printing(name)).to_contain_text(name)
    felt.page.set_viewport_size({"width": 640, "height": 768})
    card = felt.root.locator(".cl-card")
    felt.button("Help").click()
    assert card.evaluate("card => { card.scrollTop = 99; return card.scrollTop; }") > 0
    felt.button("List").click()
    assert card.evaluate("card => [card.scrollTop, card.scrollHeight > card.clientHeight]") == [
        0,
        True,
    ]


def test_a_clicker_works_a_projected_question_and_a_cards_felt(notebook):
    guessed = (
        f"{LESSON}\nme.predict('guess the ten', '1/2'); me.predict('guess the wait', 'better')"
    )
    nb = notebook([guessed, "me.ask('hard 8')", "me.ask('feel the race')"], reduced_motion=True)
    page, screen = nb.page, nb.page.locator(".craps-projector")
    page.evaluate("addEventListener('keydown', (event) => { window.lastKey = event; }, true)")
    page.get_by_role("button", name="Projector").first.click()
    box = screen.get_by_role("textbox")
    box.press_sequentially("about .5")
    page.keyboard.press("F5")
    assert page.evaluate("lastKey.defaultPrevented"), "F5 would reload the page"
    page.keyboard.press("b")
    expect(screen).to_contain_text("go without the mark")
    expect(box).to_have_value("about .5")
    page.keyboard.press("Escape")
    expect(screen).to_have_count(0)

    page.locator(".craps-activity").last.locator(".craps-project").first.click()
    expect(screen.locator(".craps-table")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(screen.locator(".cl-dealer")).to_contain_text("make")
    page.keyboard.press("F5")
    expect(screen.get_by_role("button", name="Pause")).to_be_visible()
    page.keyboard.press("Escape")
    expect(screen).to_have_count(0)
    rolls = "print(len(me.table('races').history))"
    before = nb.python(rolls)
    page.wait_for_timeout(1800)
    assert nb.python(rolls) == before
