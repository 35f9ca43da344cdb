"""Painting events, and counting their squares."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction

from ....dice.dice import Dice
from ....engine.faces import ALL_FACES, TOTALS, Faces, making, ways
from ....exact.experiments import roll
from ....exact.questions import P
from ...forms import Squares
from ...lit_grid import lit_grid
from ...parts import Row, Sheet, Throws
from ...place import Place
from ...questions import Mistake, Posed, choice
from ...typed_forms import CHANCE, COUNT
from ...words import counted, fraction, out_of

Event = frozenset[Faces]

EQUAL_TOTALS = "Treats the totals as equally likely"
ONE_ORDER = "Counts 5-6 and 6-5 as one outcome"
TWICE_OVER = "Counts the overlap twice"
BOTH_FOR_OR = "Reads “or” as “and”"
ONLY_ONE = "Leaves the overlap out of “or”"
MORE_THAN = "Reads “at least” as “more than”"

ALL = len(ALL_FACES)
HIGH = 10


def paint_a_total(total: int) -> Posed:
    """The warm-up: one diagonal."""
    key = making([total])
    swapped = "Each of your squares has a twin, in which the red and blue faces have swapped."
    return Posed(
        f"Paint the event **“the total is {total}”**: every square on which it happens.",
        Squares(),
        key,
        mistakes=[
            Mistake(ONE_ORDER, _one_order(key), swapped),
            Mistake(ONE_ORDER, {pair[::-1] for pair in _one_order(key)}, swapped),
        ],
        otherwise=_marking(key, {f"with a total of {total}": key}, f"not make {total}"),
        hints=[
            "Take the red faces in turn. For each, is there a blue face that makes up the total?",
            "If the red die goes up by one, the blue die must go down by one.",
        ],
        solution=[
            f"There are **{ways(total)}** ways, and they lie on a diagonal: as red goes up, blue "
            f"comes down. So the chance of {total} is {out_of(P(roll.total == total))}.",
            Throws(sorted(key)),
        ],
    )


def nine() -> Posed:
    """The chance of one total."""
    total = 9
    key, squares = P(roll.total == total), making([total])
    pairs, all_pairs = len(_one_order(squares)), len(_one_order(ALL_FACES))
    return Posed(
        f"What is the chance that two fair dice total **{total}**?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                EQUAL_TOTALS,
                Fraction(1, len(TOTALS)),
                f"There are {len(TOTALS)} totals, but that would work only if each were as easy "
                "to make as the next. Do they all have the same number of squares?",
            ),
            Mistake(
                ONE_ORDER,
                Fraction(pairs, all_pairs),
                f"You have listed {all_pairs} pairs of numbers, as if the dice could not be told "
                "apart. Those are not equally likely: a double has one square, and the rest two.",
            ),
            Mistake(
                ONE_ORDER,
                Fraction(pairs, ALL),
                "The bottom is right. On top, you have each pair of numbers in only one order. "
                "Either die could be the larger.",
            ),
            Mistake(
                "Uses the total as its number of ways",
                Fraction(total, ALL),
                f"The {total} is what the dice add up to. On top goes how many squares do that.",
            ),
        ],
        hints=[
            f"Find every {total} on the grid above.",
            "Put the number of those squares over the number of all the squares.",
        ],
        solution=[
            Row(
                [
                    [lit_grid(("lit", f"Total of {total}", squares))],
                    [
                        f"{ways(total)} of the {ALL} equally likely squares make {total}.",
                        Throws(sorted(squares)),
                        f"So the chance is {out_of(key)} = **{key}**.",
                        "Counting works for every total, so the exact chances have now appeared "
                        "on your charts above, as diamonds.",
                    ],
                ]
            )
        ],
    )


def eleven_or_twelve() -> Posed:
    """Leibniz's slip."""
    times = P(roll.total == 11) / P(roll.total == 12)
    return choice(
        "An 11 needs a five and a six. A 12 needs a six and a six. **How do their chances "
        "compare?**",
        [
            (
                "They are equally likely.",
                Mistake(
                    ONE_ORDER,
                    None,
                    "You are in good company: the great mathematician Leibniz thought so too. "
                    "But which die is the five?",
                ),
            ),
            (f"An 11 is {_times(times)} as likely as a 12.", None),
            (
                f"An 11 is {_times(times + 1)} as likely as a 12.",
                Mistake("Miscounts the squares", None, "Find both totals on the grid, and count."),
            ),
            (
                f"A 12 is {_times(times)} as likely as an 11.",
                Mistake(
                    "Counts a double twice",
                    None,
                    "Swap the faces of a double six, and nothing changes. It is just one square.",
                ),
            ),
        ],
        hints=["Look in the bottom right corner of the grid."],
        solution=[
            "Either die can be the five, so an 11 has two squares.",
            Throws(sorted(making([11]))),
            "A 12 needs both dice to be the six, and that is one square.",
            Throws(sorted(making([12]))),
            f"So the chances are {out_of(P(roll.total == 11))} and {out_of(P(roll.total == 12))}. "
            "Painting both dice white would hide the difference, but it would not remove it.",
        ],
    )


