"""The spread of a class's guesses, which a guess card shows once the learner's own is locked in."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from statistics import median
from typing import Any

from ...common.errors import CrapsError
from ..card import Card
from ..context import Context
from ..controls import as_options
from ..forms import Form, OneOf, OnScale, given_entry
from ..parts import Shown, unmarked
from ..plots import Axis, Bars, Dots, Plot, Rule
from ..typed.form import Typed
from ..words import counted, percent

_NUMBERED = re.compile(r"(?:my |your )?(?:guess|guesses|prediction|predictions)(?: (\d{1,2}))?")


def class_guesses(at: Context, card: Card, prompt: str, form: Form) -> Shown:
    """A chart of the pooled guesses that are for this card, if there are any."""
    pooled = [pair for e in at.company("guesses", size=0).members for pair in e.guesses.items()]
    ours = {heading for heading in dict(pooled) if _is_for(heading, at, card, prompt)}
    given = [guess for heading, guess in pooled if heading in ours]
    entries = [entry for guess in given if (entry := _entry(form, guess)) is not None]
    if not given:
        return []
    unread = len(given) - len(entries)
    note = f" {unread:,} of {len(given):,} could not be read as a guess here." * bool(unread)
    if not entries:
        return [note.strip()]
    title = f"What {counted(len(entries), 'classmate')} guessed"
    own = at.state.get("guess")  # A teacher's board has none.
    yours, values = None if own is None else form.read(own), list(map(form.read, entries))
    if isinstance(form, Typed) and all(isinstance(v, int | float | Fraction) for v in values):
        return [_dots(title, note, yours, sorted(values), form.kind == "chance")]
    return [_bars(title, note, form, own, entries)]


def _is_for(heading: str, at: Context, card: Card, prompt: str) -> bool:
    """By the card's name, title or question, or as "Guess 2". A bare "Guess" is the first."""
    plain = _plain(heading)
    if numbered := _NUMBERED.fullmatch(plain):
        guesses = [each.name for each in at.opened.cards.values() if each.kind == card.kind]
        return guesses.index(card.name) + 1 == int(numbered[1] or 1)
    names = {_plain(text) for text in (card.name, card.title, unmarked(prompt))}
    return bool({plain, plain.removeprefix("guess ")} & names)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _entry(form: Form, guess: object) -> Any:
    with suppress(CrapsError):
        if (entry := given_entry(form, guess)) is not None:
            form.vet(entry)
        return entry
    return None


def _dots(title: str, note: str, own: Any, values: list[Any], are_chances: bool) -> Plot:
    def words(value: Any) -> str:
        return percent(value) if are_chances else f"{float(value):,g}"

    yours = "" if own is None else f" Yours is {words(own)}."
    heights = [height for times in Counter(values).values() for height in range(1, times + 1)]
    return Plot(
        title,
        f"They run from {words(values[0])} to {words(values[-1])}, with a median of "
        f"{words(median(values))}.{yours}{note}",
        Axis("Guess", "share" if are_chances else "number"),
        Axis("Classmates", "count", (0, max(heights) + 1)),
        [
            Dots("One classmate", values, heights, "class", size=14),
            None if own is None else Rule("You", x=own, role="guess"),
        ],
        table=[["Guess", "Classmates"], *([words(v), str(n)] for v, n in Counter(values).items())],
    )


def _bars(title: str, note: str, form: Form, own: Any, entries: list[Any]) -> Plot:
    offered: list[Any] = [*as_options(form.options)] if isinstance(form, OneOf) else []
    offered = [*range(len(form.stops))] if isinstance(form, OnScale) else offered
    times = Counter(dict.fromkeys(map(form.words, offered), 0))
    times.update(map(form.words, entries))
    yours = None if own is None else form.words(own)
    others = [n * (words != yours) for words, n in times.items()]
    [(commonest, most)] = times.most_common(1)
    return Plot(
        title,
        f'No guess is commoner than "{commonest}", with {most:,} of {len(entries):,}.'
        if yours is None
        else f"{times[yours]:,} of {len(entries):,} guessed as you did.{note}",
        Axis("Guess", "category"),
        Axis("Classmates", "count"),
        [
            Bars("Guesses" if yours is None else "Other guesses", [*times], others, "class"),
            None if yours is None else Bars("The same as yours", [yours], [times[yours]], "guess"),
        ],
        bars="stack",
        table=[["Guess", "Classmates"], *([words, str(n)] for words, n in times.items())],
    )
