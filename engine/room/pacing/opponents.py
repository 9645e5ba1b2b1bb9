"""Computer opponents, as the room sees them: it asks, is answered later, and acts after a pause."""

import random
import zlib
from collections.abc import Mapping

from engine.errors import RefusedError
from engine.game.referee import apply
from engine.game.state import Game, Move
from engine.protocol.command import Command
from engine.protocol.question import Question
from engine.protocol.view import View
from engine.room.commands.moves import read_move
from engine.room.pacing.decision import Decision
from engine.room.party import Party

_PAUSES = {"buzz": (0.5, 1.3), "solve": (2.0, 3.5)}
_USUAL_PAUSE = (0.9, 2.0)
# Even with no delays, the quicker bot's buzz has to come first.
_LEAST_PACE = 0.001


def bot_seats(party: Party, game: Game) -> list[int]:
    """The seats of the bots that could move now."""
    seats = [seat for seat in game.playing if seat not in game.round.locked_out]
    return [
        seat
        for seat in (seats if game.round.turn is None else [game.round.turn])
        if (up := party.up(seat)) and up.kind == "bot"
    ]


def ask(party: Party, game: Game, decision: Decision, view: View) -> None:
    round_ = game.round
    for seat in bot_seats(party, game):
        bot = party.up(seat)
        if bot and seat not in decision.plans and seat not in decision.thinking:
            # From the game alone, so that a phone reconnecting does not change what a bot does.
            moment = (game.seed, game.draws, round_.turns, round_.called, round_.picks, seat)
            seed = zlib.crc32(repr((moment, round_.wrong)).encode())
            decision.thinking[seat] = Question(view, seat, bot.level, seed, round_.wrong)
            party.questions.append(decision.thinking[seat])


def hear(party: Party, question: Question, answer: Mapping[str, object] | None) -> None:
    decision, game = party.decision, party.game
    if not decision or not game or decision.thinking.get(question.seat) is not question:
        return
    del decision.thinking[question.seat]
    move = _legal_move(game, question.seat, answer)
    if move is None and game.round.turn is None:
        return
    move = move or Move("skip_turn")
    pause = random.Random(question.seed).uniform(*_PAUSES.get(move.type, _USUAL_PAUSE))
    pace = max(party.setup.pace, _LEAST_PACE) if move.type == "buzz" else party.setup.pace
    decision.plans[question.seat] = (decision.elapsed + pause * pace, move)


def _legal_move(game: Game, seat: int, answer: Mapping[str, object] | None) -> Move | None:
    try:
        move = read_move(Command(answer or {}), seat)
        apply(game, move)
    except RefusedError:
        return None
    return move
