import pytest

from display.server.owner import lists as lists_module
from display.server.owner.lists import Lists
from display.server.owner.requests.editing import PAGE
from puzzles import read_puzzles
from tests.display.server.owner.samples import typed


def phrases(page):
    return [row["phrase"] for row in page["rows"]]


def test_puzzles_are_added_changed_moved_and_deleted(desk):
    desk.write("Shower", "One", "Two", "Three", "Four")
    desk.edit("change_puzzle", "Shower", at=1, puzzle=typed("Deux", "Number", "After one"))
    desk.edit("move_puzzle", "Shower", at=3, to=0)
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
    file.write_text(desk.ask("download_list", name="Shower")["text"], encoding="utf-8")
    played = read_puzzles([file]).puzzles
    assert played == desk.own.lists.read("Shower").puzzles
    assert [p.phrase for p in played[2:]] == ["<B>FIVE</B> &AMP; SIX", "MAÑANA"]
    assert (played[3].clue, played[3].language) == ("=1+1", "es")


@pytest.mark.parametrize("name", ["../up", "a/b\\c", ".hidden", "CON", "nul.x", "50%41", "Zoë: 9?"])
def test_any_name_is_one_file_in_the_folder_and_comes_back_as_it_was(desk, name):
    desk.write(name, "Confetti")
    [file] = [path for path in desk.folder.rglob("*") if path.is_file()]
    assert file.parent == desk.folder / "lists"
    assert not set(file.name) & set('<>:"\\|?*') and not file.name.startswith((".", "CON", "nul"))
    assert list(Lists(desk.folder, ()).packs(print)) == [name]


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


def test_an_edit_aimed_at_an_older_list_changes_nothing(desk):
    old = desk.write("Shower", "One", "Two")["version"]
    new = desk.edit("delete_puzzle", "Shower", at=0)["version"]
    assert "changed" in desk.refusal("delete_puzzle", name="Shower", version=old, at=0)
    assert "changed" in desk.refusal("delete_puzzle", name="Shower", version=new, at=1)
    assert phrases(desk.ask("get_list", name="Shower")) == ["Two"]


def test_a_long_list_comes_a_page_at_a_time_and_has_a_limit(desk, monkeypatch):
    text = "".join(f"Puzzle number {n}\n" for n in range(PAGE + 1))
    source = {"upload": desk.upload(f"Phrase\n{text}".encode()), "language": None, "columns": None}
    assert len(desk.ask("keep_import", **source, file="", name="Long", add=False)["rows"]) == PAGE
    page = desk.edit("add_puzzle", "Long", puzzle=typed("Last"))
    assert (page["start"], phrases(page)) == (PAGE, [f"Puzzle number {PAGE}", "Last"])
    monkeypatch.setattr(lists_module, "MOST_PUZZLES", PAGE + 2)
    one_more = {"name": "Long", "version": page["version"], "puzzle": typed("More")}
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
