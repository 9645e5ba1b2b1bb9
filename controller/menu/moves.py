"""What the state says that one guest may play, as `docs/protocol.md` tells a client to read it."""

from collections.abc import Iterable

from engine.game.who import Who
from engine.protocol.offer import Choice, Input, InputKind, Offer, OpenMove, Place, Section
from engine.protocol.private import Pick, Role, You
from engine.protocol.view import View
from engine.rules.traits import RoundStyle
from engine.words.alphabet import Alphabet
from engine.words.puzzle import upper

_AIMS = {"pick": "spin_number", "guess": "puzzle"}
"""These outlast a prompt."""


def is_up(view: View, you: You) -> bool:
    return view.turn is not None and view.turn == you.player


def open_moves(view: View, you: You) -> tuple[OpenMove, ...]:
    """The moves on which the game is waiting for this guest."""
    if view.who is Who.EVERYONE:
        is_asked = you.role is not Role.NONE and not you.sits_out
    else:
        is_asked = you.seat in view.buzzers if view.who is Who.BUZZ else is_up(view, you)
    return tuple(move for move in view.moves if _is_possible(move, you)) if is_asked else ()


def _is_possible(move: OpenMove, you: You) -> bool:
    if move.input and move.input.kind is InputKind.CHOICE:
        return bool(choices_of(move.input, you))
    return move.type not in you.spent


def sole_move(moves: Iterable[OpenMove]) -> OpenMove | None:
    """The move that is asked for, if the only other ways on are to pass or to ask for another."""
    others = [move for move in moves if move.type not in ("pass", "swap")]
    return others[0] if len(others) == 1 else None


def takes(move: OpenMove | None) -> InputKind | None:
    return move.input.kind if move and move.input else None


def letters_of(moves: Iterable[OpenMove]) -> str:
    return "".join(move.input.letters for move in moves if move.input)


def choices_of(field: Input, you: You) -> tuple[Choice, ...]:
    return field.choices or tuple(Choice(each.id, each.text, each.note) for each in you.choices)


def aim_of(kind: str, view: View) -> dict[str, int]:
    """The field that ties a move to the decision that it was made for."""
    name = _AIMS.get(kind, "prompt")
    return {name: getattr(view, name)}


def letter_command(typed: str, view: View) -> dict[str, object]:
    """What a letter alone means. One that no move takes is still sent, for the room to say why."""
    letter = key_for(typed, view)
    taking = (move for move in view.moves if letter and letter in letters_of([move]))
    move = next(taking, sole_move(view.moves))
    if move and move.input and move.input.kind is InputKind.LETTER:
        return {"type": move.type, move.input.name: typed}
    return {"type": "buy" if letter in set(view.vowels) else "call", "letter": typed}


def may_pick(view: View, you: You) -> bool:
    return view.picking and _is_offered("pick", view, you)


def may_guess(view: View, you: You) -> bool:
    return view.guessing and _is_offered("guess", view, you)


def may_race(view: View, you: You) -> bool:
    """Whether guessing is all that there is to do."""
    return view.style == RoundStyle.RACE and may_guess(view, you)


def _is_offered(kind: str, view: View, you: You) -> bool:
    """The state can give a guest the turn a moment before their offers say so."""
    return not is_up(view, you) and any(offer.type == kind for offer in you.offers)


def present_pick(view: View, you: You) -> Pick | None:
    return next((pick for pick in you.picks if pick.spin_number == view.spin_number), None)


def key_for(typed: str, view: View) -> str:
    """The letter of the puzzle's alphabet that a character stands for, or ""."""
    return Alphabet("", view.alphabet, view.vowels).key(upper(typed)[:1])


def giving_up(label: str, question: str) -> Offer:
    """The `pass` that gives up a prize, as an offer, so that it asks first like any other."""
    return Offer(
        "pass", label, (), "pass", Section.GAME, Place.CUSTOM,
        confirm=question, aim="prompt", when="retries",
    )  # fmt: skip
