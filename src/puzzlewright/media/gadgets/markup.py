"""Elements with inline styles."""

from html import escape

from puzzlewright.media import area


def px(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}px"


def style(**properties: object) -> str:
    """Declarations. `z_index` is `z-index`, `__a` is `--a`, and a number is in pixels."""
    return ";".join(
        f"{name.replace('_', '-')}:{_spelt(value)}" for name, value in properties.items()
    )


def _spelt(value: object) -> object:
    return px(value) if value and isinstance(value, int | float) else value


def div(*children: str, **properties: object) -> str:
    declarations = escape(style(**properties), quote=False).replace('"', "&quot;")
    return f'<div style="{declarations}">{"".join(children)}</div>'


def with_attribute(name: str, element: str) -> str:
    """Mark a `div` with an attribute that has no value."""
    return f"<div {name}{element.removeprefix('<div')}"


class Area(area.Area):
    """A rectangle, in CSS pixels from the top left of a stage."""

    def div(self, *children: str, **properties: object) -> str:
        """An element that lies here. Any of its place or size can be overridden by a formula."""
        place = {"left": self.x, "top": self.y, "width": self.width, "height": self.height}
        merged = {"position": "absolute", **place, **properties}
        return div(*children, **merged)
