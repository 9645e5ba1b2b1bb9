"""Which music a picture calls for, and how loud everything is from moment to moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assets.sounds.cues import LAYERS, Music
from display.tv.paint.easing import span
from display.tv.preferences import Preferences
from display.tv.staging import staging
from display.tv.urgency import is_pressing
from engine.game.cards import CardKind
from engine.game.events import Kind
from engine.game.state import StepName
from engine.protocol.picture import Picture
from engine.protocol.view import Phase
from engine.rules.traits import RoundStyle

_BY_PHASE = {Phase.LOBBY: Music.THEME, Phase.OVER: Music.FINALE}
_BY_STYLE: dict[str | None, Music] = {
    RoundStyle.SPEED: Music.TOSS_UP,
    RoundStyle.BUZZ: Music.TOSS_UP,
    RoundStyle.ALL_PLAY: Music.ALL_PLAY,
    RoundStyle.BONUS: Music.BONUS,
    RoundStyle.BLUFF: Music.BLUFF,
    RoundStyle.RACE: Music.TOSS_UP,
}
_WITHOUT_MUSIC = {
    Kind.ROUND_OPENED,
    Kind.SOLVED,
    Kind.UNSOLVED,
    Kind.REVEALED,
    Kind.QUALIFIED,
    Kind.ENVELOPE,
    Kind.BONUS_WON,
    Kind.BONUS_LOST,
}
"""These have an effect that would clash with it."""
_IN_SUSPENSE = (CardKind.PLAIN, CardKind.LIE, CardKind.STAKE)
_FANFARE_SECONDS = 4.0

_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 1.2, 0.4
_DUCK_SECONDS, _RECOVER_SECONDS = 0.08, 0.6
_DUCKED_MUSIC, _DUCKED_EFFECTS = 0.3, 0.35
_VOICE = 0.65
"""Speech comes at full scale. This leaves room for the loudest effect and music, once ducked."""


@dataclass(frozen=True)
class Gains:
    """Each from 0 to 1."""

    effects: float = 0
    voice: float = 0
    music: Mapping[Music, float] = field(default_factory=dict)
    """The loops that are running, even if silently."""


def music_for(picture: Picture) -> Music | None:
    view, kind = picture.view, picture.beat.event.kind if picture.beat else None
    if view.phase in _BY_PHASE:
        return _BY_PHASE[view.phase]
    if view.paused or view.held or kind in _WITHOUT_MUSIC:
        return None
    if kind == Kind.STANDINGS:
        return Music.THEME
    if staged := staging(picture):  # The other kinds end in an effect that would clash with it.
        return Music.SUSPENSE if staged.card.kind in _IN_SUSPENSE else None
    if view.style == RoundStyle.RACE and view.step == StepName.VOTE:
        return Music.BONUS
    return _BY_STYLE.get(view.style, Music.THINKING)


def tension(picture: Picture, now: float) -> dict[Music, float]:
    """A clock comes in as half of the time goes, and a rush in the last third."""
    timer = picture.view.timer
    if (
        timer is None
        or picture.deadline is None
        or not (timer.seconds and is_pressing(picture.view))
    ):
        return {}
    gone = 1 - (picture.deadline - now) / timer.seconds
    return {Music.PULSE: span(gone, 0.4, 0.6), Music.RUSH: span(gone, 0.65, 0.9)}


class Mixer:
    def __init__(self) -> None:
        self._levels: dict[Music, float] = {}
        self._ducked = 0.0
        self._then: float | None = None
        self._last_played = float("-inf")

    def gains(
        self, picture: Picture, now: float, speaking: bool, volume: float, chosen: Preferences
    ) -> Gains:
        elapsed = 0 if self._then is None else now - self._then
        self._then = now
        self._ducked = _towards(self._ducked, speaking, elapsed, _DUCK_SECONDS, _RECOVER_SECONDS)
        targets = self._targets(picture, now)
        levels = {
            music: _towards(
                self._levels.get(music, 0),
                targets.get(music, 0),
                elapsed,
                _FADE_IN_SECONDS,
                _FADE_OUT_SECONDS,
            )
            for music in {*self._levels, *targets}
        }
        self._levels = {music: at for music, at in levels.items() if at or music in targets}

        def gain(part: float, ducked: float) -> float:
            # Squared, so that equal steps sound about equal.
            return (volume * part) ** 2 * (1 - (1 - ducked) * self._ducked)

        music = gain(chosen.music_volume, _DUCKED_MUSIC)
        return Gains(
            effects=gain(chosen.effects_volume, _DUCKED_EFFECTS),
            voice=gain(chosen.voice_volume, 1) * _VOICE,
            music={name: music * level for name, level in self._levels.items()},
        )

    def _targets(self, picture: Picture, now: float) -> dict[Music, float]:
        music = music_for(picture)
        if picture.view.phase == Phase.PLAYING:
            self._last_played = now
        if music is None or (music == Music.FINALE and now < self._last_played + _FANFARE_SECONDS):
            return {}
        if music in _BY_PHASE.values():
            return {music: 1}
        return {music: 1, **dict.fromkeys(LAYERS, 0), **tension(picture, now)}


def clamp(value: float) -> float:
    """To between 0 and 1."""
    return min(1.0, max(0.0, value))


def _towards(level: float, target: float, elapsed: float, rise: float, fall: float) -> float:
    """`rise` and `fall` are the seconds that the whole range takes."""
    return min(max(float(target), level - elapsed / fall), level + elapsed / rise)
