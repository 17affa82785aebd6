"""Joining the player's modules and stylesheets into the scripts and styles of one page."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.modules import HERE, PLAYER, as_constant, in_order

STYLES = HERE / "styles"

_LOOKS = (STYLES / "themes.css", STYLES / "shell.css")


class Bundle(NamedTuple):
    """Source by part: the shared `player`, each kind, the `extras` of a larger page, and `main`.

    A page that saves one puzzle as a page of its own copies just the parts that it needs.
    """

    scripts: dict[str, str]
    styles: dict[str, str]


def web_folder(kind: AnyKind) -> Path:
    """Where a kind's JavaScript and CSS are: in `web/`, or else beside its Python."""
    folder = kind.folder.resolve()
    return folder / "web" if (folder / "web" / "play.js").exists() else folder


def bundle(kinds: Sequence[AnyKind], extras: Sequence[Path] = ()) -> Bundle:
    """The code to play these kinds, with more modules. A module brings the CSS of its name."""
    main = PLAYER / "main.js"
    parts: dict[str, list[Path]] = {"player": in_order([main])[:-1]}
    for kind in kinds:
        folder = web_folder(kind)
        modules = in_order([folder / "play.js"])
        parts[kind.name] = [module for module in modules if folder in module.parents]
        parts["player"] += [module for module in modules if module not in parts[kind.name]]
    parts["player"] = in_order(parts["player"])
    taken = {module for modules in parts.values() for module in modules}
    parts["extras"] = [
        module for module in in_order(map(Path.resolve, extras)) if module not in taken
    ]
    parts["main"] = [main]
    constants = _constants(module for modules in parts.values() for module in modules)
    scripts = {part: _script(modules, constants) for part, modules in parts.items() if modules}
    styles = {part: _style(modules) for part, modules in parts.items()}
    styles["player"] = _style([*_LOOKS, STYLES / "game.css", *parts["player"]])
    return Bundle(scripts, {part: code for part, code in styles.items() if code})


def joined(entries: Sequence[Path]) -> Bundle:
    """One script and one stylesheet, for a page that looks like the player but is no game."""
    modules = in_order(map(Path.resolve, entries))
    script = _script(modules, _constants(modules))
    return Bundle({"player": script}, {"player": _style([*_LOOKS, *modules])})


def minified(source: Bundle) -> Bundle:
    from rcssmin import cssmin
    from rjsmin import jsmin

    return Bundle(
        {part: jsmin(code) for part, code in source.scripts.items()},
        {part: cssmin(code) for part, code in source.styles.items()},
    )


def script_json(value: object, *, in_ascii: bool = True) -> str:
    """JSON that is safe in a script element: an escaped "<" can't end it, or open a comment."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=in_ascii).replace("<", "\\u003c")


def _script(modules: Iterable[Path], constants: Mapping[Path, str]) -> str:
    return '"use strict";\n' + "".join(as_constant(module, constants) for module in modules)


def _style(files: Iterable[Path]) -> str:
    """The stylesheets that have the names of these files."""
    sheets = (file.with_suffix(".css") for file in files)
    return "".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())


def _constants(modules: Iterable[Path]) -> dict[Path, str]:
    """A different name for each module, such as `maze_rules` for `maze/web/rules.js`."""
    owners: dict[str, Path] = {}
    for module in dict.fromkeys(modules):
        folder = module.parents[module.parent.name == "web"]
        name = re.sub(r"\W|^(?=\d)", "_", f"{folder.name}_{module.stem}")
        while name in owners:
            name += "_"
        owners[name] = module
    return {module: name for name, module in owners.items()}
