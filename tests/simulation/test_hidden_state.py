"""A strategy that hides state must come out right, and an honest one must stay fast."""

import copy
import dataclasses
import dis
import enum
import functools
import itertools
import math
import random
import time
import types
from collections import Counter, defaultdict, deque
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

import craps_learn as cl
from craps_learn.simulation import simulating
from craps_learn.simulation.compiler import machine
from craps_learn.simulation.compiler.inspection import opcodes

# With these dice every roll is a 12, so each Field bet wins twice its stake.
TWELVES = {"dice": cl.Dice([0, 0, 0, 0, 0, 1]), "rolls": 4, "seed": 1}


def from_source(source):
    space = {"np": np, "functools": functools, "itertools": itertools, "types": types}
    exec(source, space)
    return space["play"]


COUNTERS = {
    "record": (
        "box = np.zeros(1, [('n', int)])[0]\ndef tick():\n box['n'] += 1\n return int(box['n'])"
    ),
    "frompyfunc": (
        "seen = []\nup = np.frompyfunc(lambda _: seen.append(0) or len(seen), 1, 1)\n"
        "tick = lambda: up(0)"
    ),
    "behind a view": (
        "view = np.zeros(2, int)[1:]\ndef tick():\n view.base[0] += 1\n return int(view.base[0])"
    ),
    "slice": "box = slice([])\ndef tick():\n box.stop.append(0)\n return len(box.stop)",
    "global": "n = 0\ndef tick():\n global n\n n += 1\n return n",
    "nonlocal": (
        "def make():\n n = 0\n def tick():\n  nonlocal n\n  n += 1\n  return n\n return tick\n"
        "tick = make()"
    ),
    "list": "seen = []\ndef tick():\n seen.append(0)\n return len(seen)",
    "set": "seen = set()\ndef tick():\n seen.add(len(seen))\n return len(seen)",
    "nested": "box = ({'n': [0]},)\ndef tick():\n box[0]['n'][0] += 1\n return box[0]['n'][0]",
    "default": "def tick(seen=[]):\n seen.append(0)\n return len(seen)",
    "keyword default": "def tick(*, seen=[]):\n seen.append(0)\n return len(seen)",
    "function attribute": "def tick():\n tick.n = getattr(tick, 'n', 0) + 1\n return tick.n",
    "object": "class C:\n n = 0\n def __call__(s):\n  s.n += 1\n  return s.n\ntick = C()",
    "class": "class C:\n n = 0\ndef tick():\n C.n += 1\n return C.n",
    "slots": (
        "class C:\n __slots__ = ('n',)\n def up(s):\n  s.n += 1\n  return s.n\n"
        "c = C()\nc.n = 0\ntick = c.up"
    ),
    "property": (
        "seen = []\nclass C:\n @property\n def n(s):\n  seen.append(0)\n  return len(seen)\n"
        "c = C()\ntick = lambda: c.n"
    ),
    "ready strategy": (
        "import craps_learn as cl\nbox = cl.strategies.inside(5)\nbox.n = 0\n"
        "def tick():\n box.n += 1\n return box.n"
    ),
    "namespace": "box = types.SimpleNamespace(n=0)\ndef tick():\n box.n += 1\n return box.n",
    "module": "box = types.ModuleType('box')\nbox.n = 0\ndef tick():\n box.n += 1\n return box.n",
    "module's dict": (
        "box = types.ModuleType('box')\nbox.n = 0\n"
        "def tick():\n box.__dict__['n'] += 1\n return box.__dict__['n']"
    ),
    "partial": "def up(box):\n box.append(0)\n return len(box)\ntick = functools.partial(up, [])",
    "iterator": "numbers = itertools.count(1)\ntick = lambda: next(numbers)",
    "generator": "tick = (n for n in range(1, 99)).__next__",
    "bound pop": "tick = list(range(99, 0, -1)).pop",
    "array": "box = np.zeros(1, int)\ndef tick():\n box[0] += 1\n return int(box[0])",
    "cached box": (
        "@functools.cache\ndef b():\n return []\ndef tick():\n b().append(0)\n return len(b())"
    ),
    "globals()": "n = 0\ndef tick():\n globals()['n'] += 1\n return n",
    "back door": "n = 0\ndef tick():\n tick.__globals__['n'] += 1\n return n",
    "decorator": (
        "def counted(f):\n calls = []\n @functools.wraps(f)\n def g():\n  calls.append(0)\n"
        "  return f(calls)\n return g\ntick = counted(len)"
    ),
}


