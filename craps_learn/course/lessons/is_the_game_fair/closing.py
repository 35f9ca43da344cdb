"""What waits until the tree has been worked out, and the words for the code task."""

from ....exact.experiments import game
from ....exact.questions import P
from ...binomial import at_least, observed, tries_to_tell
from ...parts import Figures, Shown, Text
from ...place import Place
from ...words import counted, fraction, percent
from .branches import wins
from .play import GAMES

CODE = """\
def my_game(throw):
    first, last = throw(), None
    while first in [4, 5, 6, 8, 9, 10] and last not in [first, 7]:
        last = throw()
    return first in [7, 11] or last == first"""

CODE_HINTS = (
    "Begin with `first = throw()`. Then `if first in [7, 11]:` can `return True` at once. Deal "
    "with craps in the same way.",
    "Otherwise `first` is the point. `while True:` repeats the lines beneath it until one of "
    "them returns.",
    "Inside the loop, throw once and keep the total in a name. Compare it with `first`, and "
    "then with 7.",
)


def look_back(at: Place) -> Shown:
    """Both guesses beside the truth, and why play alone could not find it."""
    guess, company = at.guess("guess the wins"), at.company("games", games=GAMES)
    won, games = sum(m.wins for m in company.members), sum(m.games for m in company.members)
    six, forwards = P(game.point == 6, given=game.won), P(game.won, given=game.point == 6)
    if abs(guess - wins()) <= 0.02:
        remark = "Your guess was close."
    elif guess < wins():
        remark = "You guessed low. Points are long and memorable, but a natural wins at once."
    else:
        remark = "You guessed high. The come-out favours the shooter, but every point leans away."
    return [
        Figures(
            [
                ("You guessed", percent(guess)),
                (f"{company.label}, in {counted(games, 'game')}", observed(won, games)),
                ("The shooter wins", percent(wins(), 2)),
            ]
        ),
        f"{remark} The truth is so near a half that play could hardly find the gap. To have a "
        "good chance of showing, by play alone, that the shooter wins less than half the time, "
        f"you would need about **{tries_to_tell(wins()):,} games**. A tree did it in five "
        "branches. One player would hardly ever notice the gap. A casino, which sees every game "
        "at every table, can count on it.",
        Text("And the point of 6", "heading"),
        Figures(
            [
                ("You guessed", percent(at.guess("guess the six"))),
                ("Wins that had a point of 6", percent(six)),
                ("Points of 6 that win", percent(forwards)),
            ]
        ),
        "Those last two are easily swapped, and they are far apart. Whenever you meet a "
        "conditional probability, ask: **out of what?**",
    ]


def reply(at: Place) -> str:
    """A good answer to the friend."""
    return (
        "Twenty games are far too few to tell. The tree shows that the shooter wins "
        f"{percent(wins())} of games, and even so {percent(at_least(13, GAMES, wins()), 0)} of "
        f"players win 13 or more out of {GAMES}. You were lucky, and someone in most classes is."
    )


def recap(at: Place) -> str:
    """The lesson in four lines."""
    return (
        f"- The shooter wins **{fraction(wins())}** of games. That is under half, but too close "
        "for an evening's play to tell.\n"
        "- To find a chance in stages, draw a tree. Multiply along each path, and add the paths "
        "that you want.\n"
        "- Branches must be weighted by how often they happen.\n"
        "- The chance of A given B is not the chance of B given A. Bayes' rule gets you from one "
        "to the other."
    )
