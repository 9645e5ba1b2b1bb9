"""The owner's requests through a real gateway, and files dropped on a real board."""

import json
import re
from base64 import b64decode
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import psutil
import pytest

from controller.session import Session
from display.server.network.gateway.owner_requests import LARGEST_BODY
from tests.display.server.events.support import FIXTURES
from tests.display.server.owner.hosted import Hosted
from tests.display.server.owner.samples import TABLE
from tests.display.server.saving.support import NOON, RESULT, sheets_in
from tests.support.boards import wait_for


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data"), "--rounds", "1") as hosted:
        hosted.server.belongings.results.add("game", RESULT, NOON)
        hosted.server.belongings.events.create("Shower", "en")
        yield hosted


def fetch(board, method, path, client=None, body=None):
    with closing(HTTPConnection("127.0.0.1", board.server.network.port)) as connection:
        headers = {"Authorization": f"Bearer {client}"} if client else {}
        connection.request(method, path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_only_the_owners_client_id_opens_the_results(board):
    asked = {"type": "download_results", "name": None}
    with Session.open(board.url) as host, Session.open(board.url) as owner:
        assert host.ask("join", name="Ann")["ok"]
        assert fetch(board, "POST", "/owner", host.client_id, asked)[0] == 403
        assert owner.ask("own", code=re.search(r"own=([^&]+)", board.owners_link())[1])["ok"]
        status, answer = fetch(board, "POST", "/owner", owner.client_id, asked)
        sheets = sheets_in(b64decode(json.loads(answer)["base64"]))
        assert (status, sheets["Misses"][0]["Phrase"]) == (200, "GOOD MORNING")
        for client in (host.client_id, owner.player, None):
            status, answer = fetch(board, "POST", "/owner", client, asked)
            assert (status, answer.strip(b"{}\n")) == (403, b"")


@pytest.mark.parametrize("path", ["/owner", "/events", "/results"])
def test_the_data_folder_is_not_served(board, path):
    assert fetch(board, "GET", path)[0] in (404, 405)


def test_a_request_past_the_limit_does_not_reach_the_board(board):
    assert fetch(board, "POST", "/owner", "0" * 32, "x" * LARGEST_BODY)[0] == 413


def drop(board, path, data):
    path.write_bytes(data)
    board.tv.load_puzzles(path)


def notice(board, about):
    return wait_for(lambda: (n := board.tv.picture().view.notice) and about in n.text and n.text)


def test_a_dropped_file_that_is_certain_is_used_at_once(board, tmp_path):
    drop(board, tmp_path / "quiz.csv", b"Phrase,Photo\nA hat,hat.jpg\n1999,\n")
    assert notice(board, "quiz.csv") == "quiz.csv: 1 puzzle, 1 skipped; not used: Photo"
    assert board.tv.picture().view.settings.packs == ("quiz",)


def test_a_dropped_file_never_replaces_a_list(board, tmp_path):
    drop(board, tmp_path / "Shower.csv", TABLE)
    notice(board, "Shower.csv")
    assert board.tv.picture().view.settings.packs == ("Shower 2",)
    assert board.said[-1].endswith("Shower.csv, line 3: the phrase has no letter to call")


def test_a_dropped_event_opens_and_its_picture_goes_when_it_does(tmp_path):
    with Hosted(tmp_path) as board:
        board.tv.load_puzzles(FIXTURES / "format-1.whirl")
        notice(board, "format-1.whirl")
        assert board.tv.picture().view.settings.title == "¡Bebé!" and board.tv.signage().picture
        drop(board, tmp_path / "quiz.csv", TABLE)
        notice(board, "quiz.csv")
        assert board.tv.signage().picture is None


def test_a_doubtful_file_too_large_for_the_grid_says_what_to_do(board, tmp_path):
    rows = "".join(f"otter {n},floats {n}{' ' * 999}\n" for n in range(2200))
    drop(board, tmp_path / "zoo.csv", rows.encode())
    assert re.search("over the 2 MB .* add a first row", notice(board, "zoo.csv"))
    assert board.server.belongings.uploads.dropped_name is None


def test_a_dropped_folder_is_used_at_once(board, tmp_path):
    (tmp_path / "units").mkdir()
    (tmp_path / "units" / "one.csv").write_bytes(TABLE)
    board.tv.load_puzzles(tmp_path / "units")
    assert notice(board, "units") == "units: 2 puzzles, 1 skipped"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("empty.txt", b"\n", "empty|no puzzle"), ("page.txt", b"<html>", "web page")],
)
def test_a_file_that_cannot_be_played_is_named_with_its_cause(board, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    board.tv.load_puzzles(tmp_path / name)
    assert re.search(cause, notice(board, name))


def test_neither_play_nor_quitting_waits_for_a_file_that_is_never_read(tmp_path, monkeypatch):
    began = tmp_path / "began"
    stuck = partial(exec, f"import time; open({str(began)!r}, 'w').close(); time.sleep(900)")
    monkeypatch.setattr("puzzles.preview.PreviewOrder.preview", stuck)
    others = {child.pid for child in psutil.Process().children()}
    with Hosted(tmp_path / "data") as board, Session.open(board.url) as owner:
        board.server.belongings.uploads.reader.seconds = 900
        board.server.belongings.uploads.add("u", 5, 0, b"A hat")
        assert owner.ask("own", code=re.search(r"own=([^&]+)", board.owners_link())[1])["ok"]
        asked = {"type": "preview_import", "upload": "u", "file": ""}
        body = json.dumps(asked | {"columns": None, "language": None})
        with closing(HTTPConnection("127.0.0.1", board.server.network.port)) as connection:
            connection.request(
                "POST", "/owner", body, {"Authorization": f"Bearer {owner.client_id}"}
            )
            wait_for(began.exists, 60)
            assert owner.ask("join", name="Ann")["ok"]
    assert {child.pid for child in psutil.Process().children()} <= others
