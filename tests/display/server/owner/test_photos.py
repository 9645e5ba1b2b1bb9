"""An event's picture and its puzzles' photos."""

from tests.display.server.owner.samples import image, typed


def photos(page):
    return [(row["photo"], row["photo_is_clue"]) for row in page["rows"]]


def test_a_photo_stays_with_its_puzzle_until_it_is_swapped_or_removed(desk):
    event = desk.write("Shower", "One", "Two")
    desk.edit("set_photo", event, at=0, upload=desk.upload(image("PNG", 8, 8)))
    [(name, _), _] = photos(desk.edit("set_photo_as_clue", event, at=0, is_clue=True))
    page = desk.edit("change_puzzle", event, at=0, to=1, puzzle=typed("Uno"))
    assert photos(page) == [(None, False), (name, True)]
    page = desk.edit("swap_photos", event, at=0, other_at=1, other_mark=page["rows"][1]["mark"])
    assert photos(page) == [(name, True), (None, False)]
    assert photos(desk.edit("set_photo", event, at=0, upload=None)) == [(None, False)] * 2
    assert list(desk.ask("get_thumbnails", names=[name, "../details.json"])) == [name]
    desk.ask("forget_earlier_lists", event=event)
    assert desk.ask("get_thumbnails", names=[name]) == {}


def test_a_picture_belongs_to_its_event_and_a_bad_one_does_not_replace_it(desk):
    shower, quiz = desk.write("Shower", "One"), desk.write("Quiz", "Two")
    name = desk.ask("set_picture", event=shower, upload=desk.upload(image("PNG", 8, 8)))["picture"]
    assert "could not be read" in desk.refusal(
        "set_picture", event=shower, upload=desk.upload(b"?")
    )
    for event, picture in [(shower, name), (quiz, None)]:
        desk.open(event)
        assert desk.party.room.event.picture == picture
    desk.ask("set_picture", event=shower, upload=None)
    assert desk.own.photo_path(name) is None


def test_a_full_event_takes_no_more_photos(desk, monkeypatch):
    monkeypatch.setattr("display.server.events.folder.MOST_MEGABYTES_OF_PHOTOS", 0)
    event, upload = desk.write("Shower"), desk.upload(image("PNG", 8, 8))
    assert "MB of photos" in desk.refusal("set_picture", event=event, upload=upload)


def test_a_game_plays_on_with_its_photos_when_its_event_is_deleted(desk):
    event = desk.write("Shower", "One", "Two")
    [(name, _), _] = photos(
        desk.edit("set_photo", event, at=0, upload=desk.upload(image("PNG", 8, 8)))
    )
    desk.open(event)
    assert desk.party.send(desk.owner, "start")["ok"]
    desk.ask("delete_event", event=event)
    desk.party.settle()
    assert (desk.party.phrase, bool(desk.own.photo_path(name))) == ("ONE", True)
    for command in ("end", "lobby"):
        assert desk.party.send(desk.owner, command)["ok"]
    assert (desk.party.view.settings.title, desk.party.room.event) == ("", None)
