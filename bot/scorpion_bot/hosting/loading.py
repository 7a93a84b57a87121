"""From a STRATEGY argument to what makes its instances."""

import inspect
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from scorpion_bot.errors import BadStrategyError
from scorpion_bot.hosting.faults import describe
from scorpion_bot.strategy.levels import LevelStrategy
from scorpion_core.levels import LEVELS
from scorpion_race import Strategy

NewStrategy: TypeAlias = Callable[[], Strategy]

LEVEL_NAMES = {f"level{level}": level for level in LEVELS}
_FORMS = f"Write file.py:Class, module:Class, or level1 to level{max(LEVELS)}."


def load_strategy(name: str) -> NewStrategy:
    """Runs the author's module, or raises BadStrategyError."""
    if name in LEVEL_NAMES:
        return partial(LevelStrategy, LEVEL_NAMES[name])
    # The last colon, since a path on Windows has one of its own.
    source, _, class_name = name.rpartition(":")
    if not source or not class_name.isidentifier():
        problem = "names no class" if name.lower().endswith((".py", ".py:")) else "is not a strategy"
        raise BadStrategyError(f"{name} {problem}. {_FORMS}")
    module = _module_of(source)
    found = getattr(module, class_name, None)
    if found is None:
        others = [key for key, each in vars(module).items() if _is_strategy(each) and each is not Strategy]
        hint = f" It has {', '.join(others)}." if others else ""
        raise BadStrategyError(f"{source} has no class {class_name}.{hint}")
    if not _is_strategy(found):
        raise BadStrategyError(f"{name} is not a subclass of scorpion_race.Strategy.")
    if inspect.isabstract(found):
        raise BadStrategyError(f"{name} does not define {', '.join(sorted(found.__abstractmethods__))}.")
    try:
        inspect.signature(found).bind()
    except TypeError as error:
        raise BadStrategyError(f"{name} is made with no arguments, but its __init__ is {error}.") from None
    new_strategy: NewStrategy = found
    return new_strategy


def _is_strategy(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, Strategy)


def _module_of(source: str) -> ModuleType:
    is_file = source.lower().endswith(".py") or not all(map(str.isidentifier, source.split(".")))
    path = Path(source).expanduser()
    if is_file and not path.is_file():
        raise BadStrategyError(f"There is no file {source}.")
    # As `python file.py` and `python -m module` would, so that it can import its neighbours.
    sys.path.insert(0, str(path.resolve().parent if is_file else Path.cwd()))
    try:
        return _run_file(path) if is_file else import_module(source)
    except (Exception, SystemExit) as error:
        raise BadStrategyError(f"Cannot load {source}: {describe(error)}") from None


def _run_file(path: Path) -> ModuleType:
    # A file such as random.py must not take the place of a module that is in use.
    name = "_strategy" if path.stem in sys.modules else path.stem
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
