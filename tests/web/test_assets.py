"""The few files that a browser is sent in place of the many that are written."""

import gzip
import re
import shutil

import pytest

from scorpion_web import STATIC
from scorpion_web.assets import Assets
from scorpion_web.modules import Part, join_modules
from tests.web.support.node import run_node

#: The rest of 150 KB is left for headers, the manifest and its icon, and the first replies of the API.
MOST_BYTES = 132_000


def test_joined_modules_run_once_each_and_only_when_imported():
    sources = {
        "main.js": """/** Mentions import("./gone.js"). */
import {
  count as next,
  Thing,
} from "./parts/count.js";
import * as all from "./parts/count.js";

const name = /** @type {string} */ ("main");
import("./parts/late.js").then((it) => it.late());
console.log(name, next(), all.count(), new Thing().name, "http://a/*b*/");
export {};
""",
        "parts/count.js": """let counted = 0;
const name = "thing";
// export const hidden = 1;
export const count = () => ++counted;
export class Thing {
  name = name;
}
""",
        "parts/late.js": """import { count } from "../parts/count.js";
console.log("loaded");
export async function late() {
  console.log(count());
}
""",
        "unused.js": "export default 1;\n",
    }
    output = run_node("--input-type=module", "--eval", join_modules(sources, "main.js"))
    assert output.splitlines() == ["main 1 2 thing http://a/*b*/", "loaded", "3"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export let changing = 1;", "main.js has `export let changing"),
        ('import whole from "./main.js";', "main.js has `import whole"),
        ('import { a } from "./gone.js";', "main.js imports gone.js, which does not exist"),
    ],
)
def test_what_cannot_be_joined_is_refused_by_name(line, cause):
    with pytest.raises(ValueError, match=cause):
        join_modules({"main.js": line + "\n"}, "main.js")


def test_the_moderators_code_is_a_script_apart_that_no_other_module_may_need_at_once():
    assets = Assets()
    [script] = assets.on_demand.values()
    assert b"moderation/queue" in script
    assert not any(b"moderation/queue" in body for body in assets.versioned.values())
    with pytest.raises(ValueError, match=r"main.js must use import\(\)"):
        join_modules({"main.js": 'import "./late/a.js";\n', "late/a.js": ""}, "main.js", Part("late/", str))


def test_the_whole_client_is_a_few_small_files_that_need_no_others():
    assets = Assets()
    assert sum(len(gzip.compress(body, 6)) for body in assets.versioned.values()) < MOST_BYTES
    assert len(re.findall(rb"<script|stylesheet", assets.page)) == 3
    for address, body in assets.versioned.items():
        if address.endswith(".css"):
            assert not re.search(rb'url\("(?!data:|#)', body)
        elif address.endswith(".js"):
            assert b"/static/" not in body


def test_a_changed_module_changes_the_address_of_the_script_alone(tmp_path):
    shutil.copytree(STATIC, tmp_path, dirs_exist_ok=True)
    with (tmp_path / "js/rules/cards.js").open("a") as module:
        module.write("export const JOKERS = 0;\n")
    old, new = Assets(), Assets(tmp_path)
    [changed] = [each for each in new.versioned.keys() - old.versioned.keys() if not each.endswith(".html")]
    assert changed.endswith("/main.js")
    assert changed.encode() in new.page
