"""Random questions, dice and rules, against brute force and icepool.

The rules are typed out again here, so that nothing expected comes from the package.
"""

import operator
import random
import sys
from collections import Counter
from fractions import Fraction as F
from itertools import product
from math import lcm
from types import SimpleNamespace

import pytest

import craps_learn as cl
from craps_learn import E, P, distribution, game, hand, net, roll

# The first rolls that win and lose, and the total that ends a point badly.
GAMES = [
    (cl.Rules("new_jersey"), (7, 11), (2, 3, 12), 7),
    (cl.Rules("crapless"), (7,), (), 7),
    (cl.Rules("street"), (7, 11), (2, 3, 12), 7),
    (cl.Rules("hazard", main=6), (6, 12), (2, 3, 11), 6),
    (cl.Rules("hazard", main=9), (9,), (2, 3, 11, 12), 9),
]
COMPARISONS = [operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt]
NEGLIGIBLE = 1e-22


def loaded(rng):
    """Some dice, with the chance of each pair of faces and of each total."""
    weights = [[rng.randint(1, 3) for _ in range(6)] for _ in range(2)]
    pairs = {
        (a + 1, b + 1): F(weights[0][a] * weights[1][b], sum(weights[0]) * sum(weights[1]))
        for a, b in product(range(6), repeat=2)
    }
    totals = Counter()
    for faces, chance in pairs.items():
        totals[sum(faces)] += chance
    return cl.Dice(weights), pairs, totals


def random_number(rng, names, depth):
    """A function that works alike on `game` itself and on one game that has been played."""
    if depth == 0:
        return operator.attrgetter(rng.choice(names))
    a, b = (random_number(rng, names, rng.randrange(depth)) for _ in range(2))
    event, k = random_event(rng, names, depth - 1), rng.randint(2, 4)
    return rng.choice(
        [
            lambda x: a(x) + b(x),
            lambda x: k * a(x) - b(x),
            lambda x: a(x) * b(x),
            lambda x: a(x) % k,
            lambda x: a(x) // k,
            lambda x: abs(a(x) - 2 * k),
            lambda x: (a(x) - k) ** 2,
            lambda x: event(x) * a(x) + 1,
        ]
    )


def random_event(rng, names, depth):
    a, compare, k = random_number(rng, names, depth), rng.choice(COMPARISONS), rng.randint(0, 9)
    if depth and rng.random() < 0.5:
        other = random_event(rng, names, depth - 1)
        join = rng.choice([operator.and_, operator.or_, operator.xor])
        return lambda x: join(compare(a(x), k), other(x))
    return lambda x: compare(a(x), k)


def agree(rng, experiment, names, outcomes, questions, **setting):
    """Put random questions both ways, and return how many had an exact answer."""
    answered = 0
    for _ in range(questions):
        number = random_number(rng, names, rng.randint(0, 2))
        event, given = random_event(rng, names, 1), random_event(rng, names, rng.randint(0, 1))
        kept = [(outcome, chance) for outcome, chance in outcomes if given(outcome)]
        whole = sum(chance for _, chance in kept)
        if whole < 1e-6:
            continue
        values = Counter()
        for outcome, chance in kept:
            values[number(outcome)] += chance / whole
        options = {"given": given(experiment), **setting}
        try:
            chance, mean = P(event(experiment), **options), E(number(experiment), **options)
            likeliest = max(values, key=values.get)
            share = P(number(experiment) == likeliest, **options)
        except cl.CrapsError as refusal:
            assert "cannot be solved exactly" in str(refusal)
            continue
        answered += 1
        expected = [
            sum(chance for outcome, chance in kept if event(outcome)) / whole,
            sum(value * chance for value, chance in values.items()),
            values[likeliest],
        ]
        assert [float(chance), float(mean), float(share)] == pytest.approx(
            expected, rel=1e-7, abs=1e-9
        ), (event(experiment), number(experiment), options)
    return answered


def every_game(totals, naturals, craps, out):
    for first, chance in totals.items():
        if first in naturals + craps:
            yield SimpleNamespace(won=first in naturals, come_out=first, rolls=1), float(chance)
            continue
        going, rolls = float(chance), 2
        while going > NEGLIGIBLE:
            for last in (first, out):
                played = SimpleNamespace(won=last == first, come_out=first, rolls=rolls)
                yield played, going * totals[last]
            going, rolls = going * (1 - totals[first] - totals[out]), rolls + 1


def every_hand(totals, deciders):
    chances = {total: float(chance) for total, chance in totals.items()}
    going, rolls = {(None, 0): 1.0}, 0
    while going:
        rolls += 1
        following, ended = Counter(), Counter()
        for (point, made), chance in going.items():
            if point is None:
                for total, share in chances.items():
                    following[None if total in deciders else total, made] += chance * share
            else:
                ended[made] += chance * chances[7]
                following[None, made + 1] += chance * chances[point]
                following[point, made] += chance * (1 - chances[7] - chances[point])
        for made, chance in ended.items():
            yield SimpleNamespace(rolls=rolls, points_made=made), chance
        going = {state: chance for state, chance in following.items() if chance > NEGLIGIBLE}


