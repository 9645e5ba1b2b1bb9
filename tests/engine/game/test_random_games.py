"""Whatever is played, under any rules: no negative score, and always a way on."""

import random

import pytest

from engine import CLASSIC, CUTTHROAT, SHOW, Game, Move, RefusedError, actions, apply, new_game
from engine.protocol.codec import decode, encode
from engine.rules.extras import EXTRAS
from tests.support.table import PUZZLES

RULES = {
    "classic": CLASSIC,
    "cutthroat": CUTTHROAT,
    "show": SHOW,
    "speed": SHOW.at_speed(),
    **{f"classic+{name}": switch(CLASSIC, True) for name, switch in EXTRAS.items()},
}
RULINGS = [
    "time_up", "skip_turn", "skip_puzzle", "accept", "call_time", "adjust",
    "join", "leave", "return", "vacate",
]  # fmt: skip


def legal_move(game, chance):
    """Never the solution, so that the rules alone must bring each round to an end."""
    round_, alphabet = game.round, game.round.puzzle.alphabet
    eligible = [seat for seat in game.playing if seat not in round_.on_show.locked_out]
    if round_.turn is None and (not eligible or chance.random() < 0.8):
        return Move("time_up")
    kind = chance.choice(actions(game))
    letters = {"call": alphabet.consonants, "buy": alphabet.vowels}.get(kind, "X")
    unused = [c for c in letters if c not in round_.called + round_.chosen_letters] or letters
    seat = chance.choice(eligible) if round_.turn is None else round_.turn
    return Move(kind, seat, chance.choice(unused))


def play_out(rules, seed):
    chance = random.Random(seed)
    game = new_game(rules, PUZZLES, chance.randint(1, 4), seed).game
    while not game.over:
        if chance.random() < 0.05:
            move = Move(chance.choice(RULINGS), chance.randrange(4), "", chance.randint(-900, 900))
            try:
                outcome = apply(game, move)
            except RefusedError:
                continue
        else:
            outcome = apply(game, legal_move(game, chance))
        game = outcome.game
        yield outcome


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_random_games_end_with_no_negative_score(name, seed):
    for moves, outcome in enumerate(play_out(RULES[name], seed)):
        assert moves < 5000
        for game in (outcome.game, *(moment.game for moment in outcome.moments)):
            assert all(c.round_points >= 0 and c.total >= 0 for c in game.contestants)
    assert outcome.game.winners == outcome.game.leaders
    assert decode(Game, encode(outcome.game)) == outcome.game


@pytest.mark.parametrize("name", ["classic", "show"])
def test_the_same_seed_and_moves_give_the_same_game(name):
    assert list(play_out(RULES[name], 7)) == list(play_out(RULES[name], 7))
