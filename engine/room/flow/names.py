"""What may be the name of a guest or a team, and giving a guest a face."""

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.view import FACES
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS
from engine.words.names import clean_name, name_length, skeleton
from engine.words.word_filter import is_offensive_name

LONGEST_NAME = 16


def read_name(room: RoomState, typed: str, by_host: bool, holder: Guest | None = None) -> str:
    """`holder` may have the name already. The word filter does not overrule the host."""
    name = tidy_name(typed)
    if room.guests.named(name) not in (None, holder):
        raise RefusedError("name_taken", t("refusal.name_taken", name=name))
    if room.settings.filter and not by_host and is_offensive_name(name, room.settings.language):
        raise RefusedError("bad_name", t("refusal.name_offensive"))
    if skeleton(name) in map(skeleton, _reserved(room)):
        raise RefusedError("bad_name", t("refusal.name_reserved", name=name))
    return name


def tidy_name(typed: str) -> str:
    name = clean_name(typed)
    if not name:
        raise RefusedError("bad_name", t("refusal.name_empty"))
    if name_length(name) > LONGEST_NAME:
        raise RefusedError("bad_name", t("refusal.name_long", most=LONGEST_NAME))
    return name


def unused_face(room: RoomState, after: int | None = None) -> int:
    """Neighbouring numbers look least alike. Each party starts somewhere else."""
    faces = [guest.face for guest in room.guests]
    face = [room.library.played_before, *faces][-1] if after is None else after
    while (face := (face + 1) % FACES) in faces:
        pass
    return face


def _reserved(room: RoomState) -> list[str]:
    """What the TV may put on a podium that is not a person."""
    teams = (room.roster.team_names[seat] or t(f"name.team.{seat}") for seat in range(MOST_SEATS))
    names = (t("seat.free"), *teams, *(bot.podium_name for bot in room.guests.bots))
    return [room.words.render(name) for name in names]
