import socket

import pytest
import typer
from typer.testing import CliRunner

from display.cli.doctor import check_addresses, doctor
from display.server.network.addresses import Address
from display.server.network.broker.choice import free_port

WIFI = Address("192.168.1.20", "wlan0", is_lan=True)
DOCKER = Address("172.17.0.1", "docker0", is_lan=False)


@pytest.fixture
def run(monkeypatch):
    def invoke(*options, screens, sound):
        monkeypatch.setattr("display.tv.probe.screens", lambda: screens)
        monkeypatch.setattr("display.tv.probe.sound_device", lambda: sound)
        app = typer.Typer()
        app.command()(doctor)
        return CliRunner().invoke(app, ["--bind", "127.0.0.1", *map(str, options)])

    return invoke


def test_a_machine_that_only_lacks_sound_passes(run):
    result = run("--port", 0, screens=[(1920, 1080), (1280, 720)], sound=None)
    assert result.exit_code == 0
    for said in ["Commands get through", "is free", "--screen", "will be silent"]:
        assert said in result.output


def test_every_problem_is_reported_in_one_run(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        options = ["--port", busy.getsockname()[1], "--broker", f"mqtt://127.0.0.1:{free_port()}"]
        result = run(*options, screens=[], sound="HDMI")
    assert result.exit_code == 1
    for said in ["cannot reach", "is in use", "--headless", "HDMI"]:
        assert said in result.output


def test_a_public_address_that_does_not_answer_is_a_problem(run):
    options = ["--port", free_port(), "--public-url", f"https://127.0.0.1:{free_port()}"]
    result = run(*options, screens=[], sound=None)
    assert result.exit_code == 1
    assert "problem  Internet Nothing answers" in result.output


def test_the_address_for_the_code_is_named_with_the_others():
    finding = check_addresses([WIFI, DOCKER])
    assert "name 192.168.1.20 (wlan0). For 172.17.0.1 (docker0), use --address" in finding.text


@pytest.mark.parametrize("addresses", [[], [DOCKER]])
def test_no_real_network_is_a_problem(addresses):
    assert check_addresses(addresses).verdict == "problem"
