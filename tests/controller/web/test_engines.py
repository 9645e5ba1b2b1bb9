"""Many guests carry iPhones, so the page also plays outside Chromium."""

import pytest

from tests.controller.web import engines
from tests.controller.web.party import FAULTS, MORNING, NO_PENALTIES
from tests.support.boards import RunningBoard


@pytest.mark.parametrize("launch", [engines.webkit, engines.firefox])
def test_a_game_fits_the_screen_and_is_won_across_a_reload(launch, tmp_path):
    rules = tmp_path / "house.toml"
    rules.write_text(f"{NO_PENALTIES}rounds = 1", encoding="utf-8")
    with RunningBoard("--rules", rules, puzzles=MORNING) as board, launch(tmp_path) as engine:

        def tap(*names):
            for name in names:
                engine.tap(name)

        def check(scene):
            engine.find(f"//main[@data-scene='{scene}']")
            engine.run("document.getAnimations().forEach((animation) => animation.cancel())")
            assert engine.run(f"return ({FAULTS})()") == []

        engine.visit(board.url)
        engine.type("Ann")
        tap("Join")
        check("lobby")
        tap("Start")
        check("choose")
        tap("Spin")
        check("consonant")
        engine.visit(board.url)
        tap("G", "Solve")
        for letter in "GOODMORNING":
            engine.tap(letter, pause=0)
        check("solve")
        engine.tap("Lock it in", pause=0)
        engine.find("//li[contains(., '3,000')]")
        check("won")
