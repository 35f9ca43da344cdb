"""The payouts and edges printed in docs/rules.md are the engine's."""

import re
from pathlib import Path

import pytest

import craps_learn as cl
from craps_learn.engine.rules import shapes

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| (`[^|]+) \| ([^|]+) \| ([^|]+) \| (-?[\d.]+%) \|", MANUAL)

TABLES = {
    "extra": [cl.Rules("full_table", extra_bets=["put", "place to lose", "horn high", "world"])],
    "up front": [cl.Rules("full_table", commission="up front")],
    "casino prices": [cl.Rules("full_table", casino_side_bets=True)],
    "main 5 or 9": [cl.Rules("hazard", main=5), cl.Rules("hazard", main=9)],
    "main 6 or 8": [cl.Rules("hazard", main=6), cl.Rules("hazard", main=8)],
}


def names(cell):
    return re.findall("`(.+?)`", cell)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[1]}: {row[0]}")
def test_a_row_of_the_manual(row):
    bets, table, pays, edge = row
    for rules in TABLES.get(table) or [cl.Rules(table.strip("`"))]:
        for bet in names(bets):
            assert shapes(rules)[bet].pays_words(rules._house.game) == pays
            assert f"{float(cl.house_edge(bet, rules=rules)):.2%}" == edge


def test_the_manual_prices_every_bet():
    tables = [*TABLES["extra"], *map(cl.Rules, ["crapless", "street", "hazard"])]
    offered = {bet for rules in tables for bet in rules.bets if not re.search("^hop|odds", bet)}
    assert offered <= {bet for row in ROWS for bet in names(row[0])}
    assert len(ROWS) == len(re.findall(r"(?m)^\| `.*% \|", MANUAL))
