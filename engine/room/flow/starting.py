"""Starting a game: its puzzles, and who begins."""

import random
from collections.abc import Sequence
from functools import partial

from engine.errors import RefusedError
from engine.game.referee import SPARE_PUZZLES, begin, check_puzzle_count, deal_for
from engine.game.state import Contestant, Status
from engine.language.text import t
from engine.room.flow import teams
from engine.room.flow.company import company, writers
from engine.room.flow.insiders import keep_from_insiders
from engine.room.flow.lobby import back_to_lobby
from engine.room.flow.recording import terms
from engine.room.flow.settings import dealing
from engine.room.flow.staging import stage
from engine.room.flow.vacancies import will_sit
from engine.room.parts.options import TrialGame
from engine.room.parts.state import RoomState
from engine.rules.order import with_order_drawn
from engine.rules.rules import Rules
from engine.rules.traits import ROUNDS
from engine.words.puzzle import Puzzle

_RESULT_IDS = 2**60


def check_ready(room: RoomState) -> None:
    """Refuses, with the reason, if a game cannot start."""
    rules, guests = room.next_rules, room.guests
    if room.options.rehearsal:
        raise RefusedError("not_now", t("refusal.rehearsing"))
    check_puzzle_count(rules, _puzzle_count(room, rules))
    hopefuls = guests.players + guests.bots
    if room.settings.teams or not rules.opening_rounds:
        hopefuls = tuple(g for g in hopefuls if not g.watching)
        if not room.settings.teams and not room.roster.teams:
            hopefuls = tuple(g for g in hopefuls if will_sit(room, g))
    if not hopefuls:
        raise RefusedError("no_players", t("refusal.nobody_seated"))
    least = min(ROUNDS[kind].least_writers for kind in rules.order)
    if len(writers(room)) < least and not room.setup.kiosk and not room.options.demo:
        raise RefusedError("no_players", t("refusal.too_few_writers", count=least))
    if room.settings.teams > sum(not guest.is_bot and guest.expected for guest in hopefuls):
        raise RefusedError("no_players", t("refusal.too_many_teams"))


def start_game(room: RoomState, rehearsal: TrialGame | None = None) -> None:
    check_ready(room)
    back_to_lobby(room)
    room.options.set_rehearsal(rehearsal)
    teams.fill_empty_teams(room)
    rules, seed = room.next_rules, room.setup.seed + room.table.games
    up = [room.roster.in_control(seat) for seat in room.roster.seats]
    seats = tuple(Contestant(status=Status.PLAYING if each else Status.VACANT) for each in up)
    taken = [seat for seat, each in enumerate(up) if each]
    starter = min(taken, key=lambda seat: (seat <= room.table.starter, seat), default=0)
    deck = _deck(room, rules, seed)
    drawn = with_order_drawn(rules, partial(_fits, room, deck), room.table.recent_orders, seed)
    deck, benched = keep_from_insiders(room, deck, drawn.order, taken)
    room.table.start(starter, drawn.order)
    result_id = f"{room.setup.secret_below(_RESULT_IDS):015x}"
    is_recorded = not (room.options.demo or rehearsal)
    if is_recorded:
        room.options.note_game_begun()
    is_replay = room.options.excerpt in room.settings.packs
    room.results.open_game(
        result_id if is_recorded else None, terms(room.settings, rules), is_replay
    )
    guests = company(room, drawn.order[0], deck)
    stage(room, begin(drawn, deck, seats, seed, starter, benched, guests))


def _fits(room: RoomState, deck: Sequence[Puzzle], earlier: Sequence[str], kind: str) -> bool:
    traits = ROUNDS[kind]
    if len(writers(room)) < traits.least_writers:
        return False
    if room.settings.in_order:
        return traits.suits(deck[len(earlier)])
    return sum(map(traits.suits, deck)) > earlier.count(kind)


def _puzzle_count(room: RoomState, rules: Rules) -> int:
    chosen = room.library.chosen(dealing(room, rules, room.options.demo))
    return len(chosen) + len(room.guests_puzzles)


def _deck(room: RoomState, rules: Rules, seed: int) -> Sequence[Puzzle]:
    """Guests' puzzles come first."""
    library, settings = room.library, dealing(room, rules, room.options.demo)
    written = room.guests_puzzles
    random.Random(seed).shuffle(written)
    packed, played = library.chosen(settings), library.played
    if room.setup.repeatable:
        played = {phrase: when for phrase, when in played.items() if when > library.played_before}
    size = len(rules.order) + SPARE_PUZZLES
    dealt = packed[:size] if settings.in_order else deal_for(rules, packed, seed, played)
    return (*written, *dealt)[:size]
