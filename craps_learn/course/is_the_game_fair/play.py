"""Twenty games of one's own, and then everyone's."""

from collections import Counter

from ...cards import (
    Axis,
    Button,
    Buttons,
    Choice,
    Context,
    Dots,
    Felt,
    Limb,
    Meter,
    Plot,
    Rule,
    Shown,
    Text,
    Tree,
    class_results,
    counted,
    percent,
)
from ...cards.classmates import Company, Played
from ...sampling.statistics import observed
from ..shared.pooled_words import still_simulated
from ..shared.records import deal_game, games_at, results_strip, stack_heights
from .starts import GameBranch, branches, wins

GAMES = 20
SIMULATED, REAL = "simulated", "real"

_DICE = {SIMULATED: "The computer's dice", REAL: "My own real dice"}
_TABLES = {SIMULATED: "own games", REAL: "real games"}


def my_games(at: Context) -> list[Played]:
    """The games played with whichever dice are chosen."""
    return games_at(at, _TABLES[at.state_of("play")["dice"]])


def has_played(at: Context) -> bool:
    """Whether the games have been played with either kind of dice."""
    return any(len(games_at(at, name)) >= GAMES for name in _TABLES.values())


def play(at: Context) -> Shown:
    """A felt that deals simulated dice, or takes the faces of real ones."""
    dice = at.state["dice"]
    night, results = at.night(_TABLES[dice]), [played.won for played in my_games(at)]
    left = max(GAMES - len(results), 0)

    def deal(games: int) -> None:
        for _ in range(games):
            deal_game(at.night(_TABLES[SIMULATED]))

    dealing = [
        Button("deal one", "Play one for me", lambda: deal(1)),
        Button("deal the rest", "Play the rest for me", lambda: deal(left)),
    ]
    return [
        Choice("dice", "Which dice?", _DICE, dice, style="row"),
        "Click **PASS LINE** to bet on the shooter, and press **Roll**. Bet again after each game."
        if dice == SIMULATED
        else "Click **PASS LINE**, throw your dice, enter the two faces and press **Roll**. Bet "
        "again after each game. In a pair, one throws and one types, and you swap halfway.",
        Felt(night),
        Buttons(dealing) if dice == SIMULATED and left else None,
        Meter("Games played", GAMES - left, GAMES),
        results_strip("Your latest games", results[-2 * GAMES :]) if results else None,
        None
        if left
        else f"You won **{sum(results)} of {len(results)}**. What would you conclude from that "
        "alone? Before you decide, look at everyone else's games.",
    ]


def whole_class(at: Context) -> Shown:
    """A dot for each player or pair, and their games flowing along the tree."""
    company = at.company("games", games=GAMES)
    return [
        still_simulated(at, "games"),
        _dots(at, company),
        *_flow(company, at.company("runs", games=GAMES)),
        class_results("Type a line for each player or pair, such as `Pair 1: 9 of 20`."),
    ]


def _dots(at: Context, company: Company) -> Plot:
    members, mine = company.members, [played.won for played in my_games(at)]
    ranked = sorted(members, key=lambda member: member.wins / member.games)
    records = [f"{member.wins:,} of {member.games:,}" for member in ranked]
    shares = [round(GAMES * member.wins / member.games) / GAMES for member in ranked]
    heights, guess = stack_heights(shares), at.guess("guess the wins")
    won, games = sum(m.wins for m in members), sum(m.games for m in members)
    summary = f"Together they won {won:,} of {counted(games, 'game')}: {observed(won, games)}."
    if shares[0] != shares[-1]:
        summary = (
            f"One won {records[0]}, and might swear that the table is rigged. Another won "
            f"{records[-1]}, and might think it a gift. {summary}"
            if shares[0] <= 0.4 and shares[-1] >= 0.6
            else f"The results run from {records[0]} to {records[-1]}. {summary}"
        )
    return Plot(
        "A dot for each player or pair",
        summary,
        Axis("Share of games won", "share", (-0.02, 1.02)),
        Axis("Players", "count", (0, max(6, *heights) + 1)),
        [
            Dots(company.label, shares, heights, "class", hover=records, size=12),
            Rule(f"You: {sum(mine)} of {len(mine)}", x=sum(mine) / len(mine), role="mine")
            if mine
            else None,
            None if guess is None else Rule("Your guess", x=guess, role="guess"),
            Rule(f"Exact: {percent(wins())}", x=wins()) if at.done("win") else None,
        ],
    )


def _flow(company: Company, traced: Company) -> Shown:
    """The games of `traced`, who stand in for any of the company who gave no throws."""
    games: Counter[tuple[int, bool]] = Counter()
    for member in traced.members:
        games.update(member.endings)
    counts_only = sum(not member.runs for member in company.members)
    instead = (
        "This tree still shows the simulated class."
        if traced.simulated
        else f"The tree leaves out {counts_only:,} who gave only wins and games."
    )
    return [
        Text("Where the games went", "heading"),
        f"{traced.label}: here are {counted(games.total(), 'game')}, flowing from left to right. "
        "The thicker a branch, the more games took it. Are the five starts equally common?",
        Tree(["The come-out", "Then"], [_limb(branch, games) for branch in branches()]),
        Text(
            f"{instead} A count of wins does not say how each game began, so it cannot flow "
            "along the tree. For that, pool hand-ins or the throws in order.",
            "note",
        )
        if counts_only
        else None,
    ]


def _limb(branch: GameBranch, games: Counter[tuple[int, bool]]) -> Limb:
    """`games` are counted by their come-out roll, and whether they were won."""
    won, lost = (sum(games[total, end] for total in branch.totals) for end in (True, False))
    ends = [
        Limb("Won", light="win", flow=won) if branch.then_wins > 0 else None,
        Limb("Lost", light="lose", flow=lost) if branch.then_wins < 1 else None,
    ]
    return Limb(branch.label, limbs=[end for end in ends if end], flow=won + lost)
