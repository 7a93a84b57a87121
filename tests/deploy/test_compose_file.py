"""What docker-compose.yml and the Dockerfile declare."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.deploy.compose import NODES, ROOT, SECRETS, compose_config, read_compose


@pytest.fixture(scope="module")
def services():
    return read_compose()["services"]


def test_only_the_proxy_publishes_a_port(services):
    assert set(services) == {"postgres", "valkey", *NODES, "bot", "proxy"}
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_the_port_can_be_kept_to_this_machine():
    [port] = read_compose(PUBLISH="127.0.0.1:9000")["services"]["proxy"]["ports"]
    assert (port["host_ip"], port["published"], port["target"]) == ("127.0.0.1", "9000", 8080)


def test_whatever_listens_has_a_health_check_that_its_dependants_wait_for(services):
    awaited = [each for service in services.values() for each in service.get("depends_on", {}).items()]
    assert {name for name, _ in awaited} == set(services) - {"bot"}
    for name, dependency in awaited:
        assert dependency["condition"] == "service_healthy"
        assert services[name]["healthcheck"]["test"]


def test_the_database_is_on_a_volume_and_the_nodes_have_its_password(services):
    [volume] = services["postgres"]["volumes"]
    assert (volume["type"], volume["target"]) == ("volume", "/var/lib/postgresql/data")
    password = services["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert {services[name]["environment"]["PGPASSWORD"] for name in NODES} == {password}


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(secret):
    done = compose_config(**{**SECRETS, secret: ""})
    assert done.returncode != 0
    assert secret in done.stderr
    assert f"{secret}=" in (ROOT / ".env.example").read_text().splitlines()


def test_the_image_does_not_run_as_root(services):
    last_stage = (ROOT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    [user] = [line.split()[1] for line in last_stage.splitlines() if line.startswith("USER ")]
    assert int(user) > 0
    assert not any("user" in service for service in services.values())


def test_the_build_context_is_enough_for_a_whole_wheel(tmp_path):
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            source = ROOT / line[1:]
            (shutil.copytree if source.is_dir() else shutil.copy)(source, tmp_path / source.name)
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=tmp_path, check=True)
    [wheel] = (tmp_path / "dist").iterdir()
    packages = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert packages >= {"scorpion_core", "scorpion_server", "scorpion_bot", "scorpion_web"}
    assert (tmp_path / "constraints.txt").exists()
