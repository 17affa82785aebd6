"""All that a program can name: functions, classes, arguments, flags and routes.

To record a release, run `python -m tests.releases.surface > tests/releases/COMMIT/surface.json`.
"""

import dataclasses
import inspect
import json
import tempfile

import click

import puzzlewright as pw
from puzzlewright import cli, protocol
from puzzlewright.core.options import flags_of
from puzzlewright.kinds import BUILT_IN, get_kind
from puzzlewright.server.app import create_app
from puzzlewright.server.settings import Settings

SAMPLE = "blocks:4x4:ooBoAABooooooooo"


def arguments_of(function):
    """Each argument's name, with `=` after it if it has a default. `*` ends the positional ones."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ""
    words = []
    for parameter in parameters:
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD) and "*" not in words:
            words.append("*")
        optional = parameter.default is not parameter.empty or "VAR" in parameter.kind.name
        if parameter.name != "self":
            words.append(parameter.name + "=" * optional)
    return " ".join(words)


def members_of(thing):
    declared = (inspect.get_annotations(base) for base in getattr(thing, "__mro__", ()))
    names = set(dir(thing)).union(*declared) - {*dir(tuple), *dir(ValueError)}
    if dataclasses.is_dataclass(thing):
        names |= {field.name for field in dataclasses.fields(thing)}
    names |= {"count"} if isinstance(thing, pw.Kind) or thing is pw.Kind else set()
    members = {name: getattr(thing, name, None) for name in names if not name.startswith("_")}
    return {
        name: arguments_of(member) if inspect.isroutine(member) else ""
        for name, member in members.items()
    }


def library():
    things = {f"pw.{name}": getattr(pw, name) for name in pw.__all__}
    things |= {f"protocol.{name}": getattr(protocol, name) for name in protocol.__all__}
    things = {name: thing for name, thing in things.items() if name != "protocol.AnyKind"}
    found = {name: arguments_of(thing) for name, thing in things.items()} | {"protocol.AnyKind": ""}
    owners = {name: thing for name, thing in things.items() if inspect.isclass(thing)}
    owners |= {name: get_kind(name) for name in BUILT_IN}
    owners |= {
        "check()": pw.check(SAMPLE),
        "page()": type(pw.page(SAMPLE)),
        "booklet()": type(pw.booklet(SAMPLE)),
        "box()": type(pw.box({"reward": "Cake", "stage": [{"lock": "1"}]})),
        "credits": pw.parse(SAMPLE).credits,
    }
    for owner, thing in owners.items():
        found |= {f"{owner}.{name}": words for name, words in members_of(thing).items()}
    for kind in map(get_kind, BUILT_IN):
        for group in ("options", "page_options"):
            for flag in flags_of(getattr(kind, group)):
                found[f"{kind.name}.{group}.{flag.name}"] = ""
                found |= {f"{kind.name}.{group}.{flag.name}={one}": "" for one in flag.choices}
        found |= {f"{kind.name}.formats={name}": "" for name in kind.formats}
    return found


def commands(command=cli.app, path="puzzlewright"):
    context = click.Context(command)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")
        return
    # The kinds' flags are added once a command meets a flag that it doesn't know.
    command.make_context(path, ["--help"], resilient_parsing=True)
    yield path, ""
    for flag in command.params:
        if isinstance(flag, click.Option):
            for spelling in (*flag.opts, *flag.secondary_opts):
                yield f"{path} {spelling}{'' if flag.is_flag else ' VALUE'}", ""


def routes():
    with tempfile.TemporaryDirectory() as folder:
        described = create_app(Settings(f"sqlite:///{folder}/site.db")).openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            inputs = {one["name"]: one.get("required") for one in route.get("parameters", ())}
            yield f"{method.upper()} {path}", _keywords(inputs)
    for name, schema in described["components"]["schemas"].items():
        if "ValidationError" not in name:
            fields = {field: field in schema.get("required", ()) for field in schema["properties"]}
            yield from ((f"JSON {name}.{field}", "") for field in fields)


def _keywords(required_by_name):
    return " ".join(["*", *(name + "=" * (not must) for name, must in required_by_name.items())])


def surface():
    return dict(sorted({**library(), **dict(commands()), **dict(routes())}.items()))


if __name__ == "__main__":
    print(json.dumps(surface(), indent=0))
