import pytest

from display.tv.preferences import PreferenceFile, Preferences


def test_a_change_is_remembered_and_a_flag_is_not(tmp_path):
    file = PreferenceFile(tmp_path / "new")
    file.switch_on(large_print=True, voice=False)
    file.change(music_volume=0.3, screen=1)
    assert file.current == Preferences(screen=1, large_print=True, music_volume=0.3)
    assert PreferenceFile(tmp_path / "new").current == Preferences(screen=1, music_volume=0.3)


def test_a_flag_that_is_absent_leaves_what_was_remembered(tmp_path):
    PreferenceFile(tmp_path).change(large_print=True)
    file = PreferenceFile(tmp_path)
    file.switch_on(large_print=False)
    assert file.current.large_print


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"music_volume": 9}', b'{"screen": -1}'])
def test_a_damaged_file_gives_the_defaults_and_says_so(damage, tmp_path, caplog):
    (tmp_path / "tv.json").write_bytes(damage)
    assert PreferenceFile(tmp_path).current == Preferences()
    assert "tv.json" in caplog.text


def test_a_change_that_cannot_be_saved_still_holds(tmp_path, caplog):
    (tmp_path / "file").touch()
    file = PreferenceFile(tmp_path / "file")
    file.change(voice=True)
    assert file.current.voice
    assert "not saved" in caplog.text
