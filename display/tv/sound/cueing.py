"""Which sounds a change of picture calls for."""

import math
from collections.abc import Iterator

from assets.sounds.cues import Cue
from display.tv.urgency import is_pressing
from display.voice.changes import game_ended, new_beat
from engine.game.events import Kind
from engine.game.state import Status
from engine.protocol.picture import Beat, Picture
from engine.protocol.view import Phase, View

_COUNTDOWN_SECONDS = 5

_STINGS = {
    Kind.ROUND_OPENED: Cue.ROUND,
    Kind.LANDED: Cue.LANDED,
    Kind.BANKRUPT: Cue.BANKRUPT,
    Kind.LOSE_TURN: Cue.LOSE_TURN,
    Kind.RESPIN: Cue.NOTICE,
    Kind.MISSED: Cue.BUZZER,
    Kind.REPEATED: Cue.BUZZER,
    Kind.WRONG: Cue.BUZZER,
    Kind.TIMED_OUT: Cue.BUZZER,
    Kind.NO_CONSONANTS: Cue.NOTICE,
    Kind.FREE_SPIN_WON: Cue.TOKEN,
    Kind.FREE_SPIN_USED: Cue.TOKEN,
    Kind.PRIZE_TAKEN: Cue.PRIZE,
    Kind.BUZZED: Cue.BUZZ_IN,
    Kind.PICKED: Cue.LANDED,
    Kind.SOLVED: Cue.SOLVE,
    Kind.UNSOLVED: Cue.UNSOLVED,
    Kind.BONUS_WON: Cue.BONUS_WON,
    Kind.BONUS_LOST: Cue.BONUS_LOST,
    Kind.TIME_CALLED: Cue.TIME_CALLED,
    Kind.WEDGE: Cue.NOTICE,
    Kind.LAST_CHANCE: Cue.TIME_CALLED,
    Kind.VOTED: Cue.VOTED,
    Kind.REVEALED: Cue.SOLVE,
    Kind.QUALIFIED: Cue.QUALIFIED,
    Kind.ENVELOPE: Cue.ENVELOPE,
}


def cues_between(before: Picture, after: Picture) -> Iterator[Cue]:
    if (beat := new_beat(before, after)) and (sting := _sting(beat, after)):
        yield sting
    if game_ended(before, after):
        yield Cue.FANFARE if after.winners else Cue.UNSOLVED
    if _arrived(before.view, after.view):
        yield Cue.JOIN
    if set(after.menu.claims) - set(before.menu.claims):
        yield Cue.NOTICE


def countdown(picture: Picture, now: float) -> int | None:
    """The number on the timer, once it is low enough to be heard."""
    if picture.deadline is None or picture.view.paused or not is_pressing(picture.view):
        return None
    left = math.ceil(picture.deadline - now)
    return left if 0 < left <= _COUNTDOWN_SECONDS else None


def _sting(beat: Beat, picture: Picture) -> Cue | None:
    """The effect that opens a beat."""
    kind = beat.event.kind
    if beat.sound in list(Cue):
        return Cue(beat.sound)
    if kind == Kind.ROUND_OPENED and picture.view.last_round:
        return Cue.LAST_ROUND
    if kind == Kind.STANDINGS and picture.new_leader:
        return Cue.NEW_LEADER
    if kind == Kind.REVEALED and not picture.solvers:
        return Cue.UNSOLVED
    return _STINGS.get(kind)


def _arrived(before: View, after: View) -> bool:
    """A crowd drifting into the audience must not chime over a game."""
    grown = _seated(after) - _seated(before)
    if after.phase != Phase.PLAYING:
        grown += after.audience.count - before.audience.count
    return grown > 0


def _seated(view: View) -> int:
    return sum(player.members for player in view.players if player.status != Status.VACANT)
