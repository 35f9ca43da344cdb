"""LaTeX between dollar signs, told apart from money as Pandoc does it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING

from ..common.errors import CrapsError, quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

FORMULA = re.compile(
    r"(?P<plain>\\.|`[^`]*`)"
    r"|\$\$(?P<display>(?:\\.|[^$\\])+)\$\$"
    r"|\$(?!\s)(?P<inline>(?:\\.|[^$\\`\n]|\n(?!\n))+)(?<![\s(*\u2212+-])\$(?!\d)",
    re.DOTALL,
)
"""A formula starts just after its first $, and ends just before a $ that no digit follows."""


def is_formula(found: re.Match[str]) -> bool:
    """Whether a match of `FORMULA` is one, and not code or an escaped character."""
    return found["plain"] is None


def mathml(found: re.Match[str]) -> "Element":
    """A formula as MathML, which browsers draw with no script."""
    return _converted(found["display"] or found["inline"], bool(found["display"]))


def faults_in(text: str) -> Iterator[tuple[str, str]]:
    """Each formula that cannot be drawn, and why."""
    for found in filter(is_formula, FORMULA.finditer(text)):
        try:
            mathml(found)
        except CrapsError as refusal:
            yield found[0], str(refusal)


@lru_cache(maxsize=1000)
def _converted(latex: str, display: bool) -> "Element":
    from latex2mathml.converter import convert_to_element

    try:
        if len(re.findall(r"(?<!\\){", latex)) != len(re.findall(r"(?<!\\)}", latex)):
            raise ValueError
        math = convert_to_element(latex.strip(), display="block" if display else "inline")
    except Exception:  # The library has a class of its own for each fault.
        raise CrapsError(
            f"Cannot read the formula {quoted(latex)}. Check its braces, or write \\$ for a dollar."
        ) from None
    for element in math.iter():
        element.text = element.text and unescape(element.text)
        element.attrib = {k: unescape(v) for k, v in element.attrib.items() if k != "href"}
        if unknown := re.fullmatch(r"\\[a-zA-Z]+", element.text or ""):
            raise CrapsError(f"A formula has no command {unknown[0]}. Check its spelling.")
    return math
