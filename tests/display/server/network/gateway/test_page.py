import gzip
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.display.server.network.gateway.conftest import FILES


@pytest.fixture
def fetch(gateway):
    with closing(HTTPConnection("127.0.0.1", gateway.port)) as connection:

        def request(path, headers=(), method="GET"):
            connection.request(method, path, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response

        yield request


def test_the_room_serves_the_page_under_a_strict_policy(gateway, fetch):
    response = fetch("/ABCD?from=qr")
    policy = response.headers["Content-Security-Policy"]
    assert response.body.decode() == FILES["index.html"]
    host = f"127.0.0.1:{gateway.port}"
    assert f"connect-src 'self' ws://{host} wss://{host};" in policy
    assert "unsafe" not in policy
    assert ("visited", "") in gateway.reports


def test_every_other_way_of_typing_the_address_leads_to_the_room(fetch):
    for path in ["/", "/abcd", "/ABCD/", "/WXYZ"]:
        assert fetch(path).headers["Location"] == "/ABCD"


def test_files_in_sub_folders_are_served_with_their_types(fetch):
    assert fetch("/static/screens/lobby.js").headers.get_content_type() == "text/javascript"
    assert fetch("/static/page.css").headers.get_content_type() == "text/css"


def test_the_page_is_compressed_and_revalidated(fetch):
    first = fetch("/ABCD", {"Accept-Encoding": "gzip, deflate"})
    assert gzip.decompress(first.body).decode() == FILES["index.html"]
    assert first.headers["Cache-Control"] == "no-cache"
    again = fetch("/ABCD", {"If-None-Match": first.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")


def test_a_script_loses_its_lines_of_comment_and_keeps_its_line_numbers(fetch):
    sent = fetch("/static/screens/noted.js").body.decode()
    assert sent == '\n\ngo("ws://a/*");\n\nstop((x));\n'


def test_the_pages_words_come_with_the_common_ones_and_an_unknown_language_is_english(fetch):
    assert json.loads(fetch("/words/en/page.json").body)["money.dollars"] == "${amount}"
    assert json.loads(fetch("/words/en-XA/page.json").body)["section.you"].startswith("«")
    assert fetch("/words/xx/page.json").body == fetch("/words/en/page.json").body
    assert "section.you" not in json.loads(fetch("/words/en/tv.json").body)


def test_nothing_else_can_be_fetched(fetch):
    for path in [
        "/static/",
        "/static/notes.txt",
        "/static/../link.py",
        "/static/%2e%2e/%2e%2e/pyproject.toml",
        "/static/..\\link.py",
        "/static//etc/passwd",
        "/words/en/nothing.json",
        "/words/../page.json",
        "/puzzles/packs/general.txt",
    ]:
        assert fetch(path).status == 404


def test_only_reading_is_allowed(fetch):
    assert fetch("/ABCD", method="POST").status == 405


def test_a_strange_host_header_cannot_rewrite_the_policy(fetch):
    response = fetch("/ABCD", {"Host": "a; script-src *"})
    assert "*" not in response.headers["Content-Security-Policy"]
