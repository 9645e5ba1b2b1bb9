"""What leaves a real board, and when."""

import json
import os
import re
import subprocess
import sys
from base64 import b64encode
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from controller.session import Session
from display.server.network.gateway.owner_requests import LARGEST_OWNERS_BODY
from engine.errors import RefusedError
from engine.room.views.story import CLUE_SQUARES
from tests.display.server.photos.samples import RED, SECRET, exif, flag, is_near, opened, saved
from tests.display.server.photos.showing import PHRASE, STORY, Showing
from tests.support.boards import wait_for

ORIGINAL = saved(flag((1600, 1200)), "JPEG", exif=exif())


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    with Showing(tmp_path_factory.mktemp("data")) as showing, Session.open(showing.url) as host:
        assert host.ask("join", name="Ann")["ok"]
        showing.host = host
        yield showing


def do(host, type, **fields):
    reply = host.ask(type, **fields)
    assert reply["ok"], reply
    host.wait_until(lambda: host.state["rev"] >= reply["rev"])
    return host.state


def test_a_photo_can_be_fetched_only_while_the_tv_shows_it(board):
    photo, host = board.offer(ORIGINAL), board.host
    state = do(host, "start")
    wait_for(lambda: board.tv.signage().photo)
    address = f"photos/{state['boot']}-{state['puzzle']}"
    guesses = [address, f"{address}?large", f"{address}-96", f"photos/{photo.name}", "photos/"]
    for waiting in [board.ask_for(guess) for guess in guesses]:
        response = waiting.getresponse()
        assert (response.status, response.read()) == (404, b"")

    state = do(host, "solve", text=PHRASE)
    assert (state["photo"], state["story"]) == (address, STORY)
    small, large = (board.fetch(each)[1] for each in guesses[:2])
    assert (opened(small).size, opened(large).size) == ((640, 480), (1280, 960))
    assert is_near(opened(small).getpixel((9, 9)), RED) and SECRET.encode() not in small + large

    gateway = board.server.network.gateway
    psutil.Process(gateway.child.pid).kill()
    wait_for(lambda: any("restarted" in line for line in board.said))
    wait_for(lambda: is_served(board, address, small))
    assert board.tv.operate({"type": "next"}) is None
    wait_for(lambda: not is_served(board, address, small))


def is_served(board, address, data):
    try:
        return board.fetch(address) == (200, data)
    except ConnectionError:
        return False


def test_a_clue_leaves_the_board_as_the_very_squares_that_the_tv_draws(board):
    board.offer(ORIGINAL, photo_is_clue=True)
    address = do(board.host, "start", prompt=None)["photo"]
    small, large = (board.fetch(address + query)[1] for query in ("", "?large"))
    assert small == large == board.tv.signage().photo.mosaic
    assert opened(small).size == (CLUE_SQUARES[0], 6)
    do(board.host, "end")


@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_bytes(b"A hat")])
def test_play_goes_on_without_a_photo_that_is_lost(board, damage, caplog):
    board.offer(saved(flag(), "PNG"))
    damage(board.path)
    do(board.host, "start", prompt=None)
    wait_for(lambda: "is left out" in caplog.text)
    assert do(board.host, "solve", text=PHRASE)["story"] == STORY
    assert board.tv.signage().photo is None
    do(board.host, "next")


def test_only_a_client_that_the_board_has_accepted_may_send_large_pieces(board):
    heic = saved(flag(), "HEIF")
    heic += b"\0\4\0\0free".ljust(0x40000, b"\0")

    def send(client, offset, piece):
        fields = {"upload": "u", "size": len(heic), "offset": offset}
        body = json.dumps({"type": "upload", **fields, "piece": b64encode(piece).decode()})
        with closing(HTTPConnection("127.0.0.1", board.server.network.port)) as connection:
            connection.request("POST", "/owner", body, {"Authorization": f"Bearer {client}"})
            return connection.getresponse().status

    with Session.open(board.url) as owner:
        assert send(owner.client_id, 0, heic[:9]) == 403
        assert send(owner.client_id, 9, heic[9:30_000]) == 413
        assert owner.ask("own", code=re.search(r"own=([^&]+)", board.owners_link())[1])["ok"]
        assert send(owner.client_id, 0, heic[:9]) == 200
        assert send(owner.client_id, 9, heic[9:]) == 200
        assert send(owner.client_id, 9, bytes(LARGEST_OWNERS_BODY * 3 // 4)) == 413
    uploads = board.server.belongings.uploads
    assert opened(uploads.photo("u").data).size == (128, 64)
    with pytest.raises(RefusedError, match="no longer"):
        uploads.file("u")


def test_a_launch_loads_no_decoder():
    code = "import sys, display.server.live_backend; sys.exit('PIL.Image' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
