"""A seat outlives whatever happens to the phone, the network or the board."""

import gzip

from playwright.sync_api import expect

from display.server.network.gateway.page_words import entries
from engine.language.bundled import languages
from engine.protocol.codec import encode
from tests.controller.web.party import names
from tests.support.boards import RunningBoard
from tests.support.phones import LAN_NAME

NO_PING_DEADLINE = """() => {
  const set = setTimeout;
  window.setTimeout = (act, ms) => set(act, ms > 1000 && ms < 2000 ? 1e6 : ms);
}"""


def test_a_first_visit_takes_40_kb_at_most_and_needs_no_secure_context(party):
    wordiest = max(languages(), key=lambda code: len(gzip.compress(encode(entries(code, "page")))))
    party.open("--title", "Quiz night", "--ui-language", wordiest)
    host = party.guest("Ann")
    network, phone = party.phone_behind_a_network()
    expect(phone.page.get_by_text("Quiz night")).to_be_visible()  # The state has come too.
    assert 10_000 < network.bytes_received <= 40_000
    assert not phone.page.evaluate("isSecureContext")
    expect(phone.page.locator("html")).to_have_attribute("lang", wordiest)
    assert not [name for name in phone.loaded() if "/words/" in name]
    assert host.ask("settings", language="en")["ok"]
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    with phone.page.expect_request_finished(lambda asked: "answer/main.js" in asked.url):
        phone.join("Bo")

    before = phone.loaded()
    assert host.ask("start")["ok"]
    party.move(host, "spin")
    phone.tap("G")
    party.move(host, "call", letter="Z")
    phone.solve("GOOD MORNING")
    phone.sees("won")
    later = set(phone.loaded()) - set(before)
    assert all("/answer/" in name for name in later if "/static/" in name)
    assert all(name.startswith(f"http://{LAN_NAME}:{network.port}/") for name in phone.loaded())


def test_a_reload_and_a_second_tab_keep_the_seat_and_leaving_gives_it_up(party):
    party.open()
    ann = party.phone("Ann")
    ann.start()
    ann.spin()
    ann.page.reload()
    ann.sees("consonant")

    first, sockets = ann.page, []
    first.on("websocket", lambda socket: sockets.append(socket))
    ann.page = second = ann.context.new_page()
    second.goto(party.url)
    expect(first.get_by_role("button", name="Play here")).to_be_visible()
    sockets.clear()
    ann.call("G")
    ann.spin()
    first.wait_for_timeout(1000)  # Long enough for two of its retries, had it kept trying.
    assert not sockets

    ann.page = first
    ann.tap("Play here")
    ann.call("M")
    expect(second.get_by_role("button", name="Play here")).to_be_visible()
    first.close(run_before_unload=True)
    ann.page = second
    ann.sees("choose")
    assert names(party.until(lambda state: state["called"] == ["G", "M"])) == ["Ann"]

    for name in ("Menu", "You", "Leave", "Leave"):
        ann.tap(name)
    ann.page.get_by_label("Your name").wait_for()
    ann.page.reload()
    expect(ann.page.get_by_label("Your name")).to_have_value("Ann")


def test_a_silent_network_is_noticed_and_a_move_made_meanwhile_counts_once(party):
    party.open()
    network, ann = party.phone_behind_a_network()
    ann.join("Ann")
    ann.start()
    ann.spin()
    network.cut()
    ann.tap("G")
    ann.tap("M")
    expect(ann.page.get_by_role("alert")).to_have_text("Reconnecting…")
    network.mend()
    ann.sees("choose")
    expect(ann.page.get_by_role("alert")).to_be_empty()
    state = party.until(lambda state: state["called"])
    assert (state["called"], state["players"][0]["round_points"]) == (["G"], 1000)

    ann.context.set_offline(True)
    network.cut()
    expect(ann.page.get_by_role("alert")).to_have_text("Reconnecting…")
    network.mend()
    ann.context.set_offline(False)
    ann.spin()
    ann.sees("consonant")


def test_a_slow_socket_is_kept_and_a_dead_one_replaced_before_it_times_out(party):
    party.open()
    network, ann = party.phone_behind_a_network()
    ann.join("Ann")
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    network.lag = 0.5
    for _ in range(2):
        ann.page.wait_for_event("response", lambda probe: probe.ok)
    network.lag = 0
    ann.start()
    assert not sockets

    # With the ping's deadline out of reach, only a probe that overtakes it can help.
    ann.page.evaluate(NO_PING_DEADLINE)
    network.cut()
    network.mend()
    ann.spin()
    ann.sees("consonant")
    assert sockets


def test_the_page_waits_for_its_board_and_follows_a_new_one_on_the_same_port(party):
    party.open("--room", "AAAA")
    ann = party.phone("Ann")
    ann.start()
    ann.tap("Solve")
    ann.sees("solve")
    ann.type("goodmor")
    party.board.stop()
    expect(ann.page.get_by_role("alert")).to_contain_text("The game is gone")
    party.board.start()
    expect(ann.page.get_by_role("alert")).to_be_empty()
    expect(ann.page.locator(".board")).to_contain_text("GOOD MOR")
    ann.solve("GOOD MORNING")
    ann.sees("won")

    party.board.stop()
    with RunningBoard("--port", party.board.port, "--room", "BBBB"):
        ann.page.wait_for_url("**/BBBB")
        ann.tap("Join")
        ann.sees("lobby")
