import argparse
import sys
from pathlib import Path

from scripts.reference import api, commands, limits, metrics, refusals

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
NOTE = "<!-- `make reference` writes this page from the source. Edit the source, and not this page. -->"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.reference")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page is stale")
    checking = parser.parse_args().check
    pages = {
        **api.pages(),
        "refusals": refusals.page(),
        "commands": commands.page(),
        "limits": limits.page(),
        "metrics": metrics.page(),
    }
    for name, blocks in pages.items():
        path = FOLDER / f"{name}.md"
        text = "\n\n".join([NOTE, *filter(None, blocks)]) + "\n"
        if not checking:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"docs/reference/{path.name} is stale. Run `make reference`.")


main()
