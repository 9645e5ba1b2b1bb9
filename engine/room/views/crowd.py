"""The fields of the public state that take a pass over the whole crowd, and can wait a moment."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from engine.game.who import Who
from engine.language.catalogue import Catalogue
from engine.protocol.view import Audience, Crowd, Leaderboard, Phase, Player, Score
from engine.room.flow import everyone, scores
from engine.room.flow.taking_part import contenders
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.sheet import Sheet
from engine.room.parts.state import RoomState
from engine.room.views.narration import names

_BEST = 3
_BYTES_OF_NAMES = 400
"""For each team in the lobby, so that the state stays small."""


class CrowdView(NamedTuple):
    audience: Audience
    crowd: Crowd
    leaderboard: Leaderboard
    players: tuple[Player, ...]


def crowd_view(room: RoomState, players: tuple[Player, ...]) -> CrowdView:
    """`players` come back with their teams' members and means filled in."""
    table, ledger = room.table, room.ledger
    is_asking_all = table.game and table.step and table.step.who is Who.EVERYONE
    if table.game and is_asking_all:
        answered = len(everyone.answers(room, table.game))
    else:
        answered = len(ledger.picks_on(table.spin_number))
    solved = len(ledger.known_solvers()) if room.everyone_plays else 0
    playing = len(contenders(room)) if room.everyone_plays else _present(room.guests)
    return CrowdView(
        _audience(room.guests, ledger.sheets),
        Crowd(max(playing, answered, solved), answered, solved),
        _leaderboard(scores.ranked(room), room.words, table.phase is Phase.OVER),
        tuple(_team(room, seat, p) if p.team else p for seat, p in enumerate(players)),
    )


@remembered
def _present(guests: Guests) -> int:
    return sum(guest.present for guest in guests.players)


@remembered
def _audience(guests: Guests, sheets: Mapping[str, Sheet]) -> Audience:
    count = sum(guest.seat is None for guest in guests.players)
    return Audience(count, sum(bool(sheet.guesses) for sheet in sheets.values()))


@remembered
def _leaderboard(ranked: list[tuple[Guest, int]], words: Catalogue, is_over: bool) -> Leaderboard:
    scorers = [(guest, points) for guest, points in ranked if points]
    best = tuple(Score(words.render(g.podium_name), n, g.face) for g, n in scorers[:_BEST])
    steps = Leaderboard.steps_of(points for _, points in scorers)
    if not (is_over and best):
        return Leaderboard(best, steps)
    champions = [guest.podium_name for guest, points in scorers if points == best[0].points]
    keys = ("champion.one", "champion.several", "champion.many")
    return Leaderboard(best, steps, words.render(names(champions, *keys, points=best[0].points)))


def _team(room: RoomState, seat: int, player: Player) -> Player:
    members, shown = room.guests.members(seat), room.table.shown
    if shown is None:
        sizes = accumulate(len(guest.name.encode()) + 3 for guest in members)
        listed = (g.name for g, size in zip(members, sizes, strict=True) if size <= _BYTES_OF_NAMES)
        return replace(player, members=len(members), names=tuple(listed))
    if shown.over or not shown.before_podiums:
        return replace(player, members=len(members))
    total = scores.team_mean(room, seat)
    earlier = total if shown.round.banked else min(total, scores.earlier_team_mean(room, seat))
    return replace(player, members=len(members), round_points=total - earlier, total=earlier)
