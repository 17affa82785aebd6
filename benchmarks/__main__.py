"""Run the benchmarks, and print a Markdown table.

python -m benchmarks blocks nonogram --peer pbnsolve=../pbnsolve/pbnsolve
"""

import argparse
import importlib
import os
import platform
from pathlib import Path

from benchmarks.harness import DATA, Row


def benchmark_names() -> list[str]:
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef measure(" in file.read_text(encoding="utf-8")]


def table_line(row: Row) -> str:
    ratio = (
        ""
        if row.ratio is None
        else f"{row.ratio:,.{2 if row.ratio < 2 else 1 if row.ratio < 100 else 0}f}x"
    )
    return f"| {row.work} | {row.ours} | {row.beside} | {ratio} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(benchmark_names())}")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=PATH")
    arguments = parser.parse_args()
    peers = {name: Path(path) for name, path in (peer.split("=", 1) for peer in arguments.peer)}
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| work | puzzlewright | beside | ratio |\n|---|---|---|---|")
    for name in arguments.names or benchmark_names():
        try:
            for row in importlib.import_module(f"benchmarks.{name}").measure(peers):
                print(table_line(row), flush=True)
        except FileNotFoundError:
            if DATA.is_dir():
                raise
            print(table_line(Row(name, "skipped: ../shared/data is absent")))


if __name__ == "__main__":
    main()