@pytest.mark.parametrize("counter", COUNTERS.values(), ids=COUNTERS)
def test_state_kept_outside_runs_on_from_night_to_night(counter):
    source = f"{counter}\ndef play(table):\n table.bet('field', 4 + tick())"
    nights = cl.simulate(from_source(source), 3, **TWELVES)
    assert nights.net.tolist() == [2 * sum(range(first, first + 4)) for first in (5, 9, 13)]
    assert nights.engine == "plain"
    with pytest.raises(cl.CrapsError, match="cannot be solved") as refusal:
        cl.solve(from_source(source), rolls=4)
    assert nights.reason.removeprefix("The strategy ") in str(refusal.value)


def test_state_changed_only_on_a_rare_branch_is_found():
    def make(hits):
        def play(table):
            is_twelve = bool(table.last) and table.last.total == 12
            table.memory["run"] = table.memory.get("run", 0) + 1 if is_twelve else 0
            if table.memory["run"] == 2:
                hits.append(1)
            table.bet("field", 10 if hits else 5)

        return play

    hits = []
    nights = cl.simulate(make(hits), 1500, rolls=5, seed=1)
    totals = [[sum(faces) for faces in nights.dice(night)[:4]] for night in range(1500)]
    runs = [[len(list(run)) for total, run in itertools.groupby(t) if total == 12] for t in totals]
    lucky = [night for night in range(1500) for length in runs[night] if length >= 2]
    assert lucky[0] > 10
    assert len(hits) == len(lucky)
    assert set(nights.staked[: lucky[0]]) == {25}
    assert set(nights.staked[lucky[0] + 1 :]) == {50}


def test_random_numbers_are_drawn_once_a_roll_in_order():
    def play(table):
        table.bet("field", random.randint(5, 50))

    random.seed(3)
    nights = cl.simulate(play, 5, **TWELVES)
    random.seed(3)
    assert nights.net.tolist() == [2 * sum(random.randint(5, 50) for _ in "roll") for _ in "night"]
    assert nights.reason == "The strategy draws random numbers."


GENERATOR = np.random.default_rng(1)
SHARED = [5]


def imports_random(table):
    from random import random as draw

    draw()


def swallows_everything(table):
    try:  # noqa: SIM105
        len(table.history)
    except:  # noqa: E722
        pass


@pytest.mark.parametrize(
    ("strategy", "reason"),
    [
        (lambda table: np.random.rand(), "random"),
        (lambda table: GENERATOR.random(), "random"),
        (imports_random, "random"),
        (lambda table: time.time(), "clock"),
        (lambda table: table.history, "history"),
        (swallows_everything, "history"),
        (lambda table: table.total_staked, "total_staked"),
        (lambda table: table.expected_cost, "expected_cost"),
        (lambda table: table.memory.update(last=table.last), "in table.memory"),
        (lambda table: copy.copy(table.last), "copies"),
        (lambda table: table.memory.update(plan=SHARED), "shares a list"),
        (lambda table: table.memory.update(dict.fromkeys("ab", [])), "shares a list"),  # noqa: RUF024
        (lambda table: table.memory.setdefault("steps", iter([1])), "list_iterator"),
    ],
)
def test_the_result_says_why_the_plain_engine_ran(strategy, reason):
    nights = cl.simulate(strategy, 2, rolls=3)
    assert nights.engine == "plain"
    assert reason in nights.reason
    assert reason in " ".join(repr(nights).split())


def test_the_history_and_the_accounts_are_tonights():
    def play(table):
        assert table.expected_cost == -2 * table.total_staked
        table.bet("field", 5 + len(table.history) + table.total_staked)

    assert cl.simulate(play, 2, **TWELVES).staked.tolist() == [5 + 11 + 23 + 47] * 2


