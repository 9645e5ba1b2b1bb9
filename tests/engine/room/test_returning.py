"""After the public address changes, a guest's return code gets their place back."""

from engine.room.flow.returning import return_code
from engine.room.parts.door import TRIES_AT_A_RETURN_CODE
from tests.engine.room.examples import do, refusal
from tests.support.parties import started


def at_a_new_address():
    """Ann, who is host, and Bo are cut off. Chidi is not."""
    room, ann, bo, chidi = started(3)
    do(room, ann, "settings", locked=True)
    room.room.address_changed()
    for client in (ann, bo):
        room.connection(client, False)
    return room, ann, bo, chidi


def test_a_name_alone_gets_nobodys_place():
    room, _, bo, _ = at_a_new_address()
    errors = [refusal(room, room.new_client(), "join", name=n) for n in ("Ann", "Bo", "Chidi")]
    assert errors == ["name_taken", "code_needed", "name_taken"]
    assert room.you(bo).player == "p2"


def test_the_code_gives_back_any_absent_guests_place_but_the_hosts():
    room, *clients = at_a_new_address()
    replies = [
        room.send(room.new_client(), "join", name=name, code=f" {return_code(client)} ")
        for name, client in zip(("Ann", "Bo", "Chidi"), clients, strict=True)
    ]
    assert [reply.get("player") for reply in replies] == [None, "p2", None]


def test_wrong_codes_are_counted_across_clients_and_restarts_and_then_the_host_is_asked():
    room, _, bo, _ = at_a_new_address()
    for _ in range(TRIES_AT_A_RETURN_CODE):
        assert refusal(room, room.new_client(), "join", name="Bo", code="999999")
        room.restart()
    phone = room.new_client()
    assert refusal(room, phone, "join", name="Bo", code=return_code(bo)) == "name_taken"
    do(room, phone, "claim", name="Bo")
    assert room.operate("approve", player="p2") is None
    assert room.you(phone).player == "p2"
