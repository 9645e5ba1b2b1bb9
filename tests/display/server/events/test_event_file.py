"""An event as one file, on its way to another laptop."""

import io
import itertools
import json
import random
import shutil
import zipfile

import pytest

from display.server.events import event_file
from display.server.events.event_file import pack, unpack
from display.server.events.shelf import EventShelf
from engine.words.problem import ProblemError
from tests.display.server.events.support import FIXTURES, files_in, killed_after, whole

FILE = FIXTURES / "format-1.whirl"
with zipfile.ZipFile(FILE) as archive:
    PARTS = {name: archive.read(name) for name in archive.namelist()}
PHOTO = next(name for name in PARTS if name.startswith("photos/"))


def zipped(changes=(), compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", compression) as archive:
        for name, data in (PARTS | dict(changes)).items():
            if data is not None:
                archive.writestr(name, data)
    return file.getvalue()


def with_details(**changes):
    return zipped({"details.json": json.dumps(json.loads(PARTS["details.json"]) | changes)})


@pytest.mark.parametrize("asked", ["shower", FILE], ids=["folder", "file"])
def test_format_1_opens_whole(laptop, asked):
    if asked != FILE:
        shutil.copytree(FIXTURES / "format-1", laptop.folder)
    with laptop.board("--event", asked) as party:
        view, shelf = party.view, laptop.keeping.belongings.events
        assert (view.settings.title, view.settings.language) == ("¡Bebé!", "es")
        assert (view.vowel_price, view.players[1].name) == (7, "Cigüeñas")
        assert shelf.photo_path(party.room.event.picture)
    first = shelf.named("Shower").read().puzzles[0]
    assert (first.phrase, first.story, first.notes) == ("UNA PIÑA", "Cada noche.", "Pregunta a Ana")
    assert first.photo_is_clue and shelf.photo_path(first.photo)


def test_an_event_arrives_as_it_left_and_only_once(tmp_path):
    [event] = EventShelf(FIXTURES / "format-1").all()
    pack(event, file := io.BytesIO())
    shelf = EventShelf(tmp_path)
    assert unpack(file, shelf).details() == event.details()
    unpack(file, shelf)
    assert whole(shelf) == whole(EventShelf(FIXTURES / "format-1"))


def test_opening_it_again_never_undoes_an_edit(tmp_path):
    shelf = EventShelf(tmp_path)
    unpack(io.BytesIO(zipped()), shelf).write([])
    for _ in range(2):
        unpack(io.BytesIO(zipped()), shelf)
    sizes = {event.details().name: len(event.read().rows) for event in shelf.all()}
    assert sizes == {"Shower": 0, "Shower 2": 2}


def test_nothing_is_written_but_the_events_own_files(tmp_path):
    strays = dict.fromkeys(["../../../a", f"{tmp_path}/b", "photos/../../c", "deleted"], b"Stray")
    event = unpack(io.BytesIO(zipped(strays)), EventShelf(tmp_path / "deep" / "data"))
    assert {tmp_path / path for path in files_in(tmp_path)} == {event.path / name for name in PARTS}


REFUSED = {
    "empty": (b"", "not an event"),
    "another zip": (zipped({"details.json": None}), "not an event"),
    "cut short": (zipped()[:-9], "damaged"),
    "no list": (zipped({"puzzles.txt": None}), "damaged"),
    "a photo missing": (zipped({PHOTO: None}), "damaged"),
    "a photo that is none": (zipped({PHOTO: b"<svg/>"}), "damaged"),
    "a photo's path": (
        zipped({"puzzles.txt": "format: 4\nA\nphoto: ../a", "photos/../a": ""}),
        "damaged",
    ),
    "a picture's path": (with_details(picture="../a.jpg"), "damaged"),
    "an id's path": (with_details(id="../results"), "damaged"),
    "no rounds": (with_details(setup={"settings": {"rounds": 0}}), "damaged"),
    "newer": (with_details(format=2), "newer version"),
    "unbounded compression": (zipped(compression=zipfile.ZIP_BZIP2), "damaged"),
    "too many puzzles": (zipped({"puzzles.txt": "format: 2\n" + "A\n" * 2001}), "2,000"),
    "swells": (zipped({"padding": bytes(2 << 20)}), "larger than"),
    "too large": (b"PK" + bytes(2 << 20), "larger than"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(event_file, "MOST_MEGABYTES", 1)
    data, cause = REFUSED[kind]
    with pytest.raises(ProblemError, match=cause):
        unpack(io.BytesIO(data), EventShelf(tmp_path))
    assert files_in(tmp_path) == {}


def test_a_changed_byte_is_refused_or_changes_nothing(tmp_path):
    sound, chance = FILE.read_bytes(), random.Random(1)
    unpack(io.BytesIO(sound), shelf := EventShelf(tmp_path))
    before, refused = files_in(tmp_path), 0
    for at in [*chance.sample(range(len(sound)), 40), *range(len(sound) - 200, len(sound))]:
        data = bytearray(sound)
        data[at] ^= chance.randrange(1, 256)
        try:
            unpack(io.BytesIO(data), shelf)
        except ProblemError:
            refused += 1
    assert (files_in(tmp_path), refused > 20) == (before, True)


def test_a_kill_while_it_is_opened_leaves_all_of_it_or_none(tmp_path):
    expected = whole(EventShelf(FIXTURES / "format-1"))
    for changes in itertools.count():
        shelf = EventShelf(tmp_path / str(changes))
        with killed_after(changes) as deaths:
            unpack(io.BytesIO(zipped()), shelf)
        assert whole(shelf) in ([], expected)
        unpack(io.BytesIO(zipped()), shelf)
        assert whole(shelf) == expected
        if not deaths:
            break
    assert changes > 4
