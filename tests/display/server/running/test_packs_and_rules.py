import pytest

from display.server.running.packs_and_rules import choose_packs, load_rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_is_read_as_notepad_saves_it(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes('name = "Café night"\r\nrounds = 3\r\n'.encode(encoding))
    rules = load_rules(str(path))
    assert (rules.name, rules.rounds) == ("Café night", 3)


def test_packs_are_chosen_by_name_or_by_language():
    assert choose_packs([], None, None)[1] == ("general",)
    assert choose_packs([], "Spanish", None)[1] == ("spanish",)
    assert choose_packs(["kids", "holidays"], None, None)[1] == ("kids", "holidays")
