"""What the keys mean to a contestant who plays on the TV's keyboard."""

from display.tv.keyboard.keys import Key, Operate, Press, edited
from display.tv.keyboard.overlay import Entry, Legend, Overlay, Picker
from engine.protocol.view import View
from engine.words.alphabet import Alphabet
from engine.words.puzzle import HIDDEN, LONGEST_PHRASE, upper

PASS_KEY = "0"
BUZZ_KEYS = ("1", "2", "3", "4")
_STEPS: dict[Press, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_PICKING = (("← →", "move"), ("Enter", "pick"), ("Esc", "close"))


def seat_up(view: View) -> int | None:
    """The keyboard seat that has a decision to make."""
    if view.actions:
        for seat, player in enumerate(view.players):
            if player.id == view.turn and player.kind == "keyboard":
                return seat
    return None


def holds_letters(view: View) -> bool:
    """Whether a letter could be meant as a move. An M typed while the disk is still turning must
    not mute the TV."""
    if view.phase != "playing" or view.paused:
        return False
    return any(p.kind == "keyboard" and view.turn in (p.id, None) for p in view.players)


def buzzers(view: View) -> list[str]:
    """The keyboard seats that may buzz just now, each named after its key."""
    return [
        f"{key} {player.name}"
        for key, player in zip(BUZZ_KEYS, view.players, strict=False)
        if "buzz" in view.actions and player.kind == "keyboard" and player.status == "playing"
        if not player.locked_out
    ]


def whole_phrase(typed: str, view: View) -> str:
    """Exactly as many letters as there are blanks are meant for the blanks."""
    letters = [character for character in upper(typed) if character.isalpha()]
    if len(letters) != view.board.count(HIDDEN):
        return typed
    filling = iter(letters)
    return "".join(next(filling) if tile == HIDDEN else tile for tile in view.board)


class Seat:
    """Keeps a half-typed solution and the picker's place until the decision is over."""

    def __init__(self, operate: Operate) -> None:
        self._operate = operate
        self._decision: object = None
        self._draft: str | None = None
        self._picked: int | None = None

    def press(self, press: Press, view: View) -> str | None:
        """For when a keyboard seat is up. Returns a refusal, if there was one."""
        self.follow(view)
        letters = self._letters(view)
        if press in _STEPS and letters:
            start = min(0, -_STEPS[press]) if self._picked is None else self._picked
            self._picked = (start + _STEPS[press]) % len(letters)
            return None
        if self._picked is not None:
            if press is Key.ESCAPE:
                self._picked = None
                return None
            if press is Key.ENTER:
                press = letters[self._picked]
            elif isinstance(press, str):
                self._picked = None
        if press == PASS_KEY and self._can_pass(view):
            return self._move(view, "pass")
        return self._type(press, view) if self._solving(view) else self._play(press, view)

    def can_cancel(self, view: View) -> bool:
        self.follow(view)
        return self._picked is not None or self._solving(view)

    def is_typing(self, view: View) -> bool:
        return seat_up(view) is not None and self._solving(view)

    def follow(self, view: View) -> None:
        """Forgets what was typed for a decision that has gone. A pause does not end one."""
        decision = view.puzzle, view.turn, view.step, view.called
        if not view.paused and decision != self._decision:
            self._decision, self._draft, self._picked = decision, None, None

    def legend(self, view: View) -> Legend:
        if self._solving(view):
            escape = ("Esc", "clear" if view.step == "solve" else "cancel")
            keys = [("Enter", "solve"), (PASS_KEY, "pass") if self._can_pass(view) else escape]
        else:
            wanted = {"consonant": "a consonant", "letter": "any letter"}.get(view.step or "", "")
            meanings = {
                "spin": ("Space", "spin"),
                "free_spin": ("Space", "use the Free Spin"),
                "call": ("Type", wanted),
                "buy": ("Type", "a vowel" if view.step == "vowel" else "a vowel to buy"),
                "solve": ("Enter", "solve"),
                "pass": (PASS_KEY, "pass"),
            }
            keys = [meaning for action, meaning in meanings.items() if action in view.actions]
        if not self._letters(view).isascii():
            keys.append(("← →", "letters"))
        return tuple(keys)

    def overlay(self, view: View) -> Overlay:
        if (seat := seat_up(view)) is None:
            return Overlay()
        picker = entry = None
        if self._picked is not None:
            picker = Picker(self._letters(view), self._picked, _PICKING)
        if self._solving(view):
            player = view.players[seat]
            entry = Entry(
                f"{player.up or player.name} solves",
                self._draft or "",
                "Type the whole phrase, or just the missing letters.",
                _PICKING if picker else self.legend(view),
                seat,
                long=True,
            )
        return Overlay(entry=entry, picker=picker)

    def _solving(self, view: View) -> bool:
        return self._draft is not None or view.step == "solve"

    def _can_pass(self, view: View) -> bool:
        """Not while the key could be part of a solution."""
        if view.step == "solve":
            return not self._draft and not view.board.startswith(PASS_KEY)
        return self._draft is None and "pass" in view.actions

    def _letters(self, view: View) -> str:
        """Those that the picker offers."""
        if self._solving(view):
            return view.alphabet
        vowels = "buy" in view.actions or view.step == "letter"
        return "".join(
            letter
            for letter in view.alphabet
            if letter not in view.called + view.picks
            and (vowels if letter in view.vowels else "call" in view.actions)
        )

    def _play(self, press: Press, view: View) -> str | None:
        if press is Key.ENTER and "solve" in view.actions:
            self._begin_draft(view)
        elif press == " ":
            for move in {"spin", "free_spin"}.intersection(view.actions):
                return self._move(view, move)
        elif isinstance(press, str) and press.isalpha():
            return self._call(press, view)
        return None

    def _call(self, typed: str, view: View) -> str | None:
        letter = Alphabet("", view.alphabet, view.vowels).key(upper(typed)[:1])
        if not letter:
            return f"{upper(typed)} is not in this puzzle's alphabet. Pick a letter with ← and →."
        if "call" in view.actions:
            return self._move(view, "call", letter=letter)
        if letter in view.vowels or view.step == "vowel":
            return self._move(view, "buy", letter=letter)
        if "spin" in view.actions:
            return "Spin before you call a consonant: press Space."
        return "You cannot call a consonant now."

    def _type(self, press: Press, view: View) -> str | None:
        if press is Key.ESCAPE:
            self._draft = None
        elif press is Key.ENTER:
            return self._solve(view)
        elif isinstance(press, str) and press.isdigit() and press not in view.board:
            return None  # A rival's buzz, a moment too late.
        elif draft := edited(self._draft or "", press, LONGEST_PHRASE):
            self._begin_draft(view)
            self._draft = draft.upper()
        elif self._draft:
            self._draft = ""
        return None

    def _begin_draft(self, view: View) -> None:
        if self._draft is None:
            self._draft = ""
            self._move(view, "typing")  # Asks for more time; a refusal changes nothing.

    def _solve(self, view: View) -> str | None:
        if not self._draft:
            return "Type the solution first."
        return self._move(view, "solve", text=whole_phrase(self._draft, view))

    def _move(self, view: View, kind: str, **fields: str) -> str | None:
        refusal = self._operate({"type": kind, "prompt": view.prompt, **fields})
        if refusal is None and kind != "typing":
            self._draft = self._picked = None
        return refusal
