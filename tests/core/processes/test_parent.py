import subprocess
import sys

WATCHER = """
import subprocess, sys, threading
from scorpion_processes.parent import on_end_of_input

ended = threading.Event()
on_end_of_input(ended.set)
subprocess.run([sys.executable, "-c", "import sys; print(repr(sys.stdin.read()))"], timeout=60)
print(ended.is_set(), flush=True)
ended.wait()
"""


def test_children_do_not_inherit_the_pipe_that_is_being_watched():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WATCHER], text=True, **pipes) as watcher:
        assert [watcher.stdout.readline() for _ in range(2)] == ["''\n", "False\n"]
        watcher.stdin.close()
        assert watcher.wait(60) == 0
