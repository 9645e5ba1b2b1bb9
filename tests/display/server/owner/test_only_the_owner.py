"""No request tells anyone else anything, or changes anything for them."""

import msgspec
import pytest

from display.server.owner.requests import REQUESTS
from engine.protocol.codec import encode
from tests.display.server.owner.samples import image, typed
from tests.display.server.saving.support import NOON, RESULT

SECRET = "A RAINY BUS STOP"


def stocked(desk):
    """Fills the data folder, and gives fields with which any request would succeed."""
    desk.admit()
    event = desk.write("Shower")
    [row] = desk.edit("add_puzzle", event, puzzle=typed(SECRET))["rows"]
    desk.own.results.add("game", RESULT, NOON)
    desk.upload(b"Category,Phrase\nPlace,Two weeks in Peru\n")
    return {
        **typed("New"),
        "event": event,
        "name": "Other",
        "names": [],
        "is_clue": True,
        "other_at": 0,
        "other_mark": row["mark"],
        "mark": row["mark"],
        "by": 1,
        "at": 0,
        "to": 0,
        "puzzle": typed("New"),
        "upload": "u",
        "size": 1,
        "offset": 0,
        "piece": b"a",
        "file": "",
        "columns": None,
        "separator": ",",
    }


def body_of(kind, fields, desk):
    tag = kind.__struct_config__.tag
    special = {"keep_import": {"name": "Other"}}
    event = desk.own.events.get(fields["event"])
    if tag in ("restore_event", "forget_event"):
        desk.ask("delete_event", event=event.id)
    elif tag in ("set_picture", "set_photo"):
        desk.upload(image("PNG", 8, 8))
    elif tag in ("download_piece", "unpack_event"):
        fields |= desk.ask("pack_event", event=event.id)
        desk.upload(desk.own.downloads.piece(fields["download"], 0))
    elif tag == "restore_list":
        fields["at"] = event.earlier.times()[0]
    if "result" in tag or tag == "replay_missed":
        fields = {**fields, "name": next(iter(desk.own.results.read()[0]))}
    wanted = {
        field.name: fields[field.name] for field in msgspec.structs.fields(kind) if field.required
    }
    return encode({"type": tag, **wanted, **special.get(tag, {})})


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("kind", REQUESTS, ids=lambda kind: kind.__name__)
def test_a_request_that_works_for_the_owner_is_refused_to_everyone_else(unowned, kind):
    desk = unowned
    body = body_of(kind, stocked(desk), desk)
    before = contents(desk.folder)
    for client in (desk.host, desk.guest, desk.party.new_client()):
        assert desk.send(client, body) == (403, {})
    assert contents(desk.folder) == before
    assert desk.send(desk.owner, body)[0] == 200


def test_being_the_host_is_not_being_the_owner(unowned):
    desk = unowned
    desk.own.results.add("game", RESULT, NOON)
    assert desk.party.view.host == desk.party.you(desk.host).player
    assert desk.send(desk.host, b'{"type": "get_results"}') == (403, {})
    desk.admit()
    assert desk.send(desk.host, b'{"type": "get_results"}') == (403, {})


def test_nothing_that_the_room_publishes_holds_a_lists_phrases(desk):
    desk.write("Shower", SECRET)
    assert desk.party.send(desk.owner, "settings", packs=["Shower"], rounds=1)["ok"]
    assert desk.party.send(desk.owner, "start")["ok"]
    desk.party.settle()
    assert desk.party.phrase == SECRET
    assert b"RAINY" not in encode([desk.party.states, desk.party.messages]).upper()


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b'{"type": "edit"}', b'{"type": "get_event", "event": 1}', b"\xff"]
)
def test_a_malformed_request_is_refused_and_only_the_owner_is_told_why(desk, body):
    assert desk.send(desk.owner, body)[0] == 400
    assert desk.send(desk.guest, body) == (403, {})
