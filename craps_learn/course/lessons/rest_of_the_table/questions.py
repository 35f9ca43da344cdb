"""New bets as old problems, and what a push does."""

from fractions import Fraction

from ....engine.errors import listed
from ....engine.faces import ALL_FACES, TOTALS, making, true_odds, ways
from ....engine.game import CRAPS
from ....engine.payouts import payout_words
from ....exact.experiments import before, game, roll
from ....exact.nets import net
from ....exact.questions import E, P
from ...lit_grid import lit_grid
from ...parts import Row, Sheet
from ...place import Place
from ...questions import Mistake, Posed, choice
from ...typed_forms import CHANCE, DOLLARS, Typed
from ...words import cash, fraction, out_of, percent
from .facts import barred_total, compared, on_first_roll, shape

EQUAL_TOTALS = "Treats the totals as equally likely"
OPPOSITE = "Takes Don't Pass for the exact opposite of Pass"

DONT = "don't pass"
ALL = len(ALL_FACES)
FINE = Typed("chance", figures=3)


def old_problem(number: int) -> Posed:
    """A Don't Come bet is a race, seen from the other side."""
    out = CRAPS.out
    key, deciding = P(before(out, number)), ways(out) + ways(number)
    return Posed(
        f"Your **Don't Come** chip has moved behind the **{number}**. What is the chance that it "
        "wins from here?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                "Settles a Don't bet as if it were Pass",
                1 - key,
                f"That is the chance that the {number} comes first. Which side are you on?",
            ),
            Mistake(
                "Uses the chance on one roll",
                P(roll.total == out),
                "That is the chance of winning on the very next roll. The bet waits for as long "
                "as it takes.",
            ),
            Mistake(
                "Two endings, so a half each",
                Fraction(1, 2),
                "There are two ways for it to end, but do they have as many squares each?",
            ),
        ],
        hints=[
            "Two totals are racing. Which are they, and which one do you want?",
            "Rub out every square that decides nothing. What share of the rest wins for you?",
        ],
        solution=[
            Row(
                [
                    [
                        lit_grid(
                            ("win", "You win", making([out])),
                            ("lose", "You lose", making([number])),
                            rest="faded",
                        )
                    ],
                    [
                        f"It is the race against seven, and you are backing the seven. Of the "
                        f"{deciding} squares that decide it, {ways(out)} win: **{key}**.\n\nYou "
                        "are the favourite now. But to get here, the chip had to survive a first "
                        f"roll on which {len(making(on_first_roll(DONT, 'lost')))} squares lose "
                        f"and only {len(making(on_first_roll(DONT, 'won')))} win."
                    ],
                ]
            )
        ],
    )


def barred() -> Posed:
    """The wins that become pushes."""
    bar, key = barred_total(), compared()[DONT].push
    return Posed(
        f"Without the bar, Don't Pass would win every game that the Pass Line loses. **In what "
        f"share of all games** does barring the {bar} take a win away from it?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                EQUAL_TOTALS,
                Fraction(1, len(TOTALS)),
                f"It is one total of {len(TOTALS)}, but how many squares has it?",
            ),
            Mistake(
                "Bars the wrong total",
                P(roll.total.isin(*CRAPS.craps)),
                f"That is all of craps. A {listed(on_first_roll(DONT, 'won'), 'or')} still wins.",
            ),
            Mistake(
                "Counts a double twice",
                2 * key,
                "A double has only one square. And the win becomes a push, not a loss.",
            ),
            Mistake(
                "Divides by the wrong whole",
                P(roll.total == bar, given=roll.total.isin(*CRAPS.craps)),
                "That is its share of the craps rolls. The question asks about all games.",
            ),
        ],
        hints=[
            "The bar matters only on the come-out, and each game has exactly one of those.",
            f"So how likely is one roll to be a {bar}?",
        ],
        solution=[
            Row(
                [
                    [
                        lit_grid(
                            ("win", "Wins", making(on_first_roll(DONT, "won"))),
                            ("lit", "Pushes", making([bar])),
                            ("lose", "Loses", making(on_first_roll(DONT, "lost"))),
                        )
                    ],
                    [
                        f"This is the come-out roll, as Don't Pass sees it. Every game has one, "
                        f"and {ways(bar)} of its {ALL} squares is barred: **{key}**.\n\nIt looks "
                        "too small to matter. The next question shows whether it does."
                    ],
                ]
            )
        ],
    )


