"""docker-compose.yml as Compose reads it, and its services run as plain processes on loopback."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from rig.programs import free_port, wait_until_ready
from rig.server import SCORPION, is_healthy
from tests.support.programs import missing, need_program

ROOT = Path(__file__).parents[2]
SECRETS = {"POSTGRES_PASSWORD": "p@ss/word of the test", "SCORPION_BOT_TOKEN": "token-of-the-test"}
NODES = ("node1", "node2")


def compose_config(**variables):
    """Run `config` with these variables and no others, not even those of a contributor's .env."""
    options = ["--env-file", os.devnull, "config", "--format", "json"]
    env = {"PATH": os.environ["PATH"], "HOME": str(Path.home()), **variables}
    return subprocess.run([*_compose(), *options], cwd=ROOT, env=env, capture_output=True, text=True)


def read_compose(**variables):
    done = compose_config(**SECRETS, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def read_single_machine(folder, settings):
    """deploy/compose.yaml, beside a .env with this text."""
    shutil.copy(ROOT / "deploy/compose.yaml", folder)
    (folder / ".env").write_text(settings)
    command, env = [*_compose(), "config", "--format", "json"], {"HOME": str(Path.home())}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def _compose():
    if program := shutil.which("docker-compose") or shutil.which(ROOT / ".tools/bin/docker-compose"):
        return [program]
    docker = shutil.which("docker")
    if docker and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0:
        return [docker, "compose"]
    return missing("Docker Compose is not installed")


class Stack(ExitStack):
    """Only addresses and paths are changed: each container's become a port and a file of this machine."""

    def __init__(self, services, folder, database_url):
        super().__init__()
        self.services, self.folder, self.processes = services, folder, {}
        self.ports = {name: str(free_port()) for name in ("valkey", "proxy", *NODES)}
        self.urls = {name: f"http://127.0.0.1:{self.ports[name]}" for name in ("proxy", *NODES)}
        [mount] = services["proxy"]["volumes"]
        self._changes = {
            "postgresql://scorpion@postgres:5432/scorpion": database_url,
            "valkey:6379": f"127.0.0.1:{self.ports['valkey']}",
            **{f"{name}:8080": f"127.0.0.1:{self.ports[name]}" for name in self.urls},
            services["proxy"]["networks"]["default"]["ipv4_address"]: "127.0.0.1",
            mount["target"]: mount["source"],
        }
        self._programs = {
            "scorpion": SCORPION,
            "python": sys.executable,
            "haproxy": need_program("haproxy", "/usr/sbin/haproxy"),
            "valkey-server": need_program("valkey-server", "redis-server"),
        }

    def up(self):
        self._launch("valkey", "--bind", "127.0.0.1")
        self._wait("valkey", lambda: "Ready to accept" in self.log("valkey"))
        for name in NODES:
            self._launch(name)
        for name in NODES:
            self._wait(name, lambda name=name: self.passes_health_check(name))
        self._launch("proxy")
        self._wait("proxy", lambda: is_healthy(self.urls["proxy"]))
        self._launch("bot")

    def passes_health_check(self, name):
        form, *command = self.services[name]["healthcheck"]["test"]
        assert form == "CMD"
        return subprocess.run(self._command(name, command), capture_output=True).returncode == 0

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def _launch(self, name, *more):
        service = self.services[name]
        env = {key: self._local(name, value) for key, value in service.get("environment", {}).items()}
        command = [*self._command(name, service["command"]), *more]
        with (self.folder / f"{name}.log").open("wb") as log:
            process = subprocess.Popen(command, env=env, cwd=self.folder, stdout=log, stderr=log)
        self.processes[name] = process
        self.callback(process.wait)
        self.callback(process.kill)

    def _wait(self, name, is_ready):
        wait_until_ready(self.processes[name], is_ready, lambda: self.log(name))

    def _command(self, name, words):
        return [self._programs[words[0]], *(self._local(name, word) for word in words[1:])]

    def _local(self, name, text):
        if text in ("8080", "6379"):
            return self.ports[name]
        if text.startswith("0.0.0.0") and "/" not in text:
            text = text.replace("0.0.0.0", "127.0.0.1")
        for theirs, ours in {"127.0.0.1:8080": f"{name}:8080", **self._changes}.items():
            text = text.replace(theirs, ours)
        return text