def test_a_strategy_that_prints_does_so_before_every_roll(capsys):
    cl.simulate(lambda table: print("hello"), 2, rolls=3)
    assert capsys.readouterr().out == "hello\n" * 6


def test_too_many_states_fall_back(monkeypatch):
    def play(table):
        table.memory["rolls"] = table.memory.get("rolls", 0) + 1
        table.bet("field", 4 + table.memory["rolls"])

    monkeypatch.setattr(machine, "MOST_STATES", 2)
    nights = cl.simulate(play, 2, **TWELVES)
    assert (nights.engine, nights.net.tolist()) == ("plain", [52, 52])


def test_the_backstop_catches_what_inspection_misses(monkeypatch):
    real = simulating.Inspection
    monkeypatch.setattr(simulating, "Inspection", lambda _: real(cl.strategies.pass_line(5)))
    stakes = itertools.count(5)
    nights = cl.simulate(lambda table: table.bet("field", next(stakes)), 2, **TWELVES)
    assert (nights.engine, nights.net[1] - nights.net[0]) == ("plain", 32)


def test_equal_values_of_different_types_are_different_memories():
    def play(table):
        cycle = {"None": 1, "1": 1.0, "1.0": True, "True": 0.0, "0.0": -0.0, "-0.0": 1}
        table.memory["x"] = cycle[repr(table.memory.get("x"))]
        table.bet("field", 5 + len(repr(table.memory["x"])))

    nights = cl.simulate(play, 2, **TWELVES | {"rolls": 6})
    assert (nights.engine, nights.staked[1]) == ("fast", 6 + 8 + 9 + 8 + 9 + 6)


def test_lists_and_the_like_in_memory_stay_fast():
    def play(table):
        memory = table.memory
        memory.setdefault("line", [5, 6]).append(7)
        memory.setdefault("recent", deque(maxlen=2)).append(1)
        memory.setdefault("seen", set()).add(len(memory["line"]))
        memory.setdefault("counts", Counter())["calls"] += 1
        memory.setdefault("more", defaultdict(int))["calls"] += 1
        memory["results"] = table.last and table.last.results
        extra = len(memory["recent"]) + len(memory["seen"]) + memory["counts"]["calls"]
        table.bet("field", memory["line"].pop(0) + extra + memory["more"]["calls"])

    nights = cl.simulate(play, 2, **TWELVES)
    assert (nights.engine, nights.staked[1]) == ("fast", 9 + 13 + 16 + 18)


STAKES = {"field": [5, Fraction(10)]}
LADDER = np.array([5, 10])


class Mode(enum.Enum):
    CALM = 10


class Plan(NamedTuple):
    stake: int

    def doubled(self):
        return 2 * self.stake


@dataclasses.dataclass
class System:
    stake: int = 10
    bets: list = dataclasses.field(default_factory=lambda: ["field"])

    def __call__(self, table):
        for bet in self.bets:
            table.bet(bet, self.stake)


@functools.cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def field(table, stake=10):
    table.bet("field", stake)


def counts_locally(table):
    stake = 0

    def add():
        nonlocal stake
        stake += 10

    add()
    try:
        table.bet("field", stake)
        table.bet("come", 10)
    except cl.CrapsError:
        return


@pytest.mark.parametrize(
    "strategy",
    [
        field,
        counts_locally,
        System(),
        System().__call__,
        functools.partial(field, stake=10),
        lambda table: field(table, STAKES["field"][1]),
        lambda table: field(table, math.floor(10.5)),
        lambda table: field(table, np.max(np.abs(LADDER))),
        lambda table: field(table, Mode.CALM.value),
        lambda table: field(table, Plan(5).doubled()),
        lambda table: field(table, 2 * fib(5)),
        lambda table: field(table, sum(n for n in range(5))),
        lambda table: cl.strategies.flat("field", 10)(table),
        from_source("STAKE = 10\ndef play(table):\n table.bet('field', STAKE)"),
    ],
)
def test_harmless_constants_and_helpers_stay_fast(strategy):
    nights = cl.simulate(strategy, 2, **TWELVES)
    assert (nights.engine, nights.net.tolist()) == ("fast", [80, 80]), nights.reason


