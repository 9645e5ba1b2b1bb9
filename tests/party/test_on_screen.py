"""The whole thing: a real window, its QR code, real browsers, a terminal, and Mosquitto."""

import json
import os
import random
import subprocess
import threading
from contextlib import contextmanager

import zxingcpp
from PIL import ImageGrab

from controller.session import Session
from tests.support import needs, phones
from tests.support.boards import COMMAND, RunningBoard, wait_for
from tests.support.playing import LISTED, answer, choose_move
from tests.support.screens import virtual_screen


@contextmanager
def board_on_screen(*arguments):
    """Runs a board on Mosquitto, and gives the URL in a screenshot of its QR code."""
    needs.program("mosquitto")
    arguments += ("--broker", "mosquitto", "--address", phones.LAN_NAME, "--seed", 1)
    with virtual_screen() as display:
        env = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        with RunningBoard(*arguments, puzzles=LISTED, headless=False, env=env) as board:
            [code] = wait_for(lambda: zxingcpp.read_barcodes(ImageGrab.grab(xdisplay=display)))
            assert code.text == board.url
            yield code.text
            assert (board.stop(), "Traceback" in board.stderr) == (0, False)


class Terminal:
    """`whirling-disk join --json`, with a phone's methods."""

    def __init__(self, url, name, folder):
        self.process = subprocess.Popen(
            [*COMMAND, "join", url, "--name", name, "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "XDG_STATE_HOME": str(folder)},
            text=True,
        )
        self.lines = []
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        for line in self.process.stdout:
            self.lines.append(json.loads(line))

    def play(self, kind, *words):
        print(kind, *words, file=self.process.stdin, flush=True)

    def finish(self):
        self.process.stdin.close()
        self.reader.join(20)
        return self.process.wait(20)


def play(guest, kind, fields):
    if isinstance(guest, Terminal):
        guest.play(kind, *fields.values())
    else:
        getattr(guest, "pass_" if kind == "pass" else kind)(*fields.values())


def play_to_the_end(watcher, guests, choose):
    """Makes each move for whichever of the guests is up, and gives the last state."""

    def mover():
        state = watcher.state
        names = {player["id"]: player["name"] for player in state["players"]}
        if state["actions"] == ["buzz"]:
            return guests["Ann" if state["puzzle"] == 1 else "Bo"]
        return state["actions"] and guests.get(names[state["turn"]])

    while True:
        watcher.wait_until(lambda: watcher.state["phase"] == "over" or mover(), 60)
        if (state := watcher.state)["phase"] == "over":
            return state
        play(mover(), *choose(state))
        watcher.wait_until(lambda asked=state["prompt"]: moved_on(watcher.state, asked), 20)


def moved_on(state, prompt):
    return state["prompt"] != prompt or state["phase"] == "over"


def seated_phones(browser, url, **options):
    guests = {name: phones.Phone(browser, url, **options) for name in ("Ann", "Bo")}
    for name, phone in guests.items():
        phone.join(name)
    return guests


def test_two_phones_and_a_terminal_play_a_game_from_the_qr_code(tmp_path):
    chance = random.Random(5)
    with board_on_screen("--pace", 0.02, "--rounds", 2) as url, phones.browser() as browser:
        guests = seated_phones(browser, url)
        local_url = url.replace(phones.LAN_NAME, "127.0.0.1")
        terminal = Terminal(local_url, "Chidi", tmp_path)
        with Session.open(local_url) as watcher:
            watcher.wait_until(lambda: len(watcher.state.get("players", [])) == 3, 30)
            guests["Ann"].start()
            state = play_to_the_end(
                watcher, {**guests, "Chidi": terminal}, lambda s: choose_move(s, chance, 0.2)
            )
        [winner] = [p for p in state["players"] if p["id"] in state["winners"]]
        assert (state["round"], winner["total"]) == (2, max(p["total"] for p in state["players"]))
        for phone in guests.values():
            phone.sees("over")
            assert phone.errors == []
        assert terminal.finish() == 0
    replies = [line for line in terminal.lines if "ok" in line]
    assert len(replies) > 3
    assert all(reply["ok"] for reply in replies)


def test_two_phones_and_a_bot_play_the_show_from_the_first_toss_up_to_the_bonus_round():
    def choose(state):
        if "solve" in state["actions"]:
            return "solve", {"text": answer(state["board"])}
        if state["step"] == "letter":
            hidden = set(answer(state["board"])) - set(state["board"])
            return "call", {"letter": min(hidden)}
        return choose_move(state, random.Random(state["prompt"]))

    arguments = "--rules", "show", "--rounds", 2, "--pace", 0.02, "--bots", 1
    # Sound and the phones' animations are slow, and the other game has both.
    with board_on_screen(*arguments, "--mute") as url, phones.browser() as browser:
        guests = seated_phones(browser, url, reduced_motion="reduce")
        with Session.open(url.replace(phones.LAN_NAME, "127.0.0.1")) as watcher:
            watcher.wait_until(lambda: watcher.state)
            guests["Ann"].start()
            state = play_to_the_end(watcher, guests, choose)
            kinds = [news["round_kind"] for news in watcher.poll(0) if news.get("round_kind")]
        assert list(dict.fromkeys(kinds)) == ["toss_up", "standard", "speed", "bonus"]
        assert [player["kind"] for player in state["players"]] == ["phone", "phone", "bot"]
        assert len(state["winners"]) == 1
        assert [phone.errors for phone in guests.values()] == [[], []]
