import subprocess
from types import SimpleNamespace

import pytest

import puzzlewright as pw
from puzzlewright.publish.page.bundle import bundle
from tests.support.tools import node_file


def bundled(folder, **files):
    for name, source in files.items():
        path = folder / f"{name.replace('__', '/')}.js"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    return bundle([SimpleNamespace(name="own", folder=folder)]).scripts["own"]


def output_of(script):
    node_file("acorn")
    return subprocess.run(["node"], input=script, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let count = 1;", "export let count"),
        ("export default 1;", "export default"),
        ("export const { a } = {};", "export const"),
        ("const a = 1;\nexport { a };", "export { a }"),
        ('import * as all from "./other.js";', r"import \* as all"),
        ('import other from "./other.js";', "import other"),
        ('import { a } from "./other.js"', "can't bundle"),
        ('import { b } from "./other.js";', "other.js does not export b"),
        ('import "./absent.js";', "no module './absent.js'"),
        ('import "./circle.js";', "play.js imports circle.js imports play.js"),
    ],
)
def test_what_is_not_understood_is_refused(tmp_path, source, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        bundled(tmp_path, play=source, other="export const a = 1;", circle='import "./play.js";')


def test_either_quote_and_like_names_in_different_folders_work(tmp_path):
    script = bundled(
        tmp_path,
        play="""// export let nothing
import { name as one } from './a/lib/names.js';
import {
  name,
} from "./b/lib/names.js";
import "./a/../b/lib/names.js";
console.log(one, name);""",
        a__lib__names='export const name = "a";',
        b__lib__names='export const name = "b";\nconsole.log("once");',
    )
    assert output_of(script) == "once\na b\n"
