"""Solves an absorbing Markov chain exactly."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

S = TypeVar("S", bound=Hashable)


class NeverEnds(Exception):
    """The chain can reach states that it never leaves."""


def expected_visits(start: S, step: Callable[[S], Mapping[S, Fraction]]) -> dict[S, Fraction]:
    """How often, on average, the chain stands in each state before it ends.

    `step` gives the chance of each next state; what is missing from 1 is the chance of ending.
    Any mean is then a sum over states of visits times the mean gain of one step from there.
    """
    moves: dict[S, Mapping[S, Fraction]] = {}
    waiting = [start]
    while waiting:
        state = waiting.pop()
        if state not in moves:
            moves[state] = step(state)
            waiting.extend(moves[state])

    arrivals: dict[S, Fraction] = defaultdict(Fraction, {start: Fraction(1)})
    visits: dict[S, Fraction] = {}
    for loop in reversed(list(_loops(start, moves))):
        visits.update(_solve_loop(loop, moves, arrivals))
        for state in loop:
            for target, chance in moves[state].items():
                if target not in visits:
                    arrivals[target] += visits[state] * chance
    return visits


def _solve_loop(
    loop: list[S], moves: Mapping[S, Mapping[S, Fraction]], arrivals: Mapping[S, Fraction]
) -> dict[S, Fraction]:
    """Solve visits = arrivals + visits x moves within one loop, by Gauss-Jordan elimination."""
    rows = [
        [int(source == target) - moves[source].get(target, Fraction(0)) for source in loop]
        + [arrivals[target]]
        for target in loop
    ]
    for index in range(len(loop)):
        # The diagonal of such a matrix can only vanish when the loop has no way out.
        pivot = rows[index][index]
        if not pivot:
            raise NeverEnds
        top = rows[index] = [value / pivot for value in rows[index]]
        for other, row in enumerate(rows):
            if other != index and (factor := row[index]):
                rows[other] = [a - factor * b if b else a for a, b in zip(row, top, strict=True)]
    return {state: row[-1] for state, row in zip(loop, rows, strict=True)}


def _loops(start: S, moves: Mapping[S, Mapping[S, Fraction]]) -> Iterator[list[S]]:
    """The strongly connected components, each after all that it leads to (Tarjan's method)."""
    order = {start: 0}
    lowest = {start: 0}
    unfinished = [start]
    done: set[S] = set()
    path = [(start, iter(moves[start]), 0)]
    while path:
        state, targets, depth = path[-1]
        for target in targets:
            if target not in order:
                order[target] = lowest[target] = len(order)
                path.append((target, iter(moves[target]), len(unfinished)))
                unfinished.append(target)
                break
            if target not in done:
                lowest[state] = min(lowest[state], order[target])
        else:
            path.pop()
            if lowest[state] == order[state]:
                loop = unfinished[depth:]
                del unfinished[depth:]
                done.update(loop)
                yield loop
            else:
                parent = path[-1][0]
                lowest[parent] = min(lowest[parent], lowest[state])
