"""The blocks that take an answer: a guess, a question, a choice and blanks."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, get_args

from ...common.errors import choose, listed, quoted
from ...engine.money import as_fraction
from ...exact.number import Chance
from ..card import Card
from ..context import Context
from ..controls import as_options
from ..forms import Form, OneOf, OnScale
from ..parts import Part, Row, Sheet, Shown, Text, as_parts, as_typed
from ..standard.blanks import Blanks, Boxes, Sheetful
from ..standard.own_words import Prediction
from ..standard.questions import Mistake, Posed, Question
from ..typed.form import NUMBER, Kind, Typed
from .block import Block, gathered
from .fields import advice

ANSWER_FIELDS = ("key", "kind", "tolerance", "figures", "form", "mistakes", "otherwise")
MOST_VARIANTS = 200

_BOX = "?"
_TYPED = re.compile(r"-?(?P<money>\$)?\.?\d[\d.]*(?: ?(?P<mark>%|to|for) ?[\d.]*)?")
_KIND_BY_MARK: dict[str, Kind] = {"$": "dollars", "%": "chance", "to": "odds", "for": "odds"}


def guess(block: Block, name: str, title: str) -> Card:
    """A guess."""
    made = gathered(prompt=lambda: block.text("prompt"), form=lambda: _form(block, "chance"))
    form = made["form"]
    example = block.filled("example") if "example" in block else _any_answer(block, form)
    with block.blaming("example"):
        form.read(form.entry(example))
    return Prediction(name, title, made["prompt"], form, example=example)


def question(block: Block, name: str, title: str) -> Card:
    """A question or a choice."""
    if not block.raw("own_data"):
        variants, pose = _posing(block, _posed, Posed)
        return Question(name, title, pose, variants=variants)
    if "variants" in block:
        block.refuse("variants", 'Take out "variants", or use at.pick([...]) in a "let".')
    return Question(
        name, title, lambda at: _pose(block.given({"at": at}), _posed, Posed), own_data=True
    )


def blanks(block: Block, name: str, title: str) -> Card:
    """A table to fill in."""
    variants, pose = _posing(block, _sheetful, Sheetful)
    return Blanks(name, title, pose, variants=variants)


def _posing(
    block: Block, read: Callable[[Block], Any], kind: type
) -> tuple[Sequence[Any], Callable[[Any], Any]]:
    """The variants, which are tuples if there are several names, and what poses each."""
    table = block.within("variants")
    columns = {name: table.filled(name) for name in table.layers[0].values}
    for name, column in columns.items():
        if isinstance(column, str) or not isinstance(column, Sequence):
            table.refuse(name, f"List the values of {quoted(name)}, as in {name} = [4, 5, 6].")
        if not 0 < len(column) <= MOST_VARIANTS:
            table.refuse(name, f"Give {quoted(name)} from 1 to {MOST_VARIANTS} values.")
    if len({len(column) for column in columns.values()}) > 1:
        block.refuse(
            "variants", f"Give {listed(columns)} as many values each. They go together in order."
        )
    rows = [tuple(map(_frozen, row)) for row in zip(*columns.values(), strict=True)]

    @cache
    def pose(variant: Any) -> Any:
        names = dict(zip(columns, variant if len(columns) > 1 else [variant], strict=False))
        case = ", ".join(f"{name} = {quoted(value)}" for name, value in names.items())
        return _pose(block.given(names, case and f"When {case}: "), read, kind)

    return tuple(row if len(row) > 1 else row[0] for row in rows) or (None,), pose


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _pose(block: Block, read: Callable[[Block], Any], kind: type) -> Any:
    if "pose" not in block:
        return read(block)
    if not isinstance(posed := block.value("pose"), kind):
        block.refuse("pose", f'"pose" must give a {kind.__name__}. Call the function: f(n).')
    return posed


def _posed(block: Block) -> Posed:
    made = gathered(
        prompt=lambda: block.shown("prompt"),
        answer=lambda: _answer(block),
        mistakes=lambda: _mistakes(block),
        hints=lambda: block.texts("hints"),
    )
    form, key = made["answer"]

    @cache
    def solution() -> Shown:
        if "solution" not in block:
            return [f"The answer is {as_typed(form.words(form.entry_for(key)))}."]
        worked = block.shown("solution")
        worked = [worked] if isinstance(worked, str) else worked
        return [Row([[block.value("beside")], worked])] if "beside" in block else worked

    return Posed(
        made["prompt"],
        form,
        key,
        mistakes=made["mistakes"],
        hints=made["hints"],
        solution=solution,
        otherwise=lambda value: block.given({"value": value}).text("otherwise"),
    )


def _answer(block: Block) -> tuple[Form, Any]:
    if "right" in block:
        options, right = _options(block), block.text("right")
        ids = {words: id for id, words in options.items()} | {id: id for id in options}
        if right not in ids:
            block.refuse("right", f"There is no option {quoted(right)}. {advice(right, options)}")
        return _form(block, "number"), ids[right]
    if typed := _as_typed(block, "key"):
        form = _form(block, _KIND_BY_MARK.get(typed["mark"] or typed["money"], "number"))
        with block.blaming("key"):
            block.scope["key"] = _meant(form, typed[0])
        return form, block.scope["key"]
    key = block.scope["key"]
    form = _form(block, "chance" if isinstance(key, Chance) and 0 <= key <= 1 else "number")
    _require_value(block, "key", key, form)
    with block.blaming("key"):
        form.read(form.entry_for(key))
    return form, key


def _as_typed(block: Block, name: str) -> re.Match[str] | None:
    """An answer that is written as a student would type it, and is not Python."""
    found = _TYPED.fullmatch(str(block.raw(name)).strip())
    return None if "form" in block or not found or found[0].lstrip("-").isdigit() else found


def _meant(form: Form, text: str) -> Any:
    form.vet(text)
    return form.meant(text) if isinstance(form, Typed) else form.read(text)


def _require_value(block: Block, name: str, value: object, form: Form) -> None:
    if isinstance(form, Typed) and (isinstance(value, str) or as_fraction(value) is None):
        block.refuse(
            name,
            f'"{name}" must be a number, not {quoted(value)}. '
            "Use P(...) for the chance of an event, or E(...) for an average.",
        )


def _form(block: Block, usual: Kind) -> Form:
    if "form" in block:
        if not isinstance(form := block.value("form"), Form):
            block.refuse("form", '"form" must give a form, such as Squares().')
        return form
    if "options" in block:
        with block.blaming("style"):
            style: Any = choose(block.text("style", "list"), ("list", "row", "menu"), "style")
        return OneOf(_options(block), style)
    if "scale" in block:
        stops, start = block.texts("scale"), block.filled("start", 0)
        if type(start) is not int or not 0 <= start < len(stops):
            block.refuse("start", '"start" is the place of a stop in "scale", counting from 0.')
        return OnScale(stops, start)
    with block.blaming("kind"):
        kind: Kind = choose(block.text("kind", usual), get_args(Kind), "kind of answer")
    within, figures = block.value("tolerance", 0), block.value("figures", 2)
    if (as_fraction(within) is None) or within < 0:
        block.refuse("tolerance", "Give a tolerance of 0 or more, such as 0.01.")
    if type(figures) is not int or not 1 <= figures <= 12:
        block.refuse("figures", '"figures" is a whole number from 1 to 12.')
    return Typed(kind, figures, within if type(within) is int else float(within))


def _options(block: Block) -> Mapping[str, str]:
    if isinstance(block.raw("options"), dict):
        table = block.within("options")
        options = {
            id: table.within(id).text("text") if isinstance(written, dict) else table.text(id)
            for id, written in table.layers[0].values.items()
        }
    else:
        given = block.filled("options")
        options = dict(as_options(given if isinstance(given, Mapping) else block.texts("options")))
    if len(set(options.values())) < max(2, len(options)):
        block.refuse("options", "Give two or more options, all different.")
    return options


def _any_answer(block: Block, form: Form) -> Any:
    if isinstance(form, Typed):
        return "1/2" if form.kind == "chance" else form.entry_for(1)
    if isinstance(form, OneOf):
        return next(iter(form.options))
    if "form" in block:
        block.refuse("form", 'Add a typical guess, as "example", for the solutions.')
    return None


def _mistakes(block: Block) -> list[Mistake]:
    def mistake(name: str, entry: Block) -> Mistake | None:
        if not entry.value("when", True):
            return None
        if typed := _as_typed(entry, "value"):
            with entry.blaming("value"):
                value = _meant(_form(block, "number") if "kind" in block else NUMBER, typed[0])
        else:
            value = entry.value("value")
        if not any(field in block for field in ("form", "options")):
            _require_value(entry, "value", value, NUMBER)
        return Mistake(entry.text("name", name), value, entry.text("say"))

    entries = block.entries("mistakes").items()
    found = gathered(**{name: partial(mistake, name, entry) for name, entry in entries})
    if isinstance(options := block.raw("options"), dict):
        for id in (id for id, written in options.items() if isinstance(written, dict)):
            if "say" in (option := block.within("options").within(id)):
                name = option.text("mistake") or f"Chooses: {option.text('text')}"
                found[f"option {id}"] = Mistake(name, id, option.text("say"))
    return [each for each in found.values() if each]


def _sheetful(block: Block) -> Sheetful:
    entries = {name: entry.given({}) for name, entry in block.entries("blanks").items()}
    made = gathered(
        boxes=lambda: gathered(**{name: partial(_posed, each) for name, each in entries.items()}),
        prompt=lambda: block.shown("prompt"),
        headings=lambda: block.texts("headings") or ["Find", "Your answer"],
        rows=lambda: block.filled("rows"),
        hints=lambda: block.texts("hints"),
        solution=lambda: block.shown("solution"),
    )
    posed, prompt = made["boxes"], made["prompt"]
    rows = made["rows"] or [[each.prompt, _BOX + name] for name, each in posed.items()]
    if not all(isinstance(row, list | tuple) and len(row) == len(made["headings"]) for row in rows):
        block.refuse("rows", 'Give each row as a list, with a cell for each of the "headings".')
    placed = [cell[1:] for row in rows for cell in row if str(cell).startswith(_BOX)]
    for name in set(placed) - set(posed):
        block.refuse("rows", f"There is no blank {quoted(name)}. {advice(name, posed)}")
    if sorted(placed) != sorted(posed):
        block.refuse("rows", f'Put each blank in "rows" once, as "{_BOX}{next(iter(posed))}".')

    def layout(at: Context, boxes: Boxes) -> Shown:
        def cell(written: object) -> Part | str:
            return boxes[f"{written}"[1:]] if f"{written}".startswith(_BOX) else f"{written}"

        cells = [list(map(cell, row)) for row in rows]
        return [
            *([Text(prompt, "lead")] if isinstance(prompt, str) else prompt),
            Sheet(made["headings"], cells, total=bool(block.raw("total"))),
        ]

    return Sheetful(posed, layout, hints=made["hints"], solution=as_parts(made["solution"]))