def paint_two_events() -> Posed:
    """A union, by eye."""
    doubles, high = _doubles(), _at_least(HIGH)
    key = doubles | high
    return Posed(
        f"Paint the event **“a double, or a total of at least {HIGH}”**.",
        Squares(),
        key,
        mistakes=[
            Mistake(
                BOTH_FOR_OR,
                doubles & high,
                "Those squares pass both tests. For “or”, passing either one is enough.",
            ),
            Mistake(
                ONLY_ONE,
                doubles ^ high,
                "You left out the squares that pass both tests. In probability, “or” lets them in.",
            ),
            Mistake(
                MORE_THAN,
                doubles | _at_least(HIGH + 1),
                f"“At least {HIGH}” includes {HIGH} itself.",
            ),
        ],
        otherwise=_marking(
            key,
            {"where the dice match": doubles, f"with a total of {HIGH} or more": high - doubles},
            "not pass either test",
        ),
        hints=[
            "Do one event at a time. The doubles run from corner to corner.",
            "The high totals huddle in one corner. Some of them will be painted already.",
        ],
        solution="The doubles make a diagonal, and the high totals fill a corner. Together they "
        "look like an arrow. Notice where the two shapes overlap.",
    )


def double_or_ten() -> Posed:
    """The same union, as a chance."""
    double, high = roll.is_double, roll.total >= HIGH
    key, both = P(double | high), _doubles() & _at_least(HIGH)
    return Posed(
        f"What is the chance of **a double, or a total of at least {HIGH}**?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                TWICE_OVER,
                P(double) + P(high),
                "You added the two events, but some squares belong to both. Could you paint a "
                "square twice?",
            ),
            Mistake(BOTH_FOR_OR, P(double & high), "That is the chance of both at once."),
            Mistake(
                ONLY_ONE,
                P(double ^ high),
                f"Check {HIGH} itself, and the high doubles. They all belong, once each.",
            ),
            Mistake("Counts only one of two events", P(double), "That is just one of the two."),
        ],
        hints=[
            "You have just painted this event.",
            "Count the painted squares, each one once, and compare that with all the squares.",
        ],
        solution=[
            Row(
                [
                    [
                        lit_grid(
                            ("win", "In both events", both),
                            ("lit", "In just one", _doubles() | _at_least(HIGH)),
                        )
                    ],
                    [
                        f"There are {len(_doubles())} doubles and {len(_at_least(HIGH))} high "
                        f"squares. Adding those would count {len(both)} squares twice.",
                        Throws(sorted(both)),
                        f"Take them off once: {out_of(P(double))} + {out_of(P(high))} \u2212 "
                        f"{out_of(P(double & high))} = {out_of(key)} = **{key}**.",
                    ],
                ]
            )
        ],
    )


def how_many(variant: tuple[int, int]) -> Posed:
    """An expected count."""
    total, throws = variant
    chance, each = P(roll.total == total), throws // ALL
    return Posed(
        f"You throw two dice **{throws}** times. On average, how many throws will total "
        f"**{total}**?",
        COUNT,
        throws * chance,
        mistakes=[
            Mistake(
                EQUAL_TOTALS,
                round(throws / len(TOTALS)),
                "That shares the throws equally among the totals. Share them among the squares.",
            ),
            Mistake(
                ONE_ORDER,
                each * len(_one_order(making([total]))),
                "Have you counted each pair of numbers in both orders?",
            ),
            Mistake(
                "Counts one square for a total",
                each,
                f"That is one square's share. How many squares make {total}?",
            ),
        ],
        hints=[
            f"Share {throws} throws equally among all the squares. How many does each get?",
            f"Now collect the shares of all the squares that make {total}.",
        ],
        solution=f"Each square expects {throws} ÷ {ALL} = {each} throws, and {ways(total)} squares "
        f"make {total}. That is **{fraction(throws * chance)}**, or the chance {out_of(chance)} "
        f"times {throws}. It is an average: your own count would usually be a few more or fewer.",
    )


def good_answer(at: Place) -> str:
    """Why the totals are not equally likely."""
    return (
        f"Fair dice make the {ALL} *outcomes* equally likely, not the totals. A total is a group "
        f"of outcomes, and the groups differ in size: {ways(7)} squares make a 7, and only "
        f"{ways(12)} makes a 12."
    )


