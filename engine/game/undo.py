"""Taking a move back."""

from msgspec.structs import replace

from engine.game.round_type import current_step
from engine.game.state import Contestant, Game, Round


def taken_back(game: Game, round_: Round, contestants: tuple[Contestant, ...]) -> Game:
    """The game as it was one move ago, when it had this round and these contestants.

    A spin that is taken back is owed: that seat's next spin in the round lands on the same wedge.
    So nobody gets a fresh spin, and nobody else gets a spin whose result is known.
    """
    pairs = zip(contestants, game.contestants, strict=True)
    seats = tuple(replace(then, status=now.status) for then, now in pairs)
    before, spin, owed = (
        replace(game, round=round_, contestants=seats),
        game.round.spin,
        game.round.owed,
    )
    has_spun = game.round.spins > round_.spins and "spin" in current_step(round_).moves
    if has_spun and spin and round_.turn is not None:
        owed = ((round_.turn, before.disk.index(spin)), *owed)
    return replace(before, round=replace(round_, owed=owed))
