"""A long day in JupyterLab: the money stays right, and only the history grows."""

import json
import random

import pytest
from playwright.sync_api import expect

from bench_endurance import (
    FREE_TABLE,
    LESSON,
    LESSON_TABLE,
    PLAIN,
    RERUNS,
    ROLLS,
    WARM_UP,
    click_rolls,
    empty_cell_toolbar,
    rerun,
    weigh,
)

pytestmark = [pytest.mark.jupyter, pytest.mark.slow]

IMPORT = "import craps_learn as cl"
JOURNAL = "import json; print(json.dumps(table._night.journal))"
TOTALS = "print(*(roll.total for roll in table.history))"


@pytest.fixture(autouse=True)
def no_toolbar(lab):
    empty_cell_toolbar(lab)


def balances(totals, cash=2000):
    """The dollars in hand after each roll, for somebody who always has $5 on Pass."""
    point, shown = None, []
    for total in totals:
        if point is None:
            cash += 5 if total in (7, 11) else -5
            point = None if total in (2, 3, 7, 11, 12) else total
        elif total in (point, 7):
            cash += 10 * (total == point)
            point = None
        shown.append(f"${cash:,}")
    return shown


def roll_many(nb, felt):
    """Every roll is seen once with the right money, and leaves little behind. Gives the balance."""
    seen = click_rolls(felt.root, WARM_UP)
    # Seeded dice are shown with a fixed stock of flights, each of which is solved once and kept.
    nb.python(
        "from craps_learn.dice import throw as t\n_ = [*map(t._stock_flight, range(t._STOCK))]"
    )
    start = weigh(nb)
    seen += click_rolls(felt.root, ROLLS - WARM_UP)
    grown = weigh(nb).since(start)
    totals = [roll.total for roll in seen]
    assert nb.python(TOTALS).split() == list(map(str, totals))
    assert [roll.balance for roll in seen] == balances(totals)
    assert grown.widgets == 0
    assert grown.nodes < 500
    assert grown.listeners < 100
    assert grown.page_bytes < 2_000_000 + 6000 * ROLLS
    assert grown.kernel_blocks < 2000 + 40 * ROLLS
    return seen[-1].balance


def test_a_widget_that_anywidget_gave_up_on_still_hears_python(notebook, view_in):
    nb = notebook([IMPORT, "table = cl.Table(); display(table); table.bet('field', 20)"], run=False)
    nb.page.evaluate("""() => {
        const timeout = AbortSignal.timeout;
        AbortSignal.timeout = () => timeout.call(AbortSignal, 0);
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        kernel.anyMessage.connect((_, { msg }) => {
            window.askedAgain ||= msg.content.data?.method === "request_state";
        });
    }""")
    nb.run_all()
    felt = view_in(nb)
    felt.has_balance("$1,980")
    felt.spot("pass").click()
    felt.has_balance("$1,975")
    assert nb.page.evaluate("window.askedAgain")
    nb.errors = [error for error in nb.errors if "Failed to initialize model" not in error]


def test_a_thousand_rolls_with_a_chart(notebook, view_in):
    nb = notebook(
        [IMPORT, "table = cl.Table()\ncl.beside(table, table.chart())"], reduced_motion=True
    )
    roll_many(nb, view_in(nb))
    expect(nb.page.locator(".craps-chart-summary")).to_contain_text(f"After {ROLLS:,} rolls")


def test_a_thousand_rolls_in_a_lesson_outlive_a_restart(notebook, view_in):
    nb = notebook([LESSON, LESSON_TABLE], reduced_motion=True)
    felt = view_in(nb)
    balance = roll_many(nb, felt)
    totals = [int(total) for total in nb.python(TOTALS).split()]

    nb.restart_kernel()
    felt.button("Roll").click()
    felt.says("Run this cell again")
    nb.run_all()
    felt.has_balance(balance)
    more = click_rolls(felt.root, 10)
    assert more[-1].balance == balances([*totals, *(roll.total for roll in more)])[-1]


