"""What has happened between two pictures. The voice and the effects both answer to these."""

from engine.protocol.picture import Beat, Picture
from engine.protocol.view import Phase


def new_beat(before: Picture, after: Picture) -> Beat | None:
    if before.beat and after.beat and before.beat.number == after.beat.number:
        return None
    return after.beat


def game_ended(before: Picture, after: Picture) -> bool:
    return (before.view.phase, after.view.phase) == (Phase.PLAYING, Phase.OVER)
