"""Joining the player's ES modules into the scripts of one page.

Each module becomes a constant that holds its exports. Only this much syntax is understood:
`import { a, b as c } from "…";`, `import "…";`, and `export` before a function, a class or a
`const`. Imports can't form a cycle.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzlewright.protocol import AnyKind

HERE = Path(__file__).parent
PLAYER, FEATURES, STYLES = HERE / "player", HERE / "features", HERE / "styles"

_ROOTS = {"#player": PLAYER, "#features": FEATURES}
_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function\*?|class|const) (\w+)", re.MULTILINE)


class Bundle(NamedTuple):
    """Source by part: the shared `player`, each kind, the `extras` of a larger page, and `main`.

    A page that saves one puzzle as a page of its own copies just the parts that it needs.
    """

    scripts: dict[str, str]
    styles: dict[str, str]


def bundle(kinds: Sequence[AnyKind], extras: Sequence[Path] = ()) -> Bundle:
    """The code to play these kinds, with more modules. A module brings the CSS of its name."""
    main = PLAYER / "main.js"
    parts: dict[str, list[Path]] = {"player": _in_order([main])[:-1]}
    for kind in kinds:
        modules = _in_order([kind.folder / "play.js"])
        parts[kind.name] = [module for module in modules if kind.folder in module.parents]
        parts["player"] += [module for module in modules if module not in parts[kind.name]]
    parts["player"] = _in_order(parts["player"])
    taken = {module for modules in parts.values() for module in modules}
    parts["extras"] = [module for module in _in_order(extras) if module not in taken]
    parts["main"] = [main]
    sheets = {part: [module.with_suffix(".css") for module in parts[part]] for part in parts}
    sheets["player"][:0] = [STYLES / f"{name}.css" for name in ("themes", "shell", "game")]
    scripts = {part: "".join(map(_wrapped, modules)) for part, modules in parts.items()}
    styles = {
        part: "".join(_read(sheet) for sheet in files if sheet.exists())
        for part, files in sheets.items()
    }
    return Bundle(
        {part: f'"use strict";\n{code}' for part, code in scripts.items() if code},
        {part: code for part, code in styles.items() if code},
    )


def minified(source: Bundle) -> Bundle:
    from rcssmin import cssmin
    from rjsmin import jsmin

    return Bundle(
        {part: jsmin(code) for part, code in source.scripts.items()},
        {part: cssmin(code) for part, code in source.styles.items()},
    )


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _resolve(importer: Path, specifier: str) -> Path:
    root, _, rest = specifier.partition("/")
    return _ROOTS[root] / rest if root in _ROOTS else importer.parent / specifier


def _in_order(entries: Iterable[Path]) -> list[Path]:
    """The modules and all that they import, each after its imports."""
    ordered: dict[Path, None] = {}

    def visit(module: Path) -> None:
        if module not in ordered:
            for _, specifier in _IMPORT.findall(_read(module)):
                visit(_resolve(module, specifier))
            ordered[module] = None

    for entry in entries:
        visit(entry)
    return list(ordered)


def _constant(module: Path) -> str:
    return re.sub(r"\W", "_", f"{module.parent.name}_{module.stem}")


def _wrapped(module: Path) -> str:
    def as_constants(match: re.Match[str]) -> str:
        if not match[1]:
            return ""
        names = match[1].replace(" as ", ": ")
        return f"const {{{names}}} = {_constant(_resolve(module, match[2]))};"

    source = _IMPORT.sub(as_constants, _read(module))
    exports = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1 \2", source)
    return f"const {_constant(module)} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();\n"
