import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import SetupError
from puzzles import bundled_packs, read_puzzles
from puzzles.bundled import pack_files
from tests.puzzles.support import OURS, PAIRS, lines, pairs

AMBIGUOUS = "anna,paris\nben,rome\n"


def test_a_pack_is_read_by_name():
    assert read_puzzles(["spanish"], language="de").puzzles == bundled_packs()["spanish"]


def test_a_copy_of_a_pack_reads_as_the_pack_does():
    for name, path in pack_files().items():
        assert read_puzzles([path]).puzzles == bundled_packs()[name]


def test_the_packs_load_without_the_file_readers():
    code = "import sys, puzzles; puzzles.read_puzzles(['general']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "puzzles.bundled" in modules
    assert not {"puzzles.files", "python_calamine"} & set(modules)


def test_each_phrase_is_kept_once_with_a_category_if_it_has_one(tmp_path):
    (tmp_path / "a.txt").write_text(lines("{s}") * 2, encoding="utf-8")
    (tmp_path / "b.csv").write_text(lines("{c},{p}"), encoding="utf-8")
    reading = read_puzzles([tmp_path / "a.txt", tmp_path / "b.csv"])
    assert pairs(reading) == PAIRS
    assert not reading.skipped


def test_a_bad_file_in_a_folder_is_skipped_but_a_named_one_is_refused(tmp_path):
    (tmp_path / "more").mkdir()
    files = {
        "a.csv": lines("{c},{p}"),
        "bad.csv": AMBIGUOUS,
        "more/b.TXT": lines("[{c}]\n{p}", OURS),
    }
    strays = dict.fromkeys(["README.md", ".hidden.txt", "~$a.xlsx", "photo.jpg"], "A HAT")
    for name, text in (files | strays).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    reading = read_puzzles([tmp_path])
    assert pairs(reading) == PAIRS + OURS
    assert [(s.file, s.line) for s in reading.skipped] == [(str(tmp_path / "bad.csv"), 0)]
    with pytest.raises(SetupError, match=r"bad\.csv: cannot tell"):
        read_puzzles([tmp_path / "a.csv", tmp_path / "bad.csv"])


def test_a_missing_file_is_named_with_the_packs():
    with pytest.raises(SetupError, match=r"kidz: there is no such file.*kids"):
        read_puzzles(["kidz"])


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(SetupError, match="the folder has no"):
        read_puzzles([tmp_path])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no phrase"),
        ("Category,Phrase\n", "no phrase"),
        ("[]", "no phrase"),
        ("12\n", "line 1"),
    ],
)
def test_nothing_playable_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(SetupError, match=f"nothing is playable.*{cause}"):
        read(text)


def test_a_file_may_be_twenty_megabytes_and_no_more(read):
    data = b"A HAT\n".ljust(20 * 1024 * 1024)
    assert pairs(read(data)) == [(None, "A HAT")]
    with pytest.raises(SetupError, match="larger than 20 MB"):
        read(data + b" ")


PIECES = st.sampled_from(
    [
        *'\n\n\n\n,,;:|\t"#[]{}- ',
        "---",
        "Phrase",
        "Category",
        "Thing",
        "A HAT",
        "a cap",
        "12",
        "é",
        "1. ",
    ]
)
KEYS = st.sampled_from(["phrase", "category", "puzzles", "name", "Things", "1", "x", ""])
JSON = st.recursive(
    st.none() | KEYS | st.just("A HAT"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(
    st.lists(PIECES, max_size=40).map("".join).map(str.encode)
    | JSON.map(json.dumps).map(str.encode)
    | st.binary(),
    st.sampled_from(
        [None, None, "phrase", "category,phrase", "-,phrase,clue", "headings", "blocks"]
    ),
)
def test_any_file_gives_playable_puzzles_or_a_one_line_refusal(tmp_path_factory, data, columns):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(data)
    try:
        puzzles = read_puzzles([path], columns=columns).puzzles
    except SetupError as error:
        assert "\n" not in str(error)
    else:
        assert puzzles
        assert all(puzzle.keys() and puzzle.is_solved_by(puzzle.phrase) for puzzle in puzzles)


def test_a_folder_named_like_a_pack_is_reached_by_its_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kids").mkdir()
    (tmp_path / "kids" / "a.txt").write_text("A HAT", encoding="utf-8")
    assert read_puzzles(["kids"]).puzzles == bundled_packs()["kids"]
    assert pairs(read_puzzles(["./kids"])) == [(None, "A HAT")]