def test_a_constant_changed_between_runs_is_read_afresh():
    system = System()
    first = cl.simulate(system, 1, **TWELVES)
    system.stake = 20
    assert (first.mean, cl.simulate(system, 1, **TWELVES).mean) == (80, 160)


def test_a_real_table_used_by_mistake_is_refused():
    table = cl.Table()

    def slip(mine):
        table.bet("field", 5)

    for run in (cl.simulate, cl.solve, table.play):
        with pytest.raises(cl.CrapsError, match="`table`, a table from outside"):
            run(slip)
    assert table.bets == {}


def test_solve_refuses_state_reached_through_a_modules_dict():
    box = types.ModuleType("box")
    box.n = 0

    def strategy(table):
        if table.last and table.last.total == 12 and table.point == 4:
            box.__dict__["n"] += 1
        table.bet("field", 5 + box.__dict__["n"] % 3)

    with pytest.raises(cl.CrapsError, match="through __dict__"):
        cl.solve(strategy, rolls=10)


def test_solve_has_the_backstop_too(monkeypatch):
    monkeypatch.setattr(simulating.Inspection, "_drain", lambda self: self._queue.clear())
    stakes = itertools.cycle([5, 6, 7])
    with pytest.raises(cl.CrapsError, match="same dice in two different ways"):
        cl.solve(lambda table: table.bet("field", next(stakes)), rolls=10)


def test_the_last_roll_is_equal_to_itself():
    def strategy(table):
        if table.last and table.last in [table.last]:
            table.bet("field", 5)

    assert cl.solve(strategy, rolls=3).mean_staked == pytest.approx(10)


def test_an_unknown_step_counts_as_unsafe(monkeypatch):
    monkeypatch.setattr(opcodes, "KNOWN", opcodes.KNOWN - {"UNARY_INVERT"})
    nights = cl.simulate(lambda table: field(table, ~len(table.bets) + 11), 2, **TWELVES)
    assert (nights.engine, "UNARY_INVERT" in nights.reason) == ("plain", True)


def test_the_steps_of_this_python_are_known():
    real = {name for name, code in dis.opmap.items() if code < 256 and "INSTRUMENTED" not in name}
    never_in_a_function = {
        "IMPORT_STAR",
        "PRINT_EXPR",
        "RESERVED",
        "ENTER_EXECUTOR",
        "TRACE_RECORD",
    }
    assert real - never_in_a_function <= opcodes.KNOWN


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("stake = 5\ndef play(t):\n global stake\n stake += 1\n t.bet('field', stake)", "stake"),
        ("import random\nlog = []\ndef play(t):\n log.append(random.random())", "log"),
        ("steps = itertools.count(5)\ndef play(t):\n t.bet('field', next(steps))", "steps"),
    ],
)
def test_state_that_runs_on_is_said_first_and_voids_the_margins(source, name):
    nights = cl.simulate(from_source(source), 30, rolls=3, seed=1)
    shown = " ".join(repr(nights).split())
    assert shown.index(f"state in {name},") < shown.index("Mean net")
    assert f'table.memory["{name}"]' in shown
    assert "19 times in 20" not in shown
    assert nights.p_ruin.margin == nights.mean.margin == math.inf
    assert cl.plot(nights).figure.layout.meta["summary"].startswith("These nights may not start")


def test_a_strategy_that_only_draws_numbers_keeps_its_margins():
    nights = cl.simulate(lambda table: field(table, random.choice([5, 10])), 30, rolls=3)
    assert "19 times in 20" in " ".join(repr(nights).split())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("t.shooter", 'has no "shooter"'),
        ("t.stake = 5", 'has no "stake"'),
        ("t.point = 4", "cannot set table.point"),
        ("t.bankrol", "Did you mean bankroll"),
    ],
)
def test_a_missing_attribute_is_named(line, words):
    with pytest.raises(cl.CrapsError, match=words):
        cl.simulate(from_source(f"def play(t):\n {line}"), 1)
