"""How to play, and where a guest stands, in sentences."""

from functools import lru_cache

from engine.errors import RefusedError
from engine.game.state import Game, Status
from engine.language.catalogue import Catalogue
from engine.language.text import Text, money, t
from engine.protocol.view import Phase
from engine.room.flow.starting import check_ready
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.rules.rules import Rules
from engine.rules.traits import ROUNDS


@lru_cache(maxsize=8)
def in_short(rules: Rules, words: Catalogue) -> tuple[str, ...]:
    """The rules in three lines, for a kiosk's TV."""
    return tuple(map(words.render, _for_everyone(rules) if rules.opening_rounds else _turns(rules)))


def how_to_play(room: RoomState, sender: Sender) -> tuple[str, ...]:
    if sender.compere:
        return (room.say("help.compere"),)
    on_team = sender.seat is not None and sender.seat < room.roster.teams
    return _help(room.rules, room.words, sender.seat is not None, on_team, room.settings.play_along)


@lru_cache(maxsize=16)
def _help(
    rules: Rules, words: Catalogue, seated: bool, on_team: bool, play_along: bool
) -> tuple[str, ...]:
    styles = dict.fromkeys(ROUNDS[kind].style for kind in rules.order)
    has_podiums = rules.has_turns
    lines = _for_everyone(rules) if any(ROUNDS[kind].for_everyone for kind in rules.order) else []
    kinds = dict.fromkeys(rules.order)
    lines[-1:-1] = [t(f"help.round.{kind}") for kind in kinds if f"help.round.{kind}" in words]
    if has_podiums and (seated or rules.opening_rounds):
        lines += _turns(rules)
        lines += [t(f"help.style.{style}") for style in styles if f"help.style.{style}" in words]
        kinds = dict.fromkeys(wedge.kind for wedge in rules.wedges)
        lines += [t(f"help.wedge.{kind}") for kind in kinds if f"help.wedge.{kind}" in words]
    if on_team:
        lines.append(t("help.team" if has_podiums else "help.team_mean"))
    if has_podiums and play_along:
        lines += [t("help.pick"), t("help.guess")]
    return tuple(map(words.render, lines or [t("help.watch")]))


def _turns(rules: Rules) -> list[Text]:
    solving = t("help.solver_banks" if rules.banks == "solver" else "help.solve")
    if rules.solve_bonus:
        solving = t("help.solve_bonus", bonus=money(rules.solve_bonus, rules.unit))
    return [t("help.spin"), t("help.vowels", price=money(rules.vowel_price, rules.unit)), solving]


def _for_everyone(rules: Rules) -> list[Text]:
    qualifies = 0 < rules.opening_rounds < len(rules.order)
    last = t("help.everyone.podiums" if qualifies else "help.everyone.leaderboard")
    return [t("help.everyone.pick"), t("help.everyone.solve"), last]


def status(room: RoomState, sender: Sender) -> Text | str:
    phase, shown = room.table.phase, room.table.shown
    if (sender.hosts or sender.stands_in) and phase is not Phase.PLAYING:
        try:
            check_ready(room)
        except RefusedError as refusal:
            return refusal.text
    if sender.compere:
        return ""
    if sender.sits_out and phase is Phase.PLAYING:
        return t("status.author" if sender.is_author else "status.reader")
    if sender.is_newcomer and room.table.in_play and room.everyone_plays:
        return t("status.newcomer")
    if sender.seat is None:
        return _unseated(room, sender)
    if sender.watching:
        return t("status.will_watch")
    return _at_a_podium(shown, sender.seat) if shown and not shown.over and room.has_podiums else ""


def _at_a_podium(game: Game, seat: int) -> Text | str:
    if seat not in game.seats(Status.PLAYING, Status.AWAY):
        return t("status.next_round")
    is_locked_out = seat in game.round.on_show.locked_out and not game.round.finished
    return t("refusal.locked_out") if is_locked_out else ""


def _unseated(room: RoomState, sender: Sender) -> Text | str:
    if room.next_rules.opening_rounds and not room.settings.teams:
        return ""
    if sender.queued:
        return t("status.queued_for_team" if room.settings.teams else "status.queued")
    if room.table.phase is Phase.LOBBY:
        return t("status.audience" if room.settings.play_along else "status.watching")
    return ""
