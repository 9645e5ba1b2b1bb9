"""Where WebSockets do not get through, the page plays over plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.controller.web import engines
from tests.controller.web.network import Network
from tests.support.boards import RunningBoard


def test_a_game_is_won_across_a_restart_with_websockets_hung(party):
    party.open()
    network, ann = party.phone_behind_a_network(websockets="hang")
    ann.join("Ann")
    ann.start()
    ann.spin()
    ann.call("G")
    party.board.stop()
    expect(ann.page.get_by_role("alert")).not_to_be_empty()
    party.board.start()
    ann.spin()
    ann.call("N")
    ann.solve("GOOD MORNING")
    state = party.until(lambda state: state["phase"] == "over")
    assert state["players"][0]["total"] == 4 * 500 + 2000  # Four letters, and the solve.
    ann.sees("won")
    assert (network.websockets_tried, network.websockets_given_up) == (1, 0)


@pytest.mark.parametrize(("fate", "falls_back"), [("refused", True), ("work", False)])
def test_the_fallback_is_loaded_only_when_needed(party, fate, falls_back):
    party.open()
    _, ann = party.phone_behind_a_network(websockets=fate)
    ann.join("Ann")
    assert any("/http.js" in url for url in ann.loaded()) == falls_back


def test_a_browser_that_forbids_websockets_outright_falls_back(party):
    party.open()
    ann = party.phone()
    ann.context.add_init_script("window.WebSocket = function () { throw new Error('Forbidden') }")
    ann.page.reload()
    ann.join("Ann")
    assert any("/http.js" in url for url in ann.loaded())


def test_a_guest_joins_in_safaris_engine_with_websockets_hung(tmp_path):
    with (
        RunningBoard() as board,
        Network(board.port) as network,
        engines.webkit(tmp_path) as webkit,
    ):
        network.websockets = "hang"
        webkit.visit(f"http://127.0.0.1:{network.port}/{board.room}")
        webkit.type("Ann")
        webkit.tap("Join")
        webkit.find("//main[@data-scene='lobby']")
        assert network.websockets_tried == 1
