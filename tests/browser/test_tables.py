"""Each preset's felt, the panels, the seats and real dice."""

import pytest
from playwright.sync_api import expect

# Rules, the dice, each click on a spot ("" is Roll), and the balance that follows.
NIGHTS = [
    ("'new_jersey'", [3], ["don't pass", "three", ""], "$2,080"),
    ("'classic'", [6, 6], ["pass", "", "pass", "place 6", ""], "$2,006"),
    ("'full_table'", [4, 4], ["", "buy 4", "lay 10", "big 6", "horn", ""], "$1,974"),
    ("'crapless'", [12, 12], ["pass", "", "pass odds", "place 12", ""], "$2,020"),
    ("'street'", [12], ["shooter", "fader", "fader", ""], "$2,001"),
    ("cl.Rules('hazard', main=5)", [7, 7], ["caster", "", "caster odds", ""], "$2,005.67"),
]


@pytest.mark.parametrize(("rules", "dice", "clicks", "balance"), NIGHTS)
def test_betting_and_settling(felt_of, rules, dice, clicks, balance):
    felt = felt_of(f"{rules}, dice={dice}")
    for name in clicks:
        (felt.spot(name) if name else felt.button("Roll")).click()
        expect(felt.button("Roll")).to_be_enabled()
    felt.has_balance(balance)


EVERY_EXTRA = (
    "cl.Rules('full_table', extra_bets=['put', 'place to lose', 'horn high', 'world', "
    "*(cl.Bet(f'mine {n}', wins=n, pays='4 to 1') for n in range(2, 13))])"
)


@pytest.mark.parametrize("rules", [*(night[0] for night in NIGHTS), EVERY_EXTRA])
def test_every_bet_has_a_spot_that_nothing_covers(felt_of, rules):
    felt = felt_of(rules)
    uncovered = """root => [...root.querySelectorAll("[data-bet]")].filter((spot) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return width >= 24 && spot.contains(top);
    }).map((spot) => spot.dataset.bet)"""
    felt.root.scroll_into_view_if_needed()
    found = set(felt.root.evaluate(uncovered))
    for tab in felt.root.locator("[data-tab]").all():
        tab.click()
        found |= set(felt.root.evaluate(uncovered))
    # Odds on a number appear only behind a flat bet there.
    wanted = felt.nb.python("print('|'.join(b for b in table.rules.bets if 'odds ' not in b))")
    assert found == set(wanted.split("|"))


def test_side_bets_open_in_a_panel_and_show_their_progress(felt_of):
    felt = felt_of("'full_table', dice=[2, 3, 4, 5, 6]")
    expect(felt.spot("all small")).to_be_hidden()
    felt.button("Side bets").click()
    felt.spot("all small").click()
    expect(felt.root.locator(".cl-tip")).to_contain_text("5.13%")
    felt.roll("make 2")
    felt.roll("make 3")
    expect(felt.printing("all small").locator(".cl-reached")).to_have_text(["2", "3"])
    felt.button("Side bets").click()
    expect(felt.root.locator(".cl-pieces")).to_contain_text("All Small: 2/5")
    for total in (4, 5, 6):
        felt.roll(f"make {total}")
    felt.has_balance("$2,035")


def test_seats_keep_their_own_chips_and_names_stay_text(felt_of):
    felt = felt_of("players=['=1+1', '<b>', 'West'], dice=[4, 7]")
    felt.spot("pass").click()
    felt.root.get_by_role("button", name="<b> $2,000").click()
    felt.spot("don't pass").click()
    felt.roll("The point is 4.")
    felt.roll("<b> wins $5. =1+1 loses $5. <b> has the dice.")
    felt.has_balance("$2,005")
    felt.button("Pass dice").click()
    expect(felt.button("3 West $2,000 has the dice")).to_be_visible()
    expect(felt.button("1 =1+1 $1,995 -$5")).to_be_visible()
    felt.says("West has the dice. Press that name")
    felt.button("Cash out").click()
    felt.says("ends the night for all 3 players")
    assert felt.nb.python("print(table.ended)") == "None"
    felt.button("Cash out").click()
    expect(felt.root.locator(".cl-card")).to_contain_text("<b>")


def test_an_invented_bet_has_a_spot(felt_of):
    bet = "cl.Bet('<i>doubles', wins=cl.roll.is_double, pays='9 to 2')"
    felt = felt_of(f"cl.Rules(extra_bets=[{bet}], line_bet_to_shoot=False), dice=[(2, 2)]")
    felt.spot("<i>doubles").click()
    expect(felt.root.locator(".cl-tip")).to_contain_text("8.33%")
    felt.roll("You win $22.50 on <i>doubles.")


def test_real_dice_are_entered_by_button_or_key(felt_of):
    felt = felt_of("dice='real'")
    felt.spot("pass").click()
    felt.roll("Enter both faces")
    felt.button("First die 6").click()
    felt.button("Second die 4").click()
    felt.roll("6 and 4 make 10")
    felt.spot("field").focus()
    for key in ("1", "Backspace", "5", "5", "Enter"):
        felt.page.keyboard.press(key)
    felt.has_balance("$2,005")


def test_loaded_dice_are_declared_unless_hidden(felt_of):
    loaded = "dice=cl.Dice(weights=[1, 1, 1, 1, 1, 2])"
    expect(felt_of(loaded).root).to_contain_text("Loaded dice")
    felt = felt_of(f"{loaded}, hide='dice'")
    expect(felt.root).to_contain_text("Mystery dice")
    assert "244/495" in felt.spot("pass").get_attribute("aria-label")
