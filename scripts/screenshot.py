"""Retake the README's picture, in real JupyterLab."""

from pathlib import Path

from lab import Lab

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "table.png"

SHOW = """import craps_learn as cl
table = cl.Table(seed=12)
cl.beside(table, table.chart("bankroll"), table.chart("totals"))"""

PLAY = """
while len(table.history) < 90 or not (table.point and len(table.bets) >= 4):
    for bet, amount in ("pass", 25), ("pass odds", "max"), ("come", 10):
        if bet not in table.bets and table.can_bet(bet, amount):
            table.bet(bet, amount)
    table.roll()
for bet, amount in ("place 8", 30), ("hard 6", 5), ("field", 10):
    table.bet(bet, amount)
"""


def main() -> None:
    """Play most of a seeded night, and photograph the notebook."""
    with Lab() as lab:
        notebook = lab.open([SHOW], sidebar=False, reduced_motion=True)
        notebook.python(PLAY)
        notebook.page.locator('[data-chips="field"]').wait_for()
        notebook.page.get_by_text("on average").first.wait_for()
        notebook.page.wait_for_timeout(1500)
        notebook.page.locator(".jp-CodeCell").first.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
