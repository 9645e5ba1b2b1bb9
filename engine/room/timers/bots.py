"""Computer opponents, as the room sees them: it asks, is answered later, and acts after a pause."""

import random
import zlib
from collections.abc import Iterator, Mapping
from functools import partial

from engine.errors import RefusedError
from engine.game.referee import MOVES
from engine.game.round_type import current_step
from engine.game.state import Game, Move
from engine.game.who import Who
from engine.protocol.command import Command
from engine.protocol.question import Question
from engine.protocol.view import View
from engine.room.command_table import COMMANDS, Request
from engine.room.flow import everyone
from engine.room.flow.moves import LEAST_PACE
from engine.room.flow.staging import game_of, play
from engine.room.parts.changes import without
from engine.room.parts.decision import NO_MOVE, Plan
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import sender_of
from engine.room.timers.alarm import Alarm

_PAUSES = {"buzz": (0.5, 1.3), "solve": (2.0, 3.5), "guess": (2.0, 5.0)}
_USUAL_PAUSE = (0.9, 2.0)


def ask(room: RoomState, view: View) -> list[Question]:
    """Questions for the bots that could act now, and have not been asked."""
    game, decision = room.table.running, room.table.decision
    if game is None or decision.clock.since is None or room.table.buzz:
        return []
    bots = [bot for bot in _able(room, game) if bot.id not in decision.bots]
    questions = [_question(room, game, bot, view) for bot in bots]
    if questions:
        room.table.change_decision(bots={**decision.bots, **{q.bot: q for q in questions}})
    return questions


def _able(room: RoomState, game: Game) -> list[Guest]:
    bots, who = room.guests.bots, current_step(game.round).who
    if who is Who.EVERYONE:
        return [bot for bot in bots if not everyone.has_answered(room, game, bot)]
    seats = game.buzzers if who is Who.BUZZ else (game.round.turn,)
    return [bot for bot in bots if bot.seat is not None and bot.seat in seats]


def _question(room: RoomState, game: Game, bot: Guest, view: View) -> Question:
    round_, sheet = game.round, room.ledger.sheet(bot.id)
    tried = sheet.guesses[-1:] or round_.wrong
    # From the game alone, so that a phone reconnecting does not change what a bot does.
    moment = (game.seed, game.draws, round_.turns, round_.called, round_.chosen_letters, bot.seat)
    seed = zlib.crc32(repr((moment, tried)).encode())
    may_guess = bool(room.along and room.along.instant and sheet.tries_left)
    choices = current_step(round_).options(game, bot.id)
    return Question(view, bot.seat, bot.level, seed, tried, bot.id, may_guess, choices)


def hear(room: RoomState, question: Question, answer: Mapping[str, object] | None) -> None:
    decision = room.table.decision
    if decision.bots.get(question.bot) is not question:
        return
    kind = str(answer.get("type")) if answer else ""
    pause = random.Random(question.seed).uniform(*_PAUSES.get(kind, _USUAL_PAUSE))
    pace = max(room.setup.pace, LEAST_PACE) if kind == "buzz" else room.setup.pace
    is_up = room.up is not None and room.up.id == question.bot
    when = decision.clock.read(room.now) + pause * pace
    plan = Plan(when, answer or {}) if answer or is_up else NO_MOVE
    room.table.change_decision(bots={**decision.bots, question.bot: plan})


def are_thinking(room: RoomState) -> bool:
    return any(isinstance(each, Question) for each in room.table.decision.bots.values())


def alarms(room: RoomState, elapsed: float) -> Iterator[Alarm]:
    up = room.up
    for bot_id, plan in room.table.decision.bots.items():
        bot = room.guests.get(bot_id)
        if bot and isinstance(plan, Plan) and (plan.command or bot == up):
            yield plan.when - elapsed, partial(_carry_out, room, bot, Command(plan.command))


def _carry_out(room: RoomState, bot: Guest, command: Command) -> None:
    """A bot that has no legal move loses its turn, and is not asked again."""
    table = room.table
    table.change_decision(bots={**table.decision.bots, bot.id: NO_MOVE})
    before = room.checkpoint()
    try:
        _obey(room, bot, command)
    except RefusedError:
        room.go_back_to(before)
        if room.up == bot:
            play(room, Move("skip_turn"))


def _obey(room: RoomState, bot: Guest, command: Command) -> None:
    kind = command.choice("type", {*MOVES, "guess"})
    COMMANDS[kind].obey(room, Request(command, sender_of(room, bot), joined_as=bot))
    if kind == "guess":  # It has still to pick, so it is asked again.
        room.table.change_decision(bots=without(room.table.decision.bots, bot.id))
    elif kind == "solve" and game_of(room).round.disputed is not None:
        play(room, Move("dismiss"))  # A bot does not misspell.
