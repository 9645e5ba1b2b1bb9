import base64

import pytest

from display.server.events.earlier_lists import KEPT, EarlierLists
from display.server.events.shelf import EventShelf
from display.server.owner.requests.editing import PAGE
from puzzles import read_puzzles
from tests.display.server.owner.samples import typed
from tests.display.server.saving.support import NOON, RESULT


def phrases(page):
    return [row["phrase"] for row in page["rows"]]


def test_puzzles_are_added_changed_moved_and_deleted(desk):
    event = desk.write("Shower", "One", "Two", "Three", "Four")
    desk.edit("change_puzzle", event, at=1, puzzle=typed("Deux", "Number", "After one"))
    desk.edit("move_puzzle", event, at=3, by=-1)
    desk.edit("change_puzzle", event, at=2, to=0, puzzle=typed("Four"))
    page = desk.edit("delete_puzzle", event, at=1)
    assert phrases(page) == ["Four", "Deux", "Three"]
    assert page["rows"][1].items() >= {"category": "Number", "clue": "After one"}.items()
    assert "".join(page["rows"][1]["tiles"]).strip() == "DEUX"


def test_a_puzzle_with_a_problem_is_kept_beside_its_reason_and_not_played(desk):
    page = desk.ask("get_event", event=desk.write("Shower", "Confetti", "2024", "confetti"))
    assert (page["count"], page["total"]) == (1, 3)
    assert [row["problem"] for row in page["rows"]] == [
        None,
        "The phrase has no letter to call.",
        "It is the same as puzzle 1, and will be played once.",
    ]


def test_a_list_is_among_the_packs_while_it_has_a_puzzle(desk):
    event = desk.write("Shower")
    assert desk.packs == set()
    desk.edit("add_puzzle", event, puzzle=typed("Confetti"))
    assert desk.packs == {"Shower"}
    desk.edit("delete_puzzle", event, at=0)
    assert desk.packs == set()


def test_a_chosen_list_stays_chosen_when_renamed_and_gives_way_when_deleted(desk):
    event = desk.write("Shower", "Confetti")
    desk.open(event)
    assert desk.party.view.settings.rounds == 1
    desk.ask("rename_event", event=event, name="shower")
    assert (desk.packs, desk.party.view.settings.packs) == ({"shower"}, ("shower",))
    desk.ask("delete_event", event=event)
    assert (desk.packs, desk.party.view.settings.packs) == (set(), ("rehearsal",))


def test_one_of_several_chosen_lists_stays_chosen_when_renamed(desk):
    event = desk.write("Shower", "Confetti")
    desk.party.operate("settings", packs=["Shower", "rehearsal"], rounds=7)
    desk.ask("rename_event", event=event, name="Wedding")
    settings = desk.party.view.settings
    assert (desk.packs, settings.rounds) == ({"Wedding"}, 7)
    assert set(settings.packs) == {"Wedding", "rehearsal"}


def test_a_download_is_a_file_that_plays_the_same(desk, tmp_path):
    event = desk.write("Shower", "# One, two: three", "[Four]", "<b>Five</b> &amp; six")
    desk.edit("add_puzzle", event, puzzle=typed("Mañana", "Día", "=1+1"))
    desk.edit("set_language", event, language="es")
    file = tmp_path / "download.txt"
    file.write_bytes(base64.b64decode(desk.ask("download_list", event=event)["base64"]))
    played = read_puzzles([file]).puzzles
    assert played == desk.own.events.get(event).read().puzzles
    assert [p.phrase for p in played[2:]] == ["<B>FIVE</B> &AMP; SIX", "MAÑANA"]
    assert (played[3].clue, played[3].language) == ("=1+1", "es")


@pytest.mark.parametrize(
    "name", ["../up", "a/b\\c", ".hidden", "CON", "nul.x", "50%41", "Zoë: 9?", ".."]
)
def test_any_name_comes_back_as_it_was_and_a_forgotten_event_leaves_nothing(desk, name):
    event = desk.write(name, "Confetti")
    assert EventShelf(desk.folder).names() == {event: name}
    desk.ask("delete_event", event=event)
    assert [each["name"] for each in desk.ask("get_overview")["deleted"]] == [name]
    desk.ask("forget_event", event=event)
    assert [path.name for path in desk.folder.rglob("*")] == ["events"]


def test_an_id_only_chooses_among_the_events(desk):
    event = desk.write("Shower")
    for type in ("get_event", "download_list", "pack_event", "delete_event"):
        assert "deleted" in desk.refusal(type, event=f"../events/{event}")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "a name of"), ("x" * 61, "up to 60"), ("SHOWER", "already")],
)
def test_a_bad_name_is_refused_with_its_cause(desk, name, cause):
    desk.write("Shower")
    other = desk.write("Other")
    assert cause in desk.refusal("create_event", name=name)
    assert cause in desk.refusal("rename_event", event=other, name=name)


def test_an_edit_finds_a_row_that_has_moved_and_never_hits_another(desk):
    event = desk.write("Shower", "One", "Two")
    two = {"event": event, "at": 1, "mark": desk.ask("get_event", event=event)["rows"][1]["mark"]}
    desk.edit("move_puzzle", event, at=1, by=-1)
    assert phrases(desk.ask("change_puzzle", **two, puzzle=typed("Deux"))) == ["Deux", "One"]
    assert "changed or deleted" in desk.refusal("delete_puzzle", **two)
    assert phrases(desk.ask("get_event", event=event)) == ["Deux", "One"]


