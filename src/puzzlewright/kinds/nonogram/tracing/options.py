"""What a maker can say about a trace."""

import re
from dataclasses import dataclass

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import Field, in_range, option
from puzzlewright.core.words import gettext, marked

_PERCENT = r"\s*(\d{1,3}(?:\.\d{1,9})?)%?\s*"


@dataclass(frozen=True)
class TracingOptions:
    side: int | None = option(
        None,
        "With --image: how many cells its longer side has. The other keeps the picture's shape.",
        field=Field(marked("Cells along the longer side"), needs_picture=True),
    )
    threshold: int | None = option(
        None,
        "With --image: ink what is darker than this, 1 to 255.",
        field=Field(
            marked("Darkness"), marked("From 1 to 255. More gives more ink."), needs_picture=True
        ),
    )
    invert: bool = option(
        False,
        "With --image: swap ink and blank.",
        field=Field(marked("Swap ink and blank"), needs_picture=True),
    )
    crop: str = option(
        "",
        "With --image: LEFT,TOP,RIGHT,BOTTOM in percent, auto to trim its margins, or none.",
        field=Field(
            marked("Crop"),
            marked("Left, top, right and bottom in percent, such as 10,0,90,100."),
            needs_picture=True,
        ),
    )
    outline: bool = option(
        False,
        "With --image: ink the edges of its shapes.",
        field=Field(marked("Only the outlines"), needs_picture=True),
    )

    @property
    def for_one_ink(self) -> list[str]:
        """The names of those given that have no meaning in colour."""
        return [name for name in ("threshold", "invert", "outline") if getattr(self, name)]

    @property
    def box(self) -> tuple[float, ...] | None:
        """The edges that `crop` names, as shares of the picture."""
        if self.crop.lower() in ("", "auto", "none"):
            return None
        if match := re.fullmatch(",".join([_PERCENT] * 4), self.crop):
            left, top, right, bottom = (float(edge) / 100 for edge in match.groups())
            if left < right <= 1 and top < bottom <= 1:
                return left, top, right, bottom
        raise InvalidInput(
            gettext(
                "`crop` takes the left, top, right and bottom edges in percent, such as "
                "10,0,90,75, or auto or none. It can't be {value}.",
                value=quoted(self.crop),
            )
        )

    def require_sound(self, colours: int) -> None:
        if self.threshold is not None:
            in_range("threshold", self.threshold, 1, 255)
        if colours > 1 and self.for_one_ink:
            raise InvalidInput(
                gettext(
                    "`{name}` is for black and white, so it doesn't go with `colours`.",
                    name=self.for_one_ink[0],
                )
            )

    def require_unused(self) -> None:
        """For a request that has no picture."""
        for name in ("side", "threshold", "invert", "crop", "outline"):
            if getattr(self, name) != getattr(TracingOptions, name):
                raise InvalidInput(gettext("`{name}` goes with `image`.", name=name))
