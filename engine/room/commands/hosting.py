"""What the host may do, from a phone or the TV's keyboard. The TV announces each intervention."""

from collections.abc import Callable
from functools import partial

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.referee import check_puzzle_count, new_game
from engine.game.state import Move
from engine.protocol.command import Command
from engine.protocol.private import BOT_LEVELS
from engine.room.commands.moves import check_prompt, not_yet, open_game
from engine.room.commands.names import read_name
from engine.room.commands.settings import change_settings
from engine.room.guests import Guest
from engine.room.party import Party
from engine.room.presence import note_heard
from engine.room.seating.arranging import arrange, turn_away
from engine.room.seating.lobby import back_to_lobby, end_demo
from engine.room.seating.sitting import add_bot, dismiss, take_seat, welcome
from engine.room.seating.vacancies import (
    has_place_for_bot,
    has_place_for_person,
)
from engine.rules.money import money

LARGEST_ADJUSTMENT = 1_000_000


def start_game(party: Party) -> None:
    rules, core = party.next_rules, party.core
    puzzles = {puzzle.phrase: puzzle for p in party.settings.packs for puzzle in party.packs[p]}
    check_puzzle_count(rules, len(puzzles))
    if not any(guest.wants_seat for guest in party.guests):
        raise RefusedError("no_players", "Nobody has a seat yet.")
    if party.settings.teams > sum(g.kind != "bot" and not g.left for g in party.guests):
        raise RefusedError("no_players", "There are more teams than people.")
    back_to_lobby(party)
    if not all(party.core.up):
        arrange(party, rebalance=True)
    played = party.played
    if party.setup.repeatable:
        played = {phrase: when for phrase, when in played.items() if when > core.history_before}
    seed = party.setup.seed + core.games
    core.games += 1
    party.stage(new_game(rules, puzzles.values(), len(party.seats), seed, played))


def _between_games(party: Party, command: Command) -> None:
    check_prompt(party, command)
    if party.phase == "playing":
        raise RefusedError("not_now", "A game is being played.")


def _start(party: Party, command: Command) -> None:
    _between_games(party, command)
    start_game(party)


def _lobby(party: Party, command: Command) -> None:
    _between_games(party, command)
    back_to_lobby(party)


def _set_paused(paused: bool, party: Party, _: Command) -> None:
    if party.phase != "playing":
        raise RefusedError("not_now", "No game is being played.")
    if paused != party.core.paused:
        party.core.paused = paused
        party.announce("The host paused the game" if paused else "The host resumed the game")


def _skip_turn(party: Party, command: Command) -> None:
    """Not while the show is behind: by then the turn on the TV may be another's."""
    open_game(party, command)
    party.play(Move("skip_turn"))
    party.announce("The host skipped a turn")


def _rule_on_puzzle(announcement: str, party: Party, command: Command) -> None:
    check_prompt(party, command)
    if party.shown and party.game and party.shown.puzzle_number != party.game.puzzle_number:
        raise not_yet()
    party.play(Move(command.type))
    party.announce(announcement)


def _accept(party: Party, _: Command) -> None:
    if party.show.current and party.show.current.event.kind == Kind.SPUN:
        raise not_yet()  # Bankrupt would end the dispute, so the answer would give the spin away.
    if party.disputed is None:
        raise RefusedError("not_now", "There is no wrong solution to accept.")
    party.play(Move("accept"))
    party.announce("The host accepted that solution")


def _end(party: Party, _: Command) -> None:
    party.play(Move("end"))
    party.core.paused = False
    party.announce("The host ended the game")


def _adjust(party: Party, command: Command) -> None:
    seat = command.number("seat", 0, 3)
    amount = command.number("amount", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT)
    party.play(Move("adjust", seat, amount=amount))
    assert party.game
    sum_, name = money(abs(amount), party.game.rules.unit), party.seat_name(seat)
    party.announce(
        f"The host took {sum_} from {name}" if amount < 0 else f"The host gave {name} {sum_}"
    )


def _add_bot(party: Party, command: Command) -> None:
    level = command.choice("level", BOT_LEVELS) if command.has("level") else "medium"
    if not has_place_for_bot(party):
        raise RefusedError("no_seat", "Every seat is taken.")
    _lobby_if_over(party)
    party.announce(f"{add_bot(party, level).name} joins the game")


def _add_seat(party: Party, command: Command) -> None:
    name = read_name(party, command)
    end_demo(party)
    if not has_place_for_person(party):
        raise RefusedError("no_seat", "Every seat is taken.")
    _lobby_if_over(party)
    take_seat(party, welcome(party, name, kind="keyboard"))
    party.announce(f"{name} plays from the keyboard")


def _lobby_if_over(party: Party) -> None:
    if party.phase == "over":
        back_to_lobby(party)
    elif party.phase == "playing" and not party.in_game:
        # The game's last moments are still to be shown, so its seats must stay as they are.
        raise not_yet()


def _rename(party: Party, command: Command) -> None:
    guest = party.guests[command.text("player")]
    name = read_name(party, command, guest)
    party.guests.change(guest, name=name)
    # The old name is left out, since it is often the reason.
    party.announce(f"The host renamed a guest: welcome, {name}")


def _remove(party: Party, command: Command) -> None:
    guest = party.guests[command.text("player")]
    if guest.seat is not None:
        _lobby_if_over(party)
    if current := party.guests.get(guest.id):
        dismiss(party, current)
    party.announce(f"The host removed {guest.name if guest.kind == 'bot' else 'a guest'}")


def _read_claim(party: Party, command: Command) -> tuple[Guest, str]:
    player = command.text("player")
    if player not in party.claims:
        raise RefusedError("not_now", "Nobody is asking for that place.")
    return party.guests[player], party.claims[player]


def _approve(party: Party, command: Command) -> None:
    owner, client = _read_claim(party, command)
    claimant = party.guests.with_client(client)
    if claimant and claimant.seat is not None:
        raise RefusedError("not_now", "They have taken another seat since, so deny this.")
    del party.claims[owner.id]
    if claimant:
        dismiss(party, party.guests.change(claimant, client=None))
    party.guests.change(owner, client=client, direct=True, left=False)
    note_heard(party, client)
    turn_away(party, owner.client)
    party.announce(f"{owner.name} is back, on another phone")


def _deny(party: Party, command: Command) -> None:
    owner, client = _read_claim(party, command)
    del party.claims[owner.id]
    party.changed()
    turn_away(party, client)


HOSTING: dict[str, Callable[[Party, Command], None]] = {
    "start": _start,
    "lobby": _lobby,
    "settings": change_settings,
    "add_bot": _add_bot,
    "add_seat": _add_seat,
    "pause": partial(_set_paused, True),
    "resume": partial(_set_paused, False),
    "skip_turn": _skip_turn,
    "skip_puzzle": partial(_rule_on_puzzle, "The host skipped this puzzle"),
    "call_time": partial(_rule_on_puzzle, "The host called time"),
    "accept": _accept,
    "end": _end,
    "adjust": _adjust,
    "rename": _rename,
    "remove": _remove,
    "approve": _approve,
    "deny": _deny,
}
