"""The fields of the public state that take a pass over the whole crowd, and can wait a moment."""

from itertools import accumulate

from msgspec.structs import replace

from engine.protocol.view import Audience, Crowd, Leaderboard, Phase, Player, Score
from engine.room.flow import scores
from engine.room.flow.taking_part import contenders
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.views.narration import names
from engine.room.views.public import Fields

_BEST = 3
_BYTES_OF_NAMES = 400
"""For each team in the lobby, so that the state stays small."""


def sources(room: RoomState) -> tuple[object, ...]:
    """All that these fields depend on. Each is compared at a glance while it is unchanged."""
    table = room.table
    return (
        room.guests,
        room.ledger.entries,
        table.phase,
        table.spin_number,
        room.settings,
        table.shown and table.shown.round.banked,
    )


def fields(room: RoomState) -> Fields:
    entries, spin = room.ledger.entries.values(), room.table.spin_number
    ranked = [guest for guest in scores.ranked(room) if scores.points(room, guest)]
    is_all_play, picked = room.is_all_play, room.ledger.votes(spin).total()
    playing = len(contenders(room) if is_all_play else _present(room))
    solved = room.ledger.known_solves() if is_all_play else 0
    return {
        "audience": Audience(
            count=sum(guest.seat is None for guest in room.guests.players),
            locked_in=sum(entry.tries > 0 for entry in entries),
        ),
        "crowd": Crowd(max(playing, picked, solved), picked, solved),
        "leaderboard": Leaderboard(
            best=_best(room, ranked),
            steps=Leaderboard.steps_of(scores.points(room, guest) for guest in ranked),
            champion=_champion(room),
        ),
    }


def with_members(room: RoomState, players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(_team(room, seat, p) if p.team else p for seat, p in enumerate(players))


def _team(room: RoomState, seat: int, player: Player) -> Player:
    members, shown = room.guests.members(seat), room.table.shown
    if shown is None:
        sizes = accumulate(len(guest.name.encode()) + 3 for guest in members)
        listed = (g.name for g, size in zip(members, sizes, strict=True) if size <= _BYTES_OF_NAMES)
        return replace(player, members=len(members), names=tuple(listed))
    if shown.over or not shown.before_podiums:
        return replace(player, members=len(members))
    total = scores.team_mean(room, seat)
    earlier = total if shown.round.banked else scores.earlier_team_mean(room, seat)
    return replace(player, members=len(members), round_points=total - earlier, total=earlier)


def _present(room: RoomState) -> list[Guest]:
    return [guest for guest in room.guests.players if guest.present]


def _best(room: RoomState, ranked: list[Guest]) -> tuple[Score, ...]:
    say = room.words.render
    return tuple(Score(say(g.podium_name), scores.points(room, g), g.face) for g in ranked[:_BEST])


def _champion(room: RoomState) -> str:
    champions = scores.champions(room) if room.table.phase is Phase.OVER else []
    if not champions:
        return ""
    keys = ("champion.one", "champion.several", "champion.many")
    points = scores.points(room, champions[0])
    return room.words.render(names([g.podium_name for g in champions], *keys, points=points))
