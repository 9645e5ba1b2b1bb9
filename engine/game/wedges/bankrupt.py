"""Bankrupt takes the round's points and prizes, and under some rules the total too."""

from engine.game.events import Kind
from engine.game.play import Play
from engine.game.wedge_type import WedgeType, register


def _land(play: Play, index: int) -> None:
    loser = play.contestant
    kept = 0 if play.game.rules.bankrupt_takes == "everything" else loser.total
    play.change_seat(play.seat, round_points=0, total=kept, prizes=())
    # Accepting an earlier solution now would leave this loss standing on a spin that never was.
    play.change_round(disputed=None)
    play.note(Kind.BANKRUPT, wedge=index, amount=loser.round_points + loser.total - kept)


register(WedgeType(name="bankrupt", colours=("ink", "cream"), on_landing=_land, ends_turn=True))