@pytest.mark.parametrize("seed", range(4))
def test_rolls_against_brute_force(seed):
    rng = random.Random(seed)
    dice, pairs, _ = loaded(rng)
    outcomes = [
        (SimpleNamespace(first=a, second=b, total=a + b, is_double=a == b), float(chance))
        for (a, b), chance in pairs.items()
    ]
    assert agree(rng, roll, list(vars(outcomes[0][0])), outcomes, 20, dice=dice) >= 10


@pytest.mark.parametrize("seed", range(10))
def test_games_against_brute_force(seed):
    rng = random.Random(seed)
    dice, _, totals = loaded(rng)
    rules, *course = GAMES[seed % len(GAMES)]
    outcomes = list(every_game(totals, *course))
    names = ["won", "come_out", "rolls", "rolls"]
    assert agree(rng, game, names, outcomes, 10, dice=dice, rules=rules) >= 5


@pytest.mark.parametrize("seed", range(3))
def test_hands_against_brute_force(seed):
    rng = random.Random(seed)
    dice, _, totals = loaded(rng)
    rules, naturals, craps, _ = GAMES[seed]
    outcomes = list(every_hand(totals, naturals + craps))
    assert agree(rng, hand, ["rolls", "points_made"], outcomes, 6, dice=dice, rules=rules) >= 2


def test_two_counts_against_each_other():
    dice, _, totals = loaded(random.Random(9))
    outcomes = list(every_hand(totals, (2, 3, 7, 11, 12)))
    for quantity in (
        lambda h: h.rolls - h.points_made == 6,
        lambda h: 2 * h.points_made + 5 > h.rolls,
        lambda h: (h.rolls - 2 * h.points_made <= 4) * h.rolls * h.points_made,
        lambda h: (h.rolls < 15) * h.points_made / h.rolls,
        lambda h: (h.points_made == 2) & (h.rolls > 5 * h.points_made),
        lambda h: h.rolls * h.points_made > 20,
        lambda h: (h.rolls - h.points_made) % 3,
        lambda h: 0.5**h.rolls * 2**h.points_made,
    ):
        expected = sum(quantity(outcome) * chance for outcome, chance in outcomes)
        assert float(E(quantity(hand), dice=dice)) == pytest.approx(expected), quantity(hand)

    others = Counter()
    for outcome, chance in outcomes:
        others[outcome.rolls - outcome.points_made] += chance
    exact = distribution(hand.rolls - hand.points_made, dice=dice)
    assert [float(exact[n]) for n in range(12)] == pytest.approx([others[n] for n in range(12)])
    assert exact.mode == max(others, key=others.get)


@pytest.mark.skipif(sys.version_info < (3, 11), reason="icepool 2.1 cannot be imported on 3.10")
@pytest.mark.parametrize("seed", range(5))
def test_games_and_hands_against_icepool(seed):
    import icepool

    dice, _, totals = loaded(random.Random(seed))
    rules, naturals, craps, out = GAMES[seed]
    scale = lcm(*(chance.denominator for chance in totals.values()))
    pair = icepool.Die({total: int(chance * scale) for total, chance in totals.items()})
    most_lost = 3 if rules.preset == "hazard" else None

    def step(state, total):
        point, lost = state
        if point == -1 or (point and total not in (point, out)):
            return state
        if not point and total not in naturals + craps:
            return total, lost
        if total in ((point,) if point else naturals):
            return 0, 0
        if most_lost:
            return (-1, 0) if lost + 1 == most_lost else (0, lost + 1)
        return (-1, 0) if point else (0, 0)

    def won(first):
        if first in naturals + craps:
            return first in naturals
        return pair.reroll(lambda total: total not in (first, out), depth="inf") == first

    length = icepool.Die([(0, 0)]).mean_time_to_absorb(step, pair, star=False)
    assert F(E(hand.rolls, rules=rules, dice=dice)) == length
    assert F(P(game.won, rules=rules, dice=dice)) == pair.map(won).probability(True)


@pytest.mark.parametrize("seed", range(6))
def test_a_line_bet_with_odds_against_brute_force(seed):
    rng = random.Random(seed)
    dice, _, totals = loaded(rng)
    stake, times, bar = rng.randint(5, 40), rng.randint(1, 9), rng.choice([2, 12])
    rounding = rng.choice(["nearest_cent", "down_to_dollar"])
    rules = cl.Rules(max_odds=times, bar=bar, rounding=rounding)

    def paid(dollars):
        return (
            int(dollars) if rounding == "down_to_dollar" else F(int(dollars * 100 + F(1, 2)), 100)
        )

    both = Counter()
    for first, chance in totals.items():
        if first in (2, 3, 7, 11, 12):
            do = stake if first in (7, 11) else -stake
            both[do + (0 if first == bar else -do)] += chance
            continue
        made = totals[first] / (totals[first] + totals[7])
        win = stake + paid(stake * times * F(6, 6 - abs(7 - first)))
        both[win - stake] += chance * made
        both[-stake * times] += chance * (1 - made)
    hedged = net("pass", stake, odds="max") + net("don't pass", stake)
    assert dict(distribution(hedged, rules=rules, dice=dice)) == both