def dont_pass() -> Posed:
    """The complement, less the pushes."""
    line, dont = compared()["pass"], compared()[DONT]
    whole = dont.win.denominator
    return Posed(
        f"The Pass Line wins **{fraction(line.win)}** of its games. What is the chance that a "
        "**Don't Pass** bet wins?",
        FINE,
        dont.win,
        mistakes=[
            Mistake(
                OPPOSITE,
                line.lose,
                "That is how often the Pass Line loses. Does Don't Pass win every one of those "
                "games?",
            ),
            Mistake(
                "Gives the chance of losing",
                dont.lose,
                "That is how often Don't Pass *loses*, since it loses whenever the Pass Line wins.",
            ),
            Mistake(
                "Takes the push from the wrong side",
                line.win - dont.push,
                "The barred games are ones that the Pass Line loses. Start from those.",
            ),
            Mistake(
                "Counts a push as a win",
                line.lose + dont.push,
                "The bar takes wins away from Don't Pass. It does not add any.",
            ),
        ],
        hints=[
            "Start with the chance that the Pass Line loses.",
            "Take away the games in which Don't Pass only pushes. You can type the whole sum.",
        ],
        solution=[
            f"The Pass Line loses 1 \u2212 {fraction(line.win)} = {fraction(line.lose)} of its "
            f"games. Take away the pushes: {fraction(line.lose)} \u2212 {fraction(dont.push)} = "
            f"**{dont.win}**. Here is the same sum in whole games.",
            Sheet(
                [f"In {whole:,} games, on average", "Wins", "Pushes", "Loses"],
                [
                    [
                        shape(bet.name).title,
                        *(fraction(whole * share) for share in (bet.win, bet.push, bet.lose)),
                    ]
                    for bet in (line, dont)
                ],
            ),
        ],
    )


def field() -> Posed:
    """Many totals, and few squares."""
    totals, losers = on_first_roll("field", "won"), on_first_roll("field", "lost")
    key = compared()["field"].win
    doubled = [t for t in totals if E(net("field"), given=roll.total == t) > 1]
    return Posed(
        f"The **Field** wins on {listed(totals, 'or')}. What is the chance that it wins?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                EQUAL_TOTALS,
                Fraction(len(totals), len(TOTALS)),
                "That is just what the felt invites you to think. But which totals have been left "
                "out, and how many ways do they have?",
            ),
            Mistake("Gives the chance of losing", 1 - key, "That is the chance that it loses."),
            Mistake(
                "Counts a bigger payout as a better chance",
                key + P(roll.total.isin(*doubled)),
                f"Did you count the {listed(doubled)} twice? They pay more, but they come no more "
                "often for that.",
            ),
        ],
        hints=[
            "Count squares, not totals.",
            f"It is quicker to count the squares for {listed(losers)}, and see what is left.",
        ],
        solution=[
            Row(
                [
                    [lit_grid(("win", "Wins", making(totals)), ("lose", "Loses", making(losers)))],
                    [
                        f"The winning totals have {' + '.join(str(ways(t)) for t in totals)} = "
                        f"{len(making(totals))} squares, so the chance is {out_of(key)} = "
                        f"**{key}**.\n\nThe Field has the corners of the grid. The house has kept "
                        f"the middle: {len(losers)} totals, with {len(making(losers))} squares."
                    ],
                ]
            )
        ],
    )


