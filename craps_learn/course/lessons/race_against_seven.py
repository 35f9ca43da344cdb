"""Lesson 3: conditional probability as a smaller sample space."""

from fractions import Fraction

from ...engine.faces import ALL_FACES, ways
from ...engine.game import CRAPS
from ...exact.experiments import before, game, roll
from ...exact.questions import P
from ..cards import press
from ..controls import Button, Buttons, Choice, Grid, Square
from ..lesson import Lesson
from ..parts import Light, Row, Shown, Throws, Working, as_typed
from ..place import Place
from ..plots import Axis, Line, Plot, Rule
from ..questions import Mistake, Posed
from ..standing_cards import Finish
from ..typed_forms import CHANCE
from ..words import out_of

lesson = Lesson("race-against-seven")

lesson.prediction(
    "guess the ten",
    "Your guess for the 10",
    "Your point is 10. What is your chance of making it?",
    CHANCE,
    example="1/2",
)
lesson.table("races", "Run some races", {"spots": ["pass"]}, opens=("make a 10",))


@lesson.activity(
    "fade",
    "Rub out what doesn't matter",
    needs=("guess the ten",),
    start={"point": "10"},
    done=lambda at: len(at.cup()) >= 3,
    example=list(press("Throw", 3)),
)
def fade(at: Place) -> Shown:
    point, cup = int(at.state["point"]), at.cup()
    lights: dict[int, Light] = {point: "win", CRAPS.out: "lose"}
    squares = {f: Square(str(sum(f)), lights.get(sum(f), "faded")) for f in ALL_FACES}
    return [
        Choice("point", "Your point", [str(p) for p in CRAPS.points], str(point), style="row"),
        Row(
            [
                [Grid("grid", "The 36 outcomes", squares=squares, enabled=False)],
                [
                    Throws(cup.faces[-1:], len(cup)),
                    Buttons([Button("Throw", cup.throw, main=True)]),
                ],
            ]
        ),
    ]


@lesson.question("make a 10", "Making a 10")
def make_a_ten() -> Posed:
    key = P(before(10, 7))
    return Posed(
        "Your point is 10. What is the chance that you make it?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                "Uses the chance on one roll", P(roll.total == 10), "That is one roll's chance."
            ),
            Mistake("Two endings, so a half each", Fraction(1, 2), "Do they have as many ways?"),
        ],
        hints=[
            "Which squares end the race?",
            f"A 7 comes {out_of(P(roll.total == 7))} of the time.",
        ],
        solution=lambda: [
            f"{ways(10)} squares win, so the chance is {key}.",
            Working(P(roll.total == 10, given=roll.total.isin(7, 10)).explain()),
        ],
    )


@lesson.reveal("look back", "Back to your guess", needs=("guess the ten", "make a 10"))
def look_back(at: Place) -> Shown:
    rolls = range(1, 21)
    sums = [P(game.won & (game.rolls <= n + 1), given=game.point == 10) for n in rolls]
    return [
        f"You said **{as_typed(at.said('guess the ten'))}**.",
        Plot(
            "Won by each roll",
            f"The sums close on {P(before(10, 7))}.",
            Axis("Rolls", "count"),
            Axis("Chance", "share", (0, 1)),
            [
                Line("Exact", rolls, sums, "exact", dots=True),
                Rule("Your guess", y=at.guess("guess the ten"), role="guess"),
            ],
        ),
    ]


lesson.add(Finish())
