"""What the room's design rests on."""

import ast
import json
import re
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from engine.game.state import RoundState
from engine.protocol.codec import encode
from engine.room.parts import roster
from engine.room.parts.replies import Reply
from engine.room.parts.state import PARTS
from engine.room.publisher import PUBLIC_CROWD_INTERVAL
from engine.room.room import Room
from engine.room.save import FORMAT, DamagedError
from engine.room.save.rows import LAYOUTS
from tests.engine.room.random_party import PARTIES, RandomParty
from tests.support.parties import started

ROOM = Path(roster.__file__).parents[1]
SCHEMA = Path(__file__).parent / "fixtures" / "save-schema.json"


def save_schema():
    rows = {layout.name: layout.row for layout in LAYOUTS}
    rows |= {f"{name}/": kind for layout in LAYOUTS for name, kind in layout.keyed.items()}
    rows["reply/"] = Reply
    rows |= {f"state of {kind.__name__}": kind for kind in RoundState.__subclasses__()}
    schemas, types = msgspec.json.schema_components(
        list(rows.values()), ref_template="{name}", schema_hook=lambda kind: {"type": "object"}
    )
    for each in types.values():
        each.pop("description", None)
    return {"format": FORMAT, "rows": dict(zip(rows, schemas, strict=True)), "types": types}


def test_the_saved_format_is_the_committed_one():
    """`docs/architecture.md` says what to do when it is meant to change."""
    assert json.loads(encode(save_schema())) == json.loads(SCHEMA.read_bytes())


def test_only_a_part_assigns_to_its_fields():
    outside = [path for path in ROOM.rglob("*.py") if path.parent.name != "parts"]
    assigned = [
        f"{path.name}: {ast.unparse(node)}"
        for path in outside
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store)
        if set(ast.unparse(node.value).split(".")) & set(PARTS)
    ]
    assert assigned == []


@pytest.mark.parametrize(("rules", "seed"), PARTIES)
def test_a_restart_loses_nothing_that_the_tv_has_shown(rules, seed):
    def essence(room):
        passing = {"boot", "rev", "notice", "timer", "line", "asleep", "crowd", "inviting"}
        view = structs.asdict(room.view)
        return encode({name: it for name, it in view.items() if name not in passing})

    party = RandomParty(rules, seed + 300, pace=0)
    compared = 0
    for _ in range(12):
        for _ in range(12):
            party.step()
        room = party.room
        for client in party.clients:
            room.connection(client, True)
        room.settle()
        room.advance(PUBLIC_CROWD_INTERVAL)
        before, told = essence(room), dict(room.told)
        room.restart()
        for client in party.clients:
            room.connection(client, True)
        room.room.refresh()
        room.drain()
        if not room.picture.beat and room.view.step != "buzz":
            assert essence(room) == before
            assert [you.points for you in room.told.values()] == [y.points for y in told.values()]
            compared += 1
    assert compared


def test_the_room_does_not_know_all_play_by_name():
    sources = {path.name: path.read_text(encoding="utf-8") for path in ROOM.rglob("*.py")}
    naming = [name for name, text in sources.items() if re.search("all[ _]play", text, re.I)]
    assert naming == ["format_2.py"]


def test_a_key_that_is_not_known_is_ignored():
    room, *_ = started()
    room.saved["roster"] = room.saved["roster"].replace(b"{", b'{"from_later":1,', 1)
    room.saved["part/from_later"] = b"{}"
    assert Room(room.setup, 0, room.saved).view.board == room.view.board


@pytest.mark.parametrize(
    ("part", "damage"),
    [("table", b"{"), ("guest/p1", b"[]"), ("roster", b'{"host":"p9"}'), ("format", b"99")],
)
def test_parts_that_do_not_make_a_room_are_damage(part, damage):
    room, *_ = started()
    with pytest.raises(DamagedError):
        Room(room.setup, 0, {**room.saved, part: damage})


if __name__ == "__main__":
    SCHEMA.write_bytes(msgspec.json.format(encode(save_schema()), indent=1) + b"\n")
