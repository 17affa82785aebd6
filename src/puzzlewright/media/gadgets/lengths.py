"""Sizes and conditions: arithmetic that the browser does while it lays the page out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from puzzlewright.media.gadgets.markup import px

_STEEP = 999
"""Multiplies a one-pixel difference into more than the size of any part."""


@dataclass(frozen=True)
class Length:
    """A CSS expression. A whole number n is held as n pixels."""

    css: str

    def __add__(self, other: Length | float) -> Length:
        return Length(f"({self.css} + {_css(other)})") if other else self

    def __radd__(self, other: float) -> Length:
        return self + other

    def __sub__(self, other: Length | float) -> Length:
        return Length(f"({self.css} - {_css(other)})") if other else self

    def __rsub__(self, other: float) -> Length:
        return Length(f"({px(other)} - {self.css})")

    def __mul__(self, factor: float) -> Length:
        return Length(f"{self.css}*{round(factor, 4):.10g}")

    def __truediv__(self, divisor: int) -> Length:
        return Length(f"{self.css}/{divisor}")

    def __mod__(self, modulus: float) -> Length:
        return Length(f"mod({self.css},{px(modulus)})")

    def __abs__(self) -> Length:
        # CSS has `abs()`, but Chrome got it a year later than all else that a box needs.
        return greatest(self, self * -1)

    def __str__(self) -> str:
        return f"calc({_bare(self.css)})"

    def floor(self) -> Length:
        return Length(f"round(down,{self.css},1px)")

    def equals(self, other: Length | float) -> Condition:
        """For whole numbers."""
        if isinstance(other, Length) or not other:
            return Condition(abs(self - other))
        return Condition(greatest(self - other, other - self))

    def at_least(self, least_value: float) -> Condition:
        return Condition(greatest(0, least_value - self))

    def near(self, value: float, tolerance: float) -> Condition:
        return Condition(greatest(0, self - (value + tolerance), (value - tolerance) - self))


def _css(value: Length | float) -> str:
    return value.css if isinstance(value, Length) else px(value)


def _bare(css: str) -> str:
    """Without a pair of brackets around the whole, where a function supplies its own."""
    depths = accumulate((char == "(") - (char == ")") for char in css[:-1])
    return css[1:-1] if all(depths) else css


def _arguments(values: Iterable[Length | float]) -> str:
    return ",".join(_bare(_css(value)) for value in values)


def least(*values: Length | float) -> Length:
    return Length(f"min({_arguments(values)})")


def greatest(*values: Length | float) -> Length:
    return Length(f"max({_arguments(values)})")


def total(values: Iterable[Length | float]) -> Length:
    """A flat sum, because browsers limit how deeply expressions nest."""
    return Length(f"({' + '.join(map(_css, values)) or '0px'})")


@dataclass(frozen=True)
class Condition:
    """Held as its *objection*: a length that is zero where it holds, and else a pixel or more."""

    objection: Length

    def __and__(self, other: Condition) -> Condition:
        return every([self, other])

    def __or__(self, other: Condition) -> Condition:
        return some([self, other])

    def __invert__(self) -> Condition:
        return Condition(self.as_bit())

    def as_bit(self) -> Length:
        """One pixel where it holds, and else zero."""
        return greatest(0, 1 - self.objection)

    def pick(self, holding: float, failing: float) -> Length:
        """One of two places or sizes. The objection must be 0 or 1."""
        return self.objection * (failing - holding) + holding

    def then(self, size: float) -> Length:
        """A width or height: `size` where it holds, and else nothing."""
        return size - self.objection * _STEEP

    def otherwise(self, size: float) -> Length:
        """A width or height: nothing where it holds, and else `size`."""
        # Zoom leaves small errors in an objection, so the threshold is at half a pixel.
        return least(size, (self.objection - 0.5) * _STEEP)


def every(conditions: Iterable[Condition]) -> Condition:
    return Condition(total(condition.objection for condition in conditions))


def some(conditions: Iterable[Condition]) -> Condition:
    return Condition(least(*(condition.objection for condition in conditions)))
