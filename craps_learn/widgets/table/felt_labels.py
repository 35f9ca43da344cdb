"""What is printed on a felt and never changes. `js/src/table/protocol.ts` has the same shapes."""

from fractions import Fraction
from functools import lru_cache

from ...common.errors import listed
from ...common.shares import percent
from ...dice.dice import Dice
from ...engine import posted_rules
from ...engine.catalog import COMMISSION
from ...engine.money import dollars, money
from ...engine.payouts import payout_words
from ...engine.rules import Rules, shapes
from ...engine.shapes import LineBet, Odds, Race, Shape
from ...engine.side_shapes import SideBet
from ...exact.number import Chance
from ...play.ledger import prospects_of
from ...play.night import Night
from ..requests import Json


def printing(night: Night, table_id: str, keeps_scores: bool) -> Json:
    """The table's look, its posted rules and every spot that it could show."""
    rules, house = night.rules, night.rules._house
    game = house.game
    return {
        "id": table_id,
        "look": "casino" if house.casino else rules.preset,
        "heading": posted_rules.heading(house, bool(rules.options)),
        "limits": f"line {money(house.min_bet)} to {money(house.max_bet)}",
        "rules": posted_rules.house_rows(house, shapes(rules)),
        "points": game.points,
        "out": game.out,
        "naturals": listed(game.naturals, "or"),
        "craps": listed(game.craps, "or"),
        "chips": [dollars(chip) for chip in house.chips],
        "keepsScores": keeps_scores,
        "realDice": night.cup.real,
        "showsChances": "chances" not in night.view.hidden,
        "spots": _spots(rules),
    }


@lru_cache(maxsize=32)
def _spots(rules: Rules) -> list[Json]:
    invented = {getattr(bet, "name", None) for bet in rules.options.get("extra_bets", [])}
    return [_spot(rules, bet, bet.name in invented) for bet in shapes(rules).values()]


def _spot(rules: Rules, bet: Shape, invented: bool) -> Json:
    game = rules._house.game
    spot: Json = {
        "name": bet.name,
        "title": bet.title,
        "family": "invented" if invented else bet.family,
        "number": bet.number,
        "rule": bet.rule_words(game),
        "pays": bet.pays_words(game),
        "prices": [payout_words(ratio) for ratio in sorted(set(bet.ratios(game, None)))],
    }
    if bet.fee:
        spot["pays"] += f", for {percent(bet.fee)} commission up front"
    elif bet.family in ("buy", "lay") and bet.name not in rules.options.get("pays", {}):
        spot["pays"] += f": true odds, less {percent(COMMISSION)} commission"
    if bet.rounded_commission:
        spot["pays"] += ", rounded down to the dollar"
    if isinstance(bet, LineBet):
        spot["barred"] = bet.barred
    elif isinstance(bet, Odds):
        spot["flat"] = bet.flat.name
    elif isinstance(bet, Race):
        spot["paytable"] = [[total, payout_words(ratio)] for total, ratio in bet.paytable.items()]
        if len(pairs := {tuple(sorted(faces)) for faces in bet.wins}) == 1:
            spot["faces"] = pairs.pop()
    elif isinstance(bet, SideBet):
        spot["steps"] = [label for label, _ in bet.marks(game, 0)]
    return spot


def facts(night: Night, side_bets: bool) -> Json:
    """Each spot's chance and edge. Side bets are slow to solve, so they wait to be asked for."""
    is_hidden = "chances" in night.view.hidden
    return {} if is_hidden else _facts(night.rules, night.believed_dice, side_bets)


@lru_cache(maxsize=32)
def _facts(rules: Rules, dice: Dice, side_bets: bool) -> Json:
    found = {}
    for name, bet in shapes(rules).items():
        if side_bets or not isinstance(bet, SideBet):
            solved = prospects_of(rules, dice, (name, None))
            made = prospects_of(rules, dice, (bet.made_as, None))
            if solved and made:
                found[name] = {
                    "chance": chance_words(solved.win),
                    "edge": percent(made.edge, 2),
                    "edgeValue": float(made.edge),
                }
    return found


def without_code(refusal: str) -> str:
    """A refusal for someone who is clicking. Advice on Python comes last, and is left off."""
    return refusal.partition(" In code, ")[0]


def chance_words(chance: Fraction) -> str:
    """A chance as the felt tells it: "5/11 ≈ 45.45%"."""
    return str(Chance(chance)).removeprefix("≈ ")
