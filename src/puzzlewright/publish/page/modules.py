"""Reading the player's ES modules, and rewriting each as a constant that holds its exports.

Only this much syntax is understood: `import { a, b as c } from "…";`, `import "…";`, and `export`
before a function, a class or a `const` of one name. Anything else is refused, and so is a cycle.
"""

import functools
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.errors import InvalidInput, quoted

HERE = Path(__file__).resolve().parent
PLAYER, FEATURES = HERE / "player", HERE / "features"

_ROOTS = {"#player": PLAYER, "#features": FEATURES}
_IMPORT = re.compile(
    r"""^import (?:\{([\w$,\s]*)\} from )?(?:"([^"\n]+)"|'([^'\n]+)');""", re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:async )?function\*?|class|const) ([\w$]+)", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*[\s\S]*?\*/)", re.MULTILINE)
_MODULE_SYNTAX = re.compile(r"^[ \t]*(?:import|export)\b(?!\s*:).*", re.MULTILINE)


class Import(NamedTuple):
    module: Path
    names: dict[str, str]
    """Each exported name, and what the importer calls it."""


class Module(NamedTuple):
    imports: list[Import]
    exports: list[str]
    body: str


def read_module(file: Path) -> Module:
    return _parsed(file, file.read_text(encoding="utf-8-sig"))


@functools.lru_cache(maxsize=512)
def _parsed(file: Path, source: str) -> Module:
    code = _COMMENT.sub("", source)
    body = _EXPORT.sub(r"\1 \2", _IMPORT.sub("", code))
    if stray := _MODULE_SYNTAX.search(body):
        raise InvalidInput(
            f"{file}: a page can't bundle {quoted(stray[0].strip(), 80)}. It takes "
            'import { a } from "…"; and export before a function, a class or a const.'
        )
    imports = []
    for listed, double_quoted, single_quoted in _IMPORT.findall(code):
        pairs = (name.split() for name in listed.split(",") if name.strip())
        module = _resolve(file, double_quoted or single_quoted)
        imports.append(Import(module, {words[0]: words[-1] for words in pairs}))
    return Module(imports, [name for _, name in _EXPORT.findall(code)], body)


def _resolve(importer: Path, specifier: str) -> Path:
    root, _, rest = specifier.partition("/")
    module = _ROOTS[root] / rest if root in _ROOTS else importer.parent / specifier
    if not module.is_file():
        raise InvalidInput(f"{importer}: there is no module {quoted(specifier, 80)}.")
    return Path(os.path.normpath(module))


def in_order(entries: Iterable[Path]) -> list[Path]:
    """The modules and all that they import, each after its imports."""
    ordered: dict[Path, Module] = {}

    def visit(file: Path, importers: tuple[Path, ...]) -> None:
        if file in importers:
            circle = " imports ".join(
                one.name for one in (*importers, file)[importers.index(file) :]
            )
            raise InvalidInput(f"{file}: a page can't bundle a cycle, and {circle}.")
        if file in ordered:
            return
        module = read_module(file)
        for imported, names in module.imports:
            visit(imported, (*importers, file))
            if absent := set(names) - set(ordered[imported].exports):
                raise InvalidInput(f"{file}: {imported.name} does not export {min(absent)}.")
        ordered[file] = module

    for entry in entries:
        visit(entry, ())
    return list(ordered)


def as_constant(file: Path, constants: Mapping[Path, str]) -> str:
    """A module's code, given the name of every module's constant."""
    imports, exports, body = read_module(file)
    lines = [f"const {constants[file]} = (() => {{"]
    for imported, names in imports:
        if names:
            pairs = (name if name == alias else f"{name}: {alias}" for name, alias in names.items())
            lines.append(f"const {{{', '.join(pairs)}}} = {constants[imported]};")
    return "\n".join([*lines, body, f"return {{{', '.join(exports)}}};", "})();\n"])
