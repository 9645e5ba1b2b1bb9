"""The architecture page's recipes work as they are written: each is one file and its words."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

HERE = Path(__file__).parent
RENAMED_TOSS_UP = """
from dataclasses import replace
from engine.game.round_type import register
from engine.game.rounds.toss_up import TOSS_UP
register(replace(TOSS_UP, name="quick_fire"))
"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    copy = tmp_path_factory.mktemp("recipes")
    for folder in ("engine", "assets"):
        shutil.copytree(ROOT / folder, copy / folder)
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    recipes = re.findall(r"```python\n# (\S+)\n(.*?)```\s+```po\n(.*?)```", page, re.DOTALL)
    assert len(recipes) == 4
    for path, code, words in [*recipes, ("engine/game/rounds/quick_fire.py", RENAMED_TOSS_UP, "")]:
        (copy / path).write_text(code, encoding="utf-8")
        with (copy / "assets/words/en/room.po").open("a", encoding="utf-8") as catalogue:
            catalogue.write(f"\n{words}")
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(copy), str(ROOT)])}
    return json.loads(subprocess.check_output([sys.executable, HERE / "play_them.py"], env=env))


def test_a_new_host_command_is_offered_and_obeyed(played):
    assert played["offer"] == ["Level the scores", "Give everyone the leader's total?"]
    assert played["levelled"] == [700, 700, 700]


def test_a_new_wedge_has_its_own_event_colour_and_sound(played):
    assert "A windfall of 1,000 for Gizmo!" in played["lines"]
    assert (played["face"]["label"], played["face"]["colours"]) == ("WINDFALL", ["gold", "ink"])
    assert played["sounds"] == ["prize"]


def test_bots_play_a_new_round_type(played):
    assert "Round 1: no vowels for sale" in played["lines"]
    assert set(played["moves"]) == {"spin", "call", "solve", "pass"}


def test_a_toss_up_of_another_name_measures_lag(played):
    assert played["pings"] > 0


def test_everyone_writes_and_votes_in_a_round_that_the_room_has_never_seen(played):
    seen = played["nicknames"]
    assert seen["move"] == {
        "type": "write",
        "label": "Send",
        "input": {"name": "text", "kind": "text", "least": 1, "most": 24},
    }
    assert seen["refusals"] == ["bad_answer", "bad_answer", "not_now", "bad_answer"]
    assert seen["answer_after_restart"] == "SIR TOAST"
    assert len(seen["offered_to_ann"]) == 3  # The bot wrote one too.
    assert "SIR TOAST" not in seen["offered_to_ann"]


def test_a_rounds_award_is_paid_when_the_tv_shows_it_and_no_sooner(played):
    seen = played["nicknames"]
    assert (seen["points_before_her_line"], seen["points_at_her_line"]) == (0, 1000)
    assert "SIR TOAST, by Ann. Votes: 2" in seen["lines"]
    assert seen["phase"] == "over"
