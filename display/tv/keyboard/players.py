"""Who plays on the TV's keyboard, and which number key is theirs."""

from controller.menu.moves import is_up
from engine.protocol.picture import Picture
from engine.protocol.private import You

NUMBERS = "123456789"


def present(picture: Picture) -> bool:
    """Whether a game is being played with anyone on the keyboard."""
    return picture.view.phase == "playing" and bool(picture.keyboard)


def holding_turn(picture: Picture) -> You | None:
    return next((you for you in picture.keyboard if is_up(picture.view, you)), None)


def by_number(picture: Picture) -> dict[str, You]:
    """A seat's number goes to its first keyboard player. Others take the numbers left over."""
    seated = {NUMBERS[y.seat]: y for y in reversed(picture.keyboard) if y.seat is not None}
    others = (you for you in picture.keyboard if you not in seated.values())
    spare = NUMBERS[len(picture.view.players) :]
    return dict(sorted((seated | dict(zip(spare, others, strict=False))).items()))


def buzzers(picture: Picture) -> dict[str, int]:
    """The seats that may buzz from here just now, by number."""
    view = picture.view
    seats = {you.seat for you in picture.keyboard}
    return {NUMBERS[s]: s for s in view.buzzers if s in seats and "buzz" in view.actions}


def any_letter(picture: Picture) -> str:
    """What stands on a key cap for every letter."""
    alphabet = picture.view.alphabet
    return f"{alphabet[:1]}–{'Z' if 'Z' in alphabet else alphabet[-1:]}"
