import base64

import pytest

from display.server.owner import lists as lists_module
from display.server.owner.earlier_lists import KEPT, EarlierLists
from display.server.owner.lists import Lists
from display.server.owner.requests.editing import PAGE
from puzzles import read_puzzles
from tests.display.server.owner.samples import typed
from tests.display.server.saving.support import NOON, RESULT


def phrases(page):
    return [row["phrase"] for row in page["rows"]]


def test_puzzles_are_added_changed_moved_and_deleted(desk):
    desk.write("Shower", "One", "Two", "Three", "Four")
    desk.edit("change_puzzle", "Shower", at=1, puzzle=typed("Deux", "Number", "After one"))
    desk.edit("move_puzzle", "Shower", at=3, by=-1)
    desk.edit("change_puzzle", "Shower", at=2, to=0, puzzle=typed("Four"))
    page = desk.edit("delete_puzzle", "Shower", at=1)
    assert phrases(page) == ["Four", "Deux", "Three"]
    assert page["rows"][1].items() >= {"category": "Number", "clue": "After one"}.items()
    assert "".join(page["rows"][1]["tiles"]).strip() == "DEUX"


def test_a_puzzle_with_a_problem_is_kept_beside_its_reason_and_not_played(desk):
    page = desk.write("Shower", "Confetti", "2024", "confetti")
    assert (page["count"], page["total"]) == (1, 3)
    assert [row["problem"] for row in page["rows"]] == [
        None,
        "The phrase has no letter to call.",
        "It is the same as puzzle 1, and will be played once.",
    ]


def test_a_list_is_among_the_packs_while_it_has_a_puzzle(desk):
    desk.write("Shower")
    assert desk.packs == set()
    desk.edit("add_puzzle", "Shower", puzzle=typed("Confetti"))
    assert desk.packs == {"Shower"}
    desk.edit("delete_puzzle", "Shower", at=0)
    assert desk.packs == set()


def test_a_chosen_list_stays_chosen_when_renamed_and_gives_way_when_deleted(desk):
    desk.write("Shower", "Confetti")
    desk.ask("choose_list", name="Shower")
    assert desk.party.view.settings.rounds == 1
    desk.ask("rename_list", name="Shower", to="shower")
    assert (desk.packs, desk.party.view.settings.packs) == ({"shower"}, ("shower",))
    desk.ask("delete_list", name="shower")
    assert (desk.packs, desk.party.view.settings.packs) == (set(), ("rehearsal",))


def test_one_of_several_chosen_lists_stays_chosen_when_renamed(desk):
    desk.write("Shower", "Confetti")
    desk.party.operate("settings", packs=["Shower", "rehearsal"], rounds=7)
    desk.ask("rename_list", name="Shower", to="Wedding")
    settings = desk.party.view.settings
    assert (desk.packs, settings.rounds) == ({"Wedding"}, 7)
    assert set(settings.packs) == {"Wedding", "rehearsal"}


def test_a_download_is_a_file_that_plays_the_same(desk, tmp_path):
    desk.write("Shower", "# One, two: three", "[Four]", "<b>Five</b> &amp; six")
    desk.edit("add_puzzle", "Shower", puzzle=typed("Mañana", "Día", "=1+1"))
    desk.edit("set_language", "Shower", language="es")
    file = tmp_path / "download.txt"
    file.write_bytes(base64.b64decode(desk.ask("download_list", name="Shower")["base64"]))
    played = read_puzzles([file]).puzzles
    assert played == desk.own.lists.read("Shower").puzzles
    assert [p.phrase for p in played[2:]] == ["<B>FIVE</B> &AMP; SIX", "MAÑANA"]
    assert (played[3].clue, played[3].language) == ("=1+1", "es")


@pytest.mark.parametrize(
    "name", ["../up", "a/b\\c", ".hidden", "CON", "nul.x", "50%41", "Zoë: 9?", ".."]
)
def test_any_name_is_one_file_in_the_folder_and_comes_back_as_it_was(desk, name):
    desk.write(name, "Confetti")
    [file] = (desk.folder / "lists").iterdir()
    assert not set(file.name) & set('<>:"\\|?*') and not file.name.startswith((".", "CON", "nul"))
    assert list(Lists(desk.folder, ()).packs(print)) == [name]
    desk.ask("delete_list", name=name)
    assert desk.ask("get_overview")["deleted"] == [name]
    desk.ask("forget_list", name=name)
    assert sorted(path.name for path in desk.folder.rglob("*")) == ["earlier-lists", "lists"]


def test_a_name_only_chooses_among_the_lists(desk):
    (desk.folder / "notes.txt").write_text("Private")
    desk.write("Shower")
    for type in ("get_list", "download_list", "delete_list"):
        assert "renamed or deleted" in desk.refusal(type, name="../notes")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "a name of"), ("x" * 25, "up to 24"), ("SHOWER", "already"), ("Rehearsal", "already")],
)
def test_a_bad_name_is_refused_with_its_cause(desk, name, cause):
    desk.write("Shower")
    desk.write("Other")
    assert cause in desk.refusal("create_list", name=name)
    assert cause in desk.refusal("rename_list", name="Other", to=name)