def good_answer(at: Place) -> str:
    """Why the other side loses too."""
    dont = compared()[DONT]
    return (
        "Don't Pass loses every game that Pass wins, but it does not win every game that Pass "
        f"loses: a come-out {barred_total()} is only a push. That leaves it winning "
        f"{percent(dont.win)} of its bets and losing {percent(dont.lose)}. A win pays only what a "
        "loss costs, so on average it loses money too."
    )


def pay_a_place_bet(variant: tuple[int, int]) -> Posed:
    """Reading a price."""
    number, stake = variant
    bet = shape(f"place {number}")
    [price] = bet.ratios(CRAPS, None)
    key = E(net(bet.name, stake), given=before(number, CRAPS.out))
    return Posed(
        f"{bet.title} pays **{payout_words(price)}**. A player has **{cash(stake)}** on it, and it "
        "wins. How much profit does the dealer hand over?",
        DOLLARS,
        key,
        mistakes=[
            Mistake(
                "Counts the stake as profit",
                key + stake,
                "That includes the player's own chips, which stay on the felt.",
            ),
            Mistake(
                "Pays the price once, whatever the stake",
                price.numerator,
                f"That is the profit on {cash(price.denominator)}. This player has more at stake.",
            ),
            Mistake(
                "Pays true odds on a Place bet",
                stake * true_odds(number),
                "That would be the fair price for this race. The house pays a little less.",
            ),
        ],
        hints=[
            f"The price means {cash(price.numerator)} of profit for each "
            f"{cash(price.denominator)} staked.",
            f"How many lots of {cash(price.denominator)} are there in {cash(stake)}?",
        ],
        solution=f"{cash(stake)} is {stake // price.denominator} lots of "
        f"{cash(price.denominator)}, and each earns {cash(price.numerator)}: **{cash(key)}**.",
    )


def both_sides() -> Posed:
    """A hedge that can only lose."""
    stake, bar = 5, barred_total()
    behind = P(net("pass", stake) + net(DONT, stake) < 0)
    return choice(
        f"You put {cash(stake)} on the Pass Line **and** {cash(stake)} on Don't Pass, game after "
        "game. What happens to your money?",
        [
            (
                "It never changes, since the bets cancel.",
                Mistake(OPPOSITE, None, f"Settle both bets on a come-out {bar}."),
            ),
            (
                "It goes up and down by turns.",
                Mistake(
                    "Expects opposite bets to win together",
                    None,
                    "To go up, one bet must win while the other does not lose. Can that happen?",
                ),
            ),
            ("It never goes up, and now and then it goes down.", None),
            (
                "It never goes down, and now and then it goes up.",
                Mistake(
                    "Counts a push as a win", None, "When one bet pushes, what does the other do?"
                ),
            ),
        ],
        hints=["Is there any roll on which the two bets do not cancel?"],
        solution=f"The bets cancel in every game but one kind. On a come-out {bar}, Pass loses and "
        f"Don't Pass only pushes. So you lose {cash(stake)} in {fraction(behind)} of your games, "
        "and can never win it back.",
    )


def without_pushes() -> Posed:
    """A chance among the decided bets."""
    dont, profit = compared()[DONT], net(DONT)
    key, whole = P(profit > 0, given=profit != 0), dont.win.denominator
    return Posed(
        "Some books ignore pushes. **Of the Don't Pass bets that win or lose,** what share win?",
        FINE,
        key,
        mistakes=[
            Mistake(
                "Ignores what is known",
                dont.win,
                "That is out of all bets, pushes included. The whole has become smaller.",
            ),
            Mistake(
                OPPOSITE,
                P(game.lost),
                "The pushes are left out altogether. They do not turn back into wins.",
            ),
        ],
        hints=[
            "Rub out the pushes, as you would the squares that decide nothing in a race.",
            "Divide the chance of a win by the chance of a win or a loss.",
        ],
        solution=f"In {whole:,} games, {fraction(whole * dont.win)} win and "
        f"{fraction(whole * dont.lose)} lose, on average. So the share is **{key}**: closer to a "
        "half, but still short of it.",
    )
