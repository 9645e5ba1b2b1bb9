"""Conditions that several commands share."""

from engine.protocol.view import Phase
from engine.room.command_table import needs

PLAYING = needs(lambda room, _: room.table.running, "refusal.no_game")
BETWEEN_GAMES = needs(lambda room, _: room.table.phase is not Phase.PLAYING, "refusal.in_a_game")
IN_THE_LOBBY = needs(lambda room, _: room.table.phase is Phase.LOBBY, "refusal.not_in_lobby")
PUZZLE_IN_PLAY = needs(
    lambda room, _: room.table.in_play and room.table.in_play.round.has_puzzle, "refusal.no_puzzle"
)
TV_CAUGHT_UP = needs(lambda room, _: not room.table.beats, "refusal.watch_the_tv")
HAS_TEAMS = needs(lambda room, _: room.roster.teams, "refusal.no_teams")
PLAYS = needs(lambda _, sender: not sender.compere, "refusal.compere")
