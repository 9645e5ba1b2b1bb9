"""Where WebSockets do not get through, the page plays over plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.controller.web import engines
from tests.controller.web.network import Network
from tests.support.boards import RunningBoard
from tests.support.phones import LAN_NAME


def phone_whose_websockets(party, fate):
    network = party.enter_context(Network(party.board.port))
    network.websockets = fate
    return network, party.phone(url=f"http://{LAN_NAME}:{network.port}/{party.board.room}")


def fetched_the_fallback(phone):
    loaded = phone.page.evaluate("performance.getEntriesByType('resource')")
    return any("/http.js" in each["name"] for each in loaded)


def test_a_whole_game_and_a_restart_with_websockets_hung(party):
    party.open()
    network, ann = phone_whose_websockets(party, "hang")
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
    _, ann = phone_whose_websockets(party, fate)
    ann.join("Ann")
    assert fetched_the_fallback(ann) == falls_back


def test_it_works_in_safaris_engine(tmp_path):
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
