"""What is entered with no connection is applied once, in time, or not at all."""

from playwright.sync_api import expect

from tests.support.parties import flat, totals

WORDS = ["TEA", "MILK", "SUGAR", "COFFEE", "BISCUIT", "SAUCER", "KETTLE"]


def offline_host(stage, *taps):
    ann, bo = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS)
    stage.send(ann, "start")
    stage.send(ann, "pass")
    host = stage.phone(ann)
    host.tap("Menu", *taps)
    host.page.evaluate("{ const now = Date.now(); Date.now = () => now; link.cut(); }")
    return host, bo


def reconnect(host):
    """Returns once everything that it resends has been answered."""
    host.page.evaluate("link.mend().then(() => exchange(null)).then(deliver)")


def test_an_adjustment_entered_twice_is_applied_once(stage):
    host, _ = offline_host(stage)
    for _ in range(2):
        host.tap("Adjust a score")
        host.choose("Bo")
        host.choose("Total")
        host.tap("+500", "Adjust a score", "Back")
    reconnect(host)
    assert totals(stage.room) == [0, 500]


def test_a_tap_from_long_ago_is_dropped_and_the_host_is_told(stage):
    host, _ = offline_host(stage)
    host.tap("Pause")
    host.page.evaluate(
        "{ const later = Date.now() + 60000; Date.now = () => later; link.up = true; }"
    )
    reconnect(host)
    expect(host.page.get_by_role("alert")).to_have_text("The game did not answer your last tap.")
    assert not stage.room.view.paused


def test_a_skip_leaves_the_next_puzzle_alone(stage):
    host, bo = offline_host(stage, "Skip puzzle")
    host.tap("Skip puzzle")
    stage.send(bo, "solve", text=stage.room.phrase)
    second = stage.room.view.puzzle
    reconnect(host)
    assert host.sent[-2]["type"] == "skip_puzzle"
    assert stage.room.view.puzzle == second
