"""Giving the floor: asking for the next decision once the show has caught up with the game."""

from engine.game.rounds import current_step
from engine.game.state import Game
from engine.room.pacing.decision import Decision
from engine.room.party import Party, Turn


def open_decision(party: Party, game: Game) -> None:
    core, round_ = party.core, game.round
    if game.over:  # The question now is whether to play again.
        core.prompt, core.asking, party.decision = core.prompt + 1, True, None
        party.changed()
        return
    turn = Turn(party.puzzle, round_.turns, round_.turn)
    same_turn = turn == core.turn
    if not same_turn and core.turn and core.turn.seat is not None:
        # Only now: a team's id changing any sooner would give a spin away.
        hand_on(party, core.turn.seat)
    core.turn, core.asking = turn, True
    party.changed()
    if same_turn and round_.turn is None and party.decision:
        # One more tile of a toss-up is the same question, and a buzz on its way is not stale.
        party.decision.last_tile = party.decision.elapsed
        return
    core.prompt += 1
    party.buzzer.reset()
    core.buzzed = None
    earlier, party.decision = party.decision, new_decision(party, game)
    if same_turn and earlier and earlier.countdown and party.decision.countdown:
        party.decision.elapsed = earlier.elapsed


def new_decision(party: Party, game: Game) -> Decision:
    countdown = current_step(game.round).countdown
    limit = None if game.round.turn is None else countdown or party.settings.turn_seconds or None
    return Decision(limit, countdown=countdown is not None)


def hand_on(party: Party, seat: int) -> None:
    """Passes control of a seat to its next member who is present."""
    members, up = party.guests.members(seat), party.up(seat)
    if len(members) < 2 or up is None:
        return
    after = members.index(up) + 1
    if heir := next(filter(party.guests.is_present, members[after:] + members[:after]), None):
        party.put_up(seat, heir)
        party.guests.untold.update((up.id, heir.id))
        if party.core.asking:
            party.core.asking = False
        else:
            party.suggestions.pop(seat, None)