def paint_a_face(face: int) -> Posed:
    """A row and a column."""
    row = frozenset(pair for pair in ALL_FACES if pair[0] == face)
    column = frozenset(pair[::-1] for pair in row)
    one_die = "That is one die's share. The other die could show it too."
    return Posed(
        f"Paint the event **“at least one die shows a {face}”**.",
        Squares(),
        row | column,
        mistakes=[
            Mistake("Looks at only one die", row, one_die),
            Mistake("Looks at only one die", column, one_die),
            Mistake(ONLY_ONE, row ^ column, "“At least one” is also true when both dice show it."),
        ],
        otherwise=_marking(
            row | column,
            {f"where red shows {face}": row, f"where blue shows {face}": column - row},
            f"not have a {face} on either die",
        ),
        hints=[
            "Ignore the totals in the squares. Look at the dice along the edges.",
            f"Paint where red is {face}, and then where blue is.",
        ],
        solution=f"A row and a column cross at the double, so there are {len(row | column)} "
        f"squares, not {len(row) + len(column)}. The chance is "
        f"**{P((roll.first == face) | (roll.second == face))}**.",
    )


def red_beats_blue() -> Posed:
    """Symmetry, with ties."""
    key = P(roll.first > roll.second)
    higher = [pair for pair in ALL_FACES if pair[0] > pair[1]]
    return Posed(
        "What is the chance that the **red die shows more than the blue**?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                "Forgets the ties",
                P(roll.first > roll.second, given=~roll.is_double),
                "Red and blue do have the same chance. But must one of them be higher?",
            ),
            Mistake(
                "Counts a tie as a win",
                P(roll.first >= roll.second),
                "When the dice match, red does not show more.",
            ),
        ],
        hints=["First set the doubles aside.", "Red is higher in half of what is left."],
        solution=[
            f"Take away the {len(_doubles())} doubles, and red and blue share the rest equally: "
            f"{out_of(key)} = **{key}**.",
            lit_grid(("lit", "Red is higher", higher)),
        ],
    )


def four_sides() -> Posed:
    """A sample space of the learner's own."""
    sides, total = 4, 4
    faces = range(1, sides + 1)
    pairs = [pair for pair in ALL_FACES if max(pair) <= sides]
    hits = [pair for pair in pairs if sum(pair) == total]
    key = P(roll.total == total, dice=Dice(weights=[int(face in faces) for face in range(1, 7)]))
    return Posed(
        f"Some games use dice with just {sides} sides, numbered from 1. You throw two of them. "
        f"What is the chance that they total **{total}**?",
        CHANCE,
        key,
        mistakes=[
            Mistake(
                EQUAL_TOTALS,
                Fraction(1, len(set(map(sum, pairs)))),
                "These totals are not equally likely either. Draw the grid.",
            ),
            Mistake(
                "Keeps the old sample space",
                P(roll.total == total),
                f"These dice do not have {ALL} outcomes. How big is their grid?",
            ),
            Mistake(
                ONE_ORDER,
                Fraction(len(_one_order(hits)), len(_one_order(pairs))),
                "Colour the dice red and blue, and count both orders.",
            ),
        ],
        hints=["Draw a grid with a row and a column for each face.", "Write in the totals."],
        solution=[
            Sheet(
                ["Red + blue", *map(str, faces)],
                [
                    [str(a), *(f"**[{a + b}]**" if (a, b) in hits else str(a + b) for b in faces)]
                    for a in faces
                ],
            ),
            f"{len(hits)} of the {len(pairs)} squares make {total}, so the chance is **{key}**.",
        ],
    )


def _marking(key: Event, kinds: Mapping[str, Event], fault: str) -> Callable[[Event], str]:
    """Words for a painting: which kinds of square it lacks, and one that should not be there."""

    def words(painted: Event) -> str:
        said = [
            f"You are missing {counted(len(squares - painted), 'square')} {kind}."
            for kind, squares in kinds.items()
            if squares - painted
        ]
        if extra := sorted(painted - key):
            red, blue = extra[0]
            said.append(
                f"You have {counted(len(extra), 'square')} that should not be painted: red {red} "
                f"with blue {blue}{', for one,' if len(extra) > 1 else ''} does {fault}. "
                "Click a square again to rub it out."
            )
        return " ".join(said)

    return words


def _one_order(squares: Collection[Faces]) -> Event:
    return frozenset(pair for pair in squares if pair[0] <= pair[1])


def _doubles() -> Event:
    return frozenset(pair for pair in ALL_FACES if pair[0] == pair[1])


def _at_least(least: int) -> Event:
    return making(total for total in TOTALS if total >= least)


def _times(ratio: Fraction) -> str:
    return "twice" if ratio == 2 else f"{fraction(ratio)} times"
