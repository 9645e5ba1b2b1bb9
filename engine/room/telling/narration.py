"""The one line that says what just happened, or who must act."""

from engine.game.events import Event, Kind
from engine.game.referee import actions
from engine.game.rounds import ROUND_TYPES, current_step
from engine.game.state import Game
from engine.room.party import Party
from engine.rules.money import money
from engine.rules.rules import Rules
from engine.words.manners import is_offensive

_LINES = {
    Kind.ROUND_OPENED: "{title}",
    Kind.SPUN: "{name} spins…",
    Kind.LANDED: "{amount} a consonant",
    Kind.BANKRUPT: "Bankrupt! Bad luck, {name}",
    Kind.LOSE_TURN: "Lose a Turn! Sorry, {name}",
    Kind.RESPIN: "That one doesn't count: spinning again",
    Kind.CALLED: "{name} asks for {text}…",
    Kind.FOUND: "{tiles}{earnings} for {name}",
    Kind.MISSED: "Sorry, {name}: there is no {text}",
    Kind.REPEATED: "Sorry, {name}: {text} was already called",
    Kind.GIVEN: "On the house: {letters}",
    Kind.NO_CONSONANTS: "No consonants are left: only vowels",
    Kind.FREE_SPIN_WON: "{name} takes a Free Spin",
    Kind.FREE_SPIN_USED: "{name} spends a Free Spin and plays on",
    Kind.PRIZE_TAKEN: "{name} picks up a prize: {text}",
    Kind.PASSED: "{name} passes",
    Kind.TIMED_OUT: "Time's up, {name}",
    Kind.SKIPPED: "Skipping {name}",
    Kind.BUZZED: "{name} buzzes in!",
    Kind.PICKED: "{name} picks {text}",
    Kind.GUESSED: "{name} tries to solve it…",
    Kind.WRONG: "Sorry, {name}: it's not {guess}",
    Kind.SOLVED: "{name} solves it{winnings}!",
    Kind.UNSOLVED: "Nobody solved this one",
    Kind.BONUS_WON: "{name} wins the hidden prize: {amount}!",
    Kind.BONUS_LOST: "So close! The hidden prize was {amount}",
    Kind.TIME_CALLED: "Time is called: it's the Speed Wheel!",
    Kind.STANDINGS: "The scores after round {round}",
}
_CHOICES = {"spin": "spin", "buy": "buy a vowel", "solve": "solve", "pass": "pass"}
_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def line(party: Party) -> str:
    shown, moment = party.shown, party.show.current
    if shown is None:
        return _lobby_line(party)
    if shown.over:
        names = [party.seat_name(seat) for seat in shown.winners]
        if len(names) == 1:
            return f"{names[0]} {'win' if party.is_team(shown.winners[0]) else 'wins'}!"
        return f"{_listed(names, 'and')} share the win!" if names else "The game is over"
    if moment:
        return _event_line(party, shown, moment.event)
    if party.core.paused:
        return "Paused"
    if party.is_deserted():
        return "Waiting for the players to come back"
    return _decision_line(party, shown)


def polite(party: Party, text: str) -> str:
    return "***" if party.settings.filter and is_offensive(text) else text


def lesson(rules: Rules) -> tuple[str, ...]:
    """The rules in a few lines."""
    if rules.solve_bonus:
        solving = f"Solve the puzzle for a bonus of {money(rules.solve_bonus, rules.unit)}"
    elif rules.banks == "solver":
        solving = "Only the solver keeps the round's winnings"
    else:
        solving = "Solve the puzzle to end the round"
    return (
        "Spin, then call a consonant to score",
        f"Vowels cost {money(rules.vowel_price, rules.unit)}, and a miss ends your turn",
        solving,
    )


def _lobby_line(party: Party) -> str:
    host = party.guests.get(party.core.host)
    if host:
        return f"{host.name} starts the game when everyone is in"
    if any(guest.kind == "keyboard" for guest in party.guests):
        return "Press Enter to start when everyone is in"
    return "Scan the code to join"


def _decision_line(party: Party, game: Game) -> str:
    up, spin = party.up(game.round.turn), game.round.spin
    if up and not party.guests.is_present(up):
        return f"Waiting for {up.name} to reconnect"
    if up and party.decision and party.decision.typing:
        return f"{up.name} is thinking of a solution…"
    choices = [_CHOICES[move] for move in actions(game) if move in _CHOICES]
    return current_step(game.round).ask.format(
        name=up.called if up else "",
        value=money(spin.value if spin else 0, game.rules.unit),
        choices=_listed(choices[:-1] if len(choices) > 2 else choices, "or"),
    )


def _event_line(party: Party, game: Game, event: Event) -> str:
    up, amount = party.up(event.seat), money(event.amount, game.rules.unit)
    count = _COUNTS[event.count] if event.count < len(_COUNTS) else event.count
    return _LINES.get(event.kind, "").format(
        name=up.called if up else "the empty seat",
        text=event.text,
        letters=" ".join(event.text),
        guess=polite(party, event.text) if event.kind == Kind.WRONG else "",
        amount=amount,
        tiles=f"{count} {event.text}" + ("" if event.count == 1 else "'s"),
        earnings=f": +{amount}" if event.amount else "",
        winnings=f" for {amount}" if event.amount else "",
        title=ROUND_TYPES[game.round.kind].title(game),
        round=game.round_number,
    )


def _listed(items: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