def test_a_rerun_table_leaves_nothing_and_breaks_nothing(notebook, view_in):
    nb = notebook([IMPORT, "cl.Table(bankroll=300)", FREE_TABLE, PLAIN], reduced_motion=True)
    nb.run_cell(2)
    nb.python("held = table; held.bet('pass', 25)")
    grown = rerun(nb, 2, ".craps-table").since(rerun(nb, 3))
    # One run makes 16 widgets, and a few runs' worth wait to be released together.
    assert grown.widgets < 10 * 16
    assert grown.nodes < 50 * RERUNS  # JupyterLab keeps the shell of a closed widget's view.
    assert grown.page_bytes < 160_000 * RERUNS
    assert grown.kernel_blocks < 400 * RERUNS

    unnamed, latest = view_in(nb, 0), view_in(nb, 1)
    unnamed.spot("pass").click()
    unnamed.has_balance("$295")
    click_rolls(latest.root, 3)
    expect(nb.page.locator(".craps-chart-summary").first).to_contain_text("After 3 rolls")
    nb.python("cl.Table = lambda bankroll: held")
    nb.run_cell(1)
    unnamed.spot("pass").click()
    unnamed.has_balance("$1,970")


def test_a_rerun_card_leaves_nothing(notebook):
    nb = notebook([LESSON, 'me.ask("chance of craps")', PLAIN])
    grown = rerun(nb, 1, ".craps-activity").since(rerun(nb, 2))
    assert grown.widgets == 0
    assert grown.nodes < 10 * RERUNS
    assert grown.page_bytes < 20_000 * RERUNS
    assert grown.kernel_blocks < 100 * RERUNS

    card = nb.page.locator(".craps-activity").last
    card.get_by_role("textbox").fill("4/36")
    card.get_by_role("textbox").press("Enter")
    expect(card).to_have_attribute("data-status", "done")


def test_twenty_widgets_each_keep_their_own_money(notebook, view_in):
    cash = [100 * number for number in range(1, 11)]
    cells = [f"t = cl.Table(bankroll={each})\ncl.beside(t, t.chart('totals'))" for each in cash]
    nb = notebook([IMPORT, *cells], reduced_motion=True)
    expect(nb.page.locator(".craps-chart[data-drawn]")).to_have_count(10)
    endings = []
    for place, each in enumerate(cash):
        seen = click_rolls(view_in(nb, place).root, place + 2)
        endings.append(balances([roll.total for roll in seen], each)[-1])
    expect(nb.page.locator('[data-figure="balance"]')).to_have_text(endings)
    rolls = [f"In {place + 2} rolls" for place in range(10)]
    expect(nb.page.locator(".craps-chart-summary")).to_contain_text(rolls)


def test_frantic_clicking_during_throws_loses_no_chip(notebook, view_in):
    nb = notebook([IMPORT, "table = cl.Table(spots=['pass', 'field'])\ntable"], sidebar=False)
    felt, luck = view_in(nb), random.Random(1)
    felt.root.evaluate("(felt) => felt.scrollIntoView({ block: 'center' })")
    roll, line, field = (
        felt.middle(each) for each in (felt.button("Roll"), felt.spot("pass"), felt.spot("field"))
    )
    clicks = []
    for _ in range(12):
        nb.page.mouse.click(*line)
        nb.page.mouse.click(*roll)
        expect(felt.root).to_have_attribute("data-rolling", "true")
        for spot in luck.choices([roll, roll, field, line], k=8):
            nb.page.mouse.click(*spot)
            clicks.append(spot)
        expect(felt.button("Roll")).to_be_enabled()
    journal = json.loads(nb.python(JOURNAL))
    assert journal.count(["bet", 0, "field", 500]) == clicks.count(field)

    # The journal says what Python took in. The money is tallied here, by the rules as printed.
    cash, point, bets = 2000, None, {"pass": 0, "field": 0}
    for verb, *rest in journal:
        if verb == "bet":
            cash -= rest[2] // 100
            bets[rest[1]] += rest[2] // 100
        elif verb == "roll":
            total = rest[0] + rest[1]
            cash += bets["field"] * {2: 3, 3: 2, 4: 2, 9: 2, 10: 2, 11: 2, 12: 3}.get(total, 0)
            bets["field"] = 0
            if total in ((point, 7) if point else (2, 3, 7, 11, 12)):
                cash += 2 * bets["pass"] * (total in ((point,) if point else (7, 11)))
                point, bets["pass"] = None, 0
            else:
                point = point or total
    felt.has_balance(f"${cash:,}")
    expect(felt.figure("felt")).to_have_text(f"${sum(bets.values()):,}")
