"""Says what each typed command is aimed at, so that the board can refuse one that comes late."""

from controller.menu.moves import aim_of, is_up
from controller.session import Json
from controller.terminal.grammar import FOR_THE_HOST, MOVES
from controller.terminal.snapshot import Snapshot

_PLAYING = {"typing", "pick", "guess", *(verb.type for verb in MOVES)}
_HOSTING = {verb.type for verb in FOR_THE_HOST}


def aimed(command: Json, now: Snapshot, typed: Snapshot | None = None) -> Json:
    """A script's command is aimed at the game as it is `now`; a person's, as it was when `typed`.

    An aim that the command already has is kept.
    """
    kind, seen = command["type"], typed or now
    if kind in _PLAYING and seen.playing_out and is_up(seen.view, seen.you):
        # Typed ahead in one's own turn, it is meant for the decision that this puzzle asks next.
        return {"puzzle": seen.view.puzzle} | _aim(kind, now) | command
    return _aim(kind, seen) | command


def _aim(kind: str, seen: Snapshot) -> Json:
    if kind in _PLAYING or kind in seen.view.actions:
        return aim_of(kind, seen.view)
    if offer := next((offer for offer in seen.you.offers if offer.type == kind), None):
        return seen.menu.aim(offer)
    # Not on offer yet, so its aim is unknown. It must not wait for a later puzzle or game.
    return {"game": seen.view.game, "puzzle": seen.view.puzzle} if kind in _HOSTING else {}
