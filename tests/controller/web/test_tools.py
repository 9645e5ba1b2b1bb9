"""What Node's tools say of the page."""

import json
import subprocess
from pathlib import Path

from display.server.network.gateway.page import WEB_FOLDER
from scripts import page_types
from tests.controller.web.party import node_package
from tests.controller.web.stage import served
from tests.support import needs
from tests.support.boards import RunningBoard
from tests.support.paths import ROOT

HERE = Path(__file__).parent


def run(program, *arguments):
    command = [needs.program(program), *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_script_means_the_same_as_it_is_served(tmp_path):
    node_package("typescript")
    names = [path.relative_to(WEB_FOLDER).as_posix() for path in WEB_FOLDER.rglob("*.js")]
    pairs = [
        [(WEB_FOLDER / name).read_text("utf-8"), served(f"/static/{name}").body.decode()]
        for name in names
    ]
    (tmp_path / "pairs.json").write_text(json.dumps(pairs), encoding="utf-8")
    run("node", HERE / "same_tokens.js", tmp_path / "pairs.json")


def test_the_protocols_types_are_current():
    current = page_types.TARGET.read_text(encoding="utf-8") == page_types.declarations()
    assert current, "run: python -m scripts.page_types"


def test_typing_fills_the_blanks():
    run("node", "--test", HERE / "draft.test.js")


def test_the_pages_packets_are_standard():
    node_package("mqtt-packet")
    run("node", "--test", HERE / "packets.test.js")


def test_mqtt_js_can_be_a_controller():
    node_package("mqtt")
    with RunningBoard() as board:
        assert json.loads(run("node", HERE / "join_with_mqttjs.js", board.url))["ok"]
