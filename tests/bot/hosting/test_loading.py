import re
import sys

import pytest

from scorpion_bot.errors import BadStrategyError
from scorpion_bot.hosting.loading import load_strategy

GOOD = """
from dataclasses import dataclass
import scorpion_race as sr

@dataclass
class Mine(sr.Strategy):
    word: "str" = "resign"
    def choose(self, view): return self.word

class Needy(Mine):
    def __init__(self, depth): pass

class Empty(sr.Strategy): pass
class Plain: pass
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "C:").mkdir()
    for name in ("own.py", "random.py", "C:/my bot.py"):
        (tmp_path / name).write_text(GOOD, encoding="utf-8-sig")
    (tmp_path / "typo.py").write_text("\nclass Mine(:\n")
    (tmp_path / "raises.py").write_text("\n\nimport absent_library\n")
    yield
    for name in ("own", "my bot", "_strategy", "typo", "raises"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize("name", ["own.py:Mine", "own:Mine", "C:/my bot.py:Mine", "random.py:Mine"])
def test_a_file_or_a_module_is_loaded(name):
    assert load_strategy(name)().choose(None) == "resign"
    assert hasattr(sys.modules["random"], "shuffle")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("level6", "level6 is not a strategy. Write file.py:Class"),
        ("own.py", "own.py names no class"),
        (r"D:\bots\own.py", r"D:\bots\own.py names no class"),
        (r"D:\bots\own.py:Mine", r"There is no file D:\bots\own.py."),
        ("absent:Mine", "No module named 'absent'"),
        ("own.py:Mien", "own.py has no class Mien. It has Mine, Needy, Empty."),
        ("own.py:Plain", "is not a subclass of scorpion_race.Strategy"),
        ("own.py:Empty", "does not define choose"),
        ("own.py:Needy", "argument: 'depth'"),
        ("typo.py:Mine", "SyntaxError: invalid syntax (typo.py, line 2)"),
        ("raises.py:Mine", "'absent_library' (raises.py, line 3)"),
    ],
)
def test_a_bad_argument_is_explained(name, words):
    with pytest.raises(BadStrategyError, match=re.escape(words)):
        load_strategy(name)
