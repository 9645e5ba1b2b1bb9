import time

from display.tv.backend import Period
from tests.display.server.kiosk.samples import game


def test_the_owner_strikes_a_name_and_clears_a_kiosks_high_scores(event):
    owner = event.open("--kiosk", "--pace", "1")
    tv, scores = event.board.tv, event.board.server.belongings.high_scores
    scores.add("game", game(tv.picture().terms, **{"<b>Rude": 900, "Ann": 500}), time.time())

    def on_the_tv():
        return [score.name for score in tv.signage().high_scores[Period.TODAY]]

    owner.page.get_by_role("button", name="High scores").press("Enter")
    owner.tap("Strike <b>Rude")
    owner.tap("Delete")
    owner.page.get_by_text("<b>Rude").first.wait_for(state="detached")
    assert on_the_tv() == ["Ann"]
    owner.tap("Clear all high scores")
    owner.tap("Delete")
    owner.page.get_by_text("Nobody has scored").wait_for()
    assert on_the_tv() == []
