"""Flags that several commands share, and those that come from the kinds."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import click

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import Flag, flags_of
from puzzlewright.core.reading import files_named
from puzzlewright.kinds import all_kinds
from puzzlewright.library.inputs import each

F = TypeVar("F", bound=Callable[..., Any])

_MOST_JOBS = 256
_DEFAULT = click.core.ParameterSource.DEFAULT


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _one_or_several(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> Any:
    distinct = tuple(dict.fromkeys(values))
    return distinct if distinct[1:] else next(iter(distinct), None)


def _repeatable(name: str, metavar: str, description: str) -> Callable[[F], F]:
    """A flag whose value is None, a string, or a tuple of several."""
    return click.option(
        name, metavar=metavar, multiple=True, callback=_one_or_several, help=description
    )


daily = _repeatable("--daily", "KIND", "Make a daily game of this kind. May be repeated.")
level = _repeatable("--level", "LEVEL", "easy, medium (default), hard or expert. May be repeated.")
output = click.option("-o", "--output", metavar="FILE", help="Write to this file.")
required_output = click.option(
    "-o", "--output", metavar="FILE", required=True, help="The file to write."
)
lang = click.option("--lang", metavar="CODE", help="A language's code, or a .po file.")
moves_file = click.option("--moves", "moves_file", metavar="FILE", help="Read moves from a file.")
edition = click.option("--edition", type=int, metavar="N", help="Of the dailies; by default, 1.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print a JSON object a line.")
timeout = click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    metavar="SECONDS",
    help="Give up on a puzzle after this long.",
)
making = together(
    click.option("--size", metavar="WxH", help="Columns by rows of new puzzles."),
    level,
    click.option("--seed", metavar="SEED", help="The same seed gives the same puzzles."),
    click.option("--count", type=int, metavar="N", help="How many new puzzles, all different."),
    _repeatable("--image", "FILE", "A picture to make it from, or to carry. May be repeated."),
    click.option(
        "--exclude", multiple=True, metavar="FILE", help="Skip these puzzles and their mirrors."
    ),
    click.option(
        "--jobs",
        type=click.IntRange(1, _MOST_JOBS),
        metavar="N",
        help="How many processes. A long batch takes every core by default.",
    ),
    click.option("--cluster", metavar="ADDRESS", help="Run the batch on this Dask scheduler."),
)
reading = together(
    click.option("--kind", metavar="KIND", help="The kind of a file that could be either."),
    making,
)


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those that were typed, which win over a pack file's settings. Defaults don't."""
    source = click.get_current_context().get_parameter_source
    return {name: value for name, value in values.items() if source(name) is not _DEFAULT}


def refuse_repeats(command: click.Command, args: list[str]) -> None:
    """Click keeps the last value of a flag that takes one, and drops the others in silence."""
    if isinstance(command, KindCommand):
        command.adopt_kind_flags(args)
    lenient = click.Context(command, resilient_parsing=True, ignore_unknown_options=True)
    seen = set()
    for flag in command.make_parser(lenient).parse_args(list(args))[2]:
        if flag in seen and isinstance(flag, click.Option) and not (flag.multiple or flag.is_flag):
            raise InvalidInput(f"{flag.opts[-1]} is given more than once, and takes one value.")
        seen.add(flag)


def refuse_overwriting(inputs: Iterable[str | None], *outputs: str | None) -> None:
    """An output that is also an input would destroy the user's only copy."""
    files = (file for argument in inputs if argument for file in files_named(argument))
    taken = {os.path.realpath(file) for file in files}
    for path in outputs:
        if path and path != "-":
            if os.path.realpath(path) in taken:
                raise InvalidInput(f"{path} is named twice, so writing it would lose a file.")
            taken.add(os.path.realpath(path))


class KindCommand(click.Command):
    """A command that also takes the kinds' own flags, and passes on those that were given.

    Loading every kind takes time, so it happens only for an unknown flag or for --help.
    """

    option_classes: tuple[str, ...] = ("options", "reading_options")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        self.adopt_kind_flags(args)
        return super().parse_args(ctx, args)

    def adopt_kind_flags(self, args: list[str]) -> None:
        known = {name for parameter in self.params for name in parameter.opts}
        flags = (arg.partition("=")[0] for arg in args if arg.startswith("--") or arg == "-h")
        if any(flag not in known for flag in flags):
            self.params += [flag for flag in self._kind_flags() if flag.opts[0] not in known]

    def invoke(self, ctx: click.Context) -> Any:
        values = ctx.params
        sources = [*values.get("arguments", ()), *values.get("exclude", ())]
        sources += [values.get("argument"), values.get("moves_file"), *each(values.get("image"))]
        refuse_overwriting(sources, values.get("output"), values.get("picture"))
        return super().invoke(ctx)

    def _kind_flags(self) -> list[click.Option]:
        by_name: dict[str, list[tuple[str, Flag]]] = {}
        for kind in all_kinds():
            for attribute in self.option_classes:
                for flag in flags_of(getattr(kind, attribute)):
                    by_name.setdefault(flag.name, []).append((kind.name, flag))
        return [_option(name, owners) for name, owners in by_name.items()]


class PageCommand(KindCommand):
    option_classes = ("options", "reading_options", "page_options")


def _option(name: str, owners: list[tuple[str, Flag]]) -> click.Option:
    flag_type = owners[0][1].type
    helps = dict.fromkeys(
        f"[{kind}] {flag.help}" + (f" One of {', '.join(flag.choices)}." if flag.choices else "")
        for kind, flag in owners
    )
    return click.Option(
        [f"--{name.replace('_', '-')}"],
        is_flag=True if flag_type is bool else None,
        multiple=flag_type is tuple,
        metavar=None if flag_type is bool else "N" if flag_type in (int, float) else "TEXT",
        help=" ".join(helps),
    )
