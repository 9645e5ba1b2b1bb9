"""Which sounds a change of picture calls for."""

import math
from collections.abc import Iterator

from assets.sounds.cues import STEPS, Cue
from display.tv.staging import Staging, staging
from display.tv.urgency import is_pressing
from display.voice.changes import game_ended, new_beat
from engine.game.cards import CardKind
from engine.game.events import Kind
from engine.game.state import Status, StepName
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
_STAMPS = {
    CardKind.LIE: Cue.LIE,
    CardKind.TRUTH: Cue.TRUTH,
    CardKind.FAVOURITE: Cue.FAVOURITE,
    CardKind.AUTHOR: Cue.PRIZE,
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
    if set(after.answered) - set(before.answered):
        yield Cue.TOKEN if after.view.step == StepName.RACE else Cue.ANSWERED
    if _hearts(after) > _hearts(before) and not after.beat:
        yield Cue.HEART


def timed_cues(picture: Picture) -> list[tuple[float, Cue]]:
    """The sounds of the cards on show, each with its time on the room's clock."""
    if picture.view.paused:
        return []
    staged = staging(picture)
    if staged is None:
        is_decided = any(card.kind == CardKind.FAVOURITE for card in picture.cards)
        is_dealt = picture.cards and picture.view.phase == Phase.PLAYING
        return (
            [(picture.cards_since, Cue.FAVOURITE if is_decided else Cue.DEAL)] if is_dealt else []
        )
    card, faces = staged.card, staged.faces
    every = math.ceil(len(faces) / (2 * len(STEPS))) or 1  # More would be a rattle.
    steps = faces[::every]
    cues = [
        (at, STEPS[index * len(STEPS) // max(len(steps), len(STEPS))])
        for index, at in enumerate(steps)
    ]
    cues += [
        (staged.dealt, Cue.DEAL),
        (staged.rolled, Cue.ROLL),
        (staged.stamped, _verdict(staged)),
    ]
    if card.kind == CardKind.LIE:
        cues.append((staged.named, Cue.CULPRIT))
    if (card.points > 0 and card.authors) or (card.reward and card.votes):
        cues.append((staged.paid, Cue.COINS))
    return cues


def _verdict(staged: Staging) -> Cue:
    card = staged.card
    if card.kind == CardKind.STAKE and card.points:
        return Cue.PRIZE if card.points > 0 else Cue.LIE
    return _STAMPS.get(card.kind, Cue.LANDED)


def _hearts(picture: Picture) -> int:
    return sum(card.hearts for card in picture.cards)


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