def test_an_edit_finds_a_row_that_has_moved_and_never_hits_another(desk):
    two = {"name": "Shower", "at": 1, "mark": desk.write("Shower", "One", "Two")["rows"][1]["mark"]}
    desk.edit("move_puzzle", "Shower", at=1, by=-1)
    assert phrases(desk.ask("change_puzzle", **two, puzzle=typed("Deux"))) == ["Deux", "One"]
    assert "changed or deleted" in desk.refusal("delete_puzzle", **two)
    assert phrases(desk.ask("get_list", name="Shower")) == ["Deux", "One"]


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
    desk.write("Shower")
    (file := desk.folder / "lists" / "Shower.txt").write_text(text)
    desk.edit("change_puzzle", "Shower", at=0, puzzle=typed("Plum pie", "Food"))
    desk.edit("add_puzzle", "Shower", puzzle=typed("Scone"))
    desk.edit("move_puzzle", "Shower", at=1, by=-1)
    page = desk.edit("set_language", "Shower", language="de")
    assert (phrases(page), page["language"]) == (["Tea cake", "Plum pie", "Scone"], "de")
    assert [file.read_text().count(kept) for kept in ("Ask Gran", "gran.jpg", "The end")] == [1] * 3
    desk.ask("restore_list", name="Shower", at=desk.own.lists.earlier_times("Shower")[-1])
    assert file.read_text() == text


def test_the_comments_above_a_deleted_row_stay(desk):
    desk.write("Shower")
    (file := desk.folder / "lists" / "Shower.txt").write_text("format: 2\n# A\nOne\n# B\nTwo\n# C")
    for _ in range(2):
        desk.edit("delete_puzzle", "Shower", at=0)
    assert file.read_text() == "format: 2\n# A\n# B\n# C\n"


def test_a_changed_renamed_and_deleted_list_can_be_had_back(desk):
    desk.write("Shower", "One", "Two")
    desk.edit("change_puzzle", "Shower", at=0, puzzle=typed("Uno"))
    desk.ask("rename_list", name="Shower", to="Party")
    latest = desk.ask("get_earlier_lists", name="Party")["copies"][0]
    assert (latest["total"], latest["had"], latest["lacked"]) == (2, ["ONE"], ["UNO"])
    assert phrases(desk.ask("restore_list", name="Party", at=latest["at"])) == ["One", "Two"]
    assert desk.ask("get_earlier_lists", name="Party")["copies"][0]["had"] == ["UNO"]
    desk.ask("delete_list", name="Party")
    assert phrases(desk.ask("restore_list", name="Party", at=None)) == ["One", "Two"]
    assert (desk.packs, desk.ask("get_overview")["deleted"]) == ({"Party"}, [])
    assert "no longer kept" in desk.refusal("restore_list", name="Party", at=5)


def test_many_edits_do_not_push_out_the_list_as_it_began_each_day(tmp_path):
    now = [1_800_000_000]
    earlier = EarlierLists(tmp_path, lambda: now[0])
    for day in ("Monday", "Tuesday"):
        for edit in range(KEPT + 2):
            earlier.keep("Quiz", f"{day} {edit}".encode())
        now[0] += 86400
    kept = [earlier.read("Quiz", at) for at in earlier.times("Quiz")]
    assert kept[KEPT - 1 :] == [b"Tuesday 2", b"Tuesday 0", b"Monday 0"]


@pytest.mark.parametrize("type", ["get_list", "download_list", "get_earlier_lists", "get_result"])
def test_an_owner_who_reads_the_list_in_play_is_known_to_have_seen_the_answers(desk, type):
    desk.write("Shower", "Good morning")
    name = desk.own.results.add("rehearsal", RESULT, NOON) if type == "get_result" else "Shower"
    desk.ask("choose_list", name="Shower")
    assert desk.party.send(desk.owner, "start")["ok"]
    desk.party.advance(1)
    assert not desk.party.view.answers_seen
    desk.ask(type, name=name)
    desk.party.advance(1)
    assert desk.party.view.answers_seen


def test_a_long_list_comes_a_page_at_a_time_and_has_a_limit(desk, monkeypatch):
    text = "".join(f"Puzzle number {n}\n" for n in range(PAGE + 1))
    source = {"upload": desk.upload(f"Phrase\n{text}".encode()), "language": None, "columns": None}
    assert len(desk.ask("keep_import", **source, file="", name="Long", add=False)["rows"]) == PAGE
    page = desk.edit("add_puzzle", "Long", puzzle=typed("Last"))
    assert (page["start"], phrases(page)) == (PAGE, [f"Puzzle number {PAGE}", "Last"])
    monkeypatch.setattr(lists_module, "MOST_PUZZLES", PAGE + 2)
    one_more = {"name": "Long", "puzzle": typed("More")}
    assert "up to 52" in desk.refusal("add_puzzle", **one_more)


def test_a_file_put_in_the_folder_is_played_or_named_with_its_cause(desk):
    desk.write("Shower", "Confetti")
    (desk.folder / "lists" / "rehearsal.txt").write_text("[Thing]\nA hat\n")
    (desk.folder / "lists" / "scan.txt").write_bytes(b"%PDF-1.7\n\x00\x01")
    said = []
    assert list(desk.own.lists.packs(said.append)) == ["Shower", "rehearsal *"]
    assert ["scan.txt is left out" in line for line in said] == [True]
    listed = desk.ask("get_overview")["lists"]
    assert [(each["name"], bool(each["problem"])) for each in listed] == [
        ("rehearsal", False),
        ("scan", True),
        ("Shower", False),
    ]


def test_a_disk_that_will_not_take_a_list_is_named(desk):
    (desk.folder / "lists").touch()
    assert "could not read or save" in desk.refusal("create_list", name="Shower")
