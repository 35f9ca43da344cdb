"""Fractions that show their decimal too."""

import operator
from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import Any

# A numerator or denominator this large is no longer worth reading.
_UNWIELDY = 10**9


class Exact(Fraction):
    """An exact value, shown as `557/165 ≈ 3.376`. It equals the float nearest to it."""

    __slots__ = ()

    def _decimal(self) -> tuple[str, bool]:
        """The rounded text, and whether nothing was lost in rounding."""
        return _rounded(Fraction(self), places=3 if abs(self) < 10 else 2, digits=3)

    def __repr__(self) -> str:
        decimal, exact = self._decimal()
        if max(abs(self.numerator), self.denominator) >= _UNWIELDY and self.denominator > 1:
            return decimal if exact else f"≈ {decimal}"
        fraction = str(Fraction(self))
        if self.denominator == 1 and not decimal.endswith("%"):
            return fraction
        return f"{fraction} {'=' if exact else '≈'} {decimal}"

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        if not spec or spec[-1] not in "eEfFgGn%":
            return format(float(self), spec) if "." in spec else format(str(self), spec)
        return format(float(self), spec)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, float):
            return float(self) == other
        return super().__eq__(other)

    __hash__ = Fraction.__hash__


class Chance(Exact):
    """An exact chance or edge, shown as `244/495 ≈ 49.29%`."""

    __slots__ = ()

    def _decimal(self) -> tuple[str, bool]:
        text, exact = _rounded(Fraction(self) * 100, places=2, digits=2)
        return f"{text}%", exact


def _rounded(value: Fraction, places: int, digits: int) -> tuple[str, bool]:
    """Round to some decimal places, or to more where fewer would leave too few digits."""
    with localcontext() as context:
        context.prec = 60 + len(str(abs(int(value))))
        decimal = Decimal(value.numerator) / value.denominator
        if decimal and decimal.adjusted() < -9:
            return f"{decimal:.{digits}e}", False
        text = f"{decimal:.{max(places, digits - 1 - decimal.adjusted())}f}"
    exact = Fraction(text) == value
    return text.rstrip("0").rstrip(".") if exact else text, exact


def _keeping_display(name: str) -> Callable[..., Any]:
    plain = getattr(Fraction, name)

    def method(self: Exact, *other: Any) -> Any:
        result = plain(self, *other)
        return type(self)(result) if isinstance(result, Fraction) else result

    return method


def _agreeing_with_floats(name: str) -> Callable[[Exact, Any], Any]:
    plain, compare = getattr(Fraction, name), getattr(operator, name)
    return lambda self, other: (
        compare(float(self), other) if isinstance(other, float) else plain(self, other)
    )


for _name in ("add", "sub", "mul", "truediv", "mod", "pow"):
    for _method in (f"__{_name}__", f"__r{_name}__"):
        setattr(Exact, _method, _keeping_display(_method))
for _method in ("__neg__", "__pos__", "__abs__"):
    setattr(Exact, _method, _keeping_display(_method))
for _method in ("__lt__", "__le__", "__gt__", "__ge__"):
    setattr(Exact, _method, _agreeing_with_floats(_method))
