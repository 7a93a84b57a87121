"""Joins ES modules into one script. Each becomes a function that runs when it is first imported.

It reads only the forms that the client uses, as its formatter writes them, and refuses any other by name.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

# A pattern that begins with a line break is found several times faster than one that begins with `^`.
_COMMENT = re.compile(r"\n *(?:/\*[^*]*\*+(?:[^/*][^*]*\*+)*/|//.*)(?=\n)")
_IMPORT = re.compile(r'\nimport (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";')
_LATE_IMPORT = re.compile(r'import\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"\nexport ((?:const|class|(?:async )?function\*?) ([\w$]+))")
_OTHER_FORM = re.compile(r"\n((?:import|export) .*)")
_REFERENCE = re.compile(r'(\$import(?:Later)?)\("([^"]+)"\)')
_INDENTATION = re.compile(r"\n\s+")

_LOADER = """const $exports = {};
const $import = (name) => ($exports[name] ??= $modules[name]());
const $importLater = (name) => Promise.resolve(name in $modules || $fetchPart()).then(() => $import(name));
"""
_FETCH_PART = """const $fetchPart = async () =>
  Object.assign($modules, (await import("{address}")).modules($import, $importLater));
"""


class Part(NamedTuple):
    """A folder whose modules are a script of their own, which `import()` fetches when it needs one."""

    folder: str
    #: Takes that script, and gives its address.
    publish: Callable[[str], str]


def join_modules(sources: Mapping[str, str], entry: str, part: Part | None = None) -> str:
    """The script for `entry` and all that it can come to import. `sources` are by path."""
    bodies: dict[str, str] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in bodies:
            bodies[name], imported = _as_function_body(name, sources[name])
            if missing := [each for each in imported if each not in sources]:
                raise ValueError(f"{name} imports {missing[0]}, which does not exist.")
            waiting += imported
    loader = _LOADER
    # Paths, repeated at every import, would be a fiftieth of the download.
    numbers = {name: number for number, name in enumerate(sorted(bodies))}
    if part:
        apart = {name: bodies.pop(name) for name in list(bodies) if name.startswith(part.folder)}
        if eager := [name for name, body in bodies.items() if f'$import("{part.folder}' in body]:
            raise ValueError(f"{eager[0]} must use import() for what is in {part.folder}.")
        functions = _as_object(apart, numbers)
        address = part.publish(f"export const modules = ($import, $importLater) => ({functions});\n")
        loader += _FETCH_PART.format(address=address)
    return f"const $modules = {_as_object(bodies, numbers)};\n{loader}$import({numbers[entry]});\n"


def _as_object(bodies: Mapping[str, str], numbers: Mapping[str, int]) -> str:
    functions = "".join(f"{numbers[name]}() {{{body}\n}},\n" for name, body in sorted(bodies.items()))
    return "{\n" + _REFERENCE.sub(lambda match: f"{match[1]}({numbers[match[2]]})", functions) + "}"


def _as_function_body(name: str, source: str) -> tuple[str, list[str]]:
    imported: list[str] = []

    def resolve(path: str) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return f'"{imported[-1]}"'

    def declare(match: re.Match[str]) -> str:
        call = f"$import({resolve(match[2])});"
        names = (match[1] or "").removeprefix("* as ").replace(" as ", ": ")
        return f"\nconst {names} = {call}" if names else f"\n{call}"

    code = _COMMENT.sub("", "\n" + source).replace("export {};\n", "")
    exported = ", ".join(match[2] for match in _EXPORT.finditer(code))
    code = _EXPORT.sub(r"\n\1", _IMPORT.sub(declare, code))
    code = _LATE_IMPORT.sub(lambda match: f"$importLater({resolve(match[1])})", code)
    if other := _OTHER_FORM.search(code):
        raise ValueError(
            f"{name} has `{other[1]}`. Import by name, and put `export` before a const, function or class."
        )
    code = _INDENTATION.sub("\n", code)
    return f"{code}return {{ {exported} }};", imported
