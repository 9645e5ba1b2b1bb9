"""A real board process and one browser, across a quit."""

import json
import signal

from playwright.sync_api import expect

from controller.session import Session
from tests.controller.web.owner import steps
from tests.support.boards import RunningBoard, run_command
from tests.support.phones import Phone

ROWS = [("How we met", "A RAINY BUS STOP"), ("The end", "HAPPILY EVER AFTER")]


def test_a_game_on_a_hosts_csv_is_prepared_quit_reopened_and_played_to_its_results(
    chromium, tmp_path
):
    def command(name):
        done = run_command(name, "--json", "--data-dir", tmp_path)
        done.check_returncode()
        return json.loads(done.stdout)

    with RunningBoard(data_dir=tmp_path) as morning, Session.open(morning.url) as early:
        owner = Phone(chromium, command("owner")["url"], reduced_motion="reduce")
        owner.tap("Paste or choose a file")
        text = "".join(f"{category},{phrase}\r\n" for category, phrase in ROWS)
        steps.choose_file(owner, "Shower.csv", f"Category,Phrase\r\n{text}".encode())
        owner.tap("Save as an event")
        owner.tap("Play Shower")
        owner.sees("lobby")
        client = owner.page.evaluate("localStorage[`${localStorage.room}.client`]")
        owner.page.goto("about:blank")
        assert early.ask("join", name="Early")["ok"]
        with Session.open(morning.url, client) as hands:
            assert hands.ask("settings", title="Our shower", rules="classic", locked=True)["ok"]
        morning.process.send_signal(signal.SIGINT)
        morning.process.wait(60)

    night = RunningBoard(data_dir=tmp_path)
    night.port = morning.port
    with night, Session.open(night.url) as ann:
        assert night.url == morning.url
        owner.page.goto(night.url)
        assert ann.ask("join", name="Ann")["ok"]
        owner.tap("Start")
        for number, (category, phrase) in enumerate(ROWS, 1):
            ann.wait_until(lambda n=number: ann.state["round"] == n and ann.state["actions"], 60)
            assert ann.state["category"] == category
            assert ann.ask("solve", text=phrase)["ok"]
        ann.wait_until(lambda: ann.state["phase"] == "over", 60)
        steps.tools(owner)
        steps.go_to(owner, "Results")
        expect(owner.page.locator(".opener")).to_contain_text("Won by Ann")
        [game] = command("results")["games"]
    owner.close()
    assert (game["title"], game["complete"], owner.errors) == ("Our shower", True, [])
    assert [guest["name"] for guest in game["guests"]] == ["Ann"]
    assert [(p["phrase"], p["outcome"]) for p in game["puzzles"]] == [
        (phrase, "solved") for _, phrase in ROWS
    ]