@pytest.mark.parametrize(
    "text",
    [
        "format: 2\n# Ask Gran\n[Food]\nApple pie\n# gran.jpg\nTea cake\n# The end\n",
        "# Ask Gran\n[Food]\nApple pie\n# gran.jpg\nTea cake\n# The end\n",
        "Category|Phrase|Notes|Photo\nFood|Apple pie|Ask Gran|gran.jpg\nFood|Tea cake|The end|\n",
    ],
    ids=["own format", "headings", "table"],
)
def test_edits_keep_a_files_comments_and_extra_columns(desk, text):
    event = desk.write("Shower")
    (file := desk.folder / "events" / event / "puzzles.txt").write_text(text)
    [first, _] = desk.ask("get_event", event=event)["rows"]
    desk.edit("change_puzzle", event, at=0, puzzle=first | typed("Plum pie", "Food"))
    desk.edit("add_puzzle", event, puzzle=typed("Scone"))
    desk.edit("move_puzzle", event, at=1, by=-1)
    page = desk.edit("set_language", event, language="de")
    assert (phrases(page), page["language"]) == (["Tea cake", "Plum pie", "Scone"], "de")
    assert [file.read_text().count(kept) for kept in ("Ask Gran", "gran.jpg", "The end")] == [1] * 3
    desk.ask("restore_list", event=event, at=desk.own.events.get(event).earlier.times()[-1])
    assert file.read_text() == text


def test_the_comments_above_a_deleted_row_stay(desk):
    event = desk.write("Shower")
    (file := desk.folder / "events" / event / "puzzles.txt").write_text(
        "format: 2\n# A\nOne\n# B\nTwo\n# C"
    )
    for _ in range(2):
        desk.edit("delete_puzzle", event, at=0)
    assert file.read_text() == "format: 2\n# A\n# B\n# C\n"


def test_a_changed_renamed_and_deleted_list_can_be_had_back(desk):
    event = desk.write("Shower", "One", "Two")
    desk.edit("change_puzzle", event, at=0, puzzle=typed("Uno"))
    desk.ask("rename_event", event=event, name="Party")
    latest = desk.ask("get_earlier_lists", event=event)["copies"][0]
    assert (latest["total"], latest["had"], latest["lacked"]) == (2, ["ONE"], ["UNO"])
    assert phrases(desk.ask("restore_list", event=event, at=latest["at"])) == ["One", "Two"]
    assert desk.ask("get_earlier_lists", event=event)["copies"][0]["had"] == ["UNO"]
    desk.ask("delete_event", event=event)
    assert phrases(desk.ask("restore_event", event=event)) == ["One", "Two"]
    assert (desk.packs, desk.ask("get_overview")["deleted"]) == ({"Party"}, [])
    assert "no longer kept" in desk.refusal("restore_list", event=event, at=5)


def test_many_edits_do_not_push_out_the_list_as_it_began_each_day(tmp_path):
    now = [1_800_000_000]
    earlier = EarlierLists(tmp_path, lambda: now[0])
    for day in ("Monday", "Tuesday"):
        for edit in range(KEPT + 2):
            earlier.keep(f"{day} {edit}".encode())
        now[0] += 86400
    kept = [earlier.read(at) for at in earlier.times()]
    assert kept[KEPT - 1 :] == [b"Tuesday 2", b"Tuesday 0", b"Monday 0"]


@pytest.mark.parametrize(
    "type", ["get_event", "download_list", "pack_event", "get_earlier_lists", "get_result"]
)
def test_an_owner_who_reads_the_list_in_play_is_known_to_have_seen_the_answers(desk, type):
    event = desk.write("Shower", "Good morning")
    name = desk.own.results.add("rehearsal", RESULT, NOON)
    desk.open(event)
    assert desk.party.send(desk.owner, "start")["ok"]
    desk.party.advance(1)
    assert not desk.party.view.answers_seen
    desk.ask(type, name=name, event=event)
    desk.party.advance(1)
    assert desk.party.view.answers_seen


def test_a_long_list_comes_a_page_at_a_time_and_has_a_limit(desk, monkeypatch):
    text = "".join(f"Puzzle number {n}\n" for n in range(PAGE + 1))
    source = {"upload": desk.upload(f"Phrase\n{text}".encode()), "language": None, "columns": None}
    page = desk.ask("keep_import", **source, file="", name="Long")
    assert len(page["rows"]) == PAGE
    page = desk.edit("add_puzzle", page["id"], puzzle=typed("Last"))
    assert (page["start"], phrases(page)) == (PAGE, [f"Puzzle number {PAGE}", "Last"])
    monkeypatch.setattr("display.server.events.folder.MOST_PUZZLES", PAGE + 2)
    one_more = {"event": page["id"], "puzzle": typed("More")}
    assert "up to 52" in desk.refusal("add_puzzle", **one_more)


def test_an_event_may_have_the_name_of_a_pack(desk):
    assert desk.open(desk.write("Rehearsal", "Confetti")).packs == ("Rehearsal *",)


def test_an_event_that_cannot_be_read_is_listed_with_its_cause(desk):
    desk.write("Shower", "Confetti")
    desk.own.events.get(desk.write("Scan")).replace_data(b"%PDF-1.7\n\x00\x01")
    listed = desk.ask("get_overview")["events"]
    assert {each["name"]: "problem" in each for each in listed} == {"Scan": True, "Shower": False}


def test_a_disk_that_will_not_take_a_list_is_named(desk):
    (desk.folder / "events").touch()
    assert "could not read or save" in desk.refusal("create_event", name="Shower")
