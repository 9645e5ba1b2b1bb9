"""What a person at a terminal may leave out. A script spells its commands in full."""

from controller.menu.moves import is_up, may_pick
from controller.terminal.grammar import MOVES, VERBS, is_letter
from controller.terminal.snapshot import Snapshot

_OWN_WORDS = {"help", "?", "menu", "guests", "quit", "exit"}
_MOVES = {verb.type for verb in MOVES}


def spelt_out(line: str, began: Snapshot, entered: Snapshot) -> str:
    """A line that was begun while playing along stays so, even if the turn has come since."""
    if not line:
        return "buzz" if "buzz" in entered.moves else ""
    if is_letter(line) and any(may_pick(seen.view, seen.you) for seen in (began, entered)):
        return f"pick {line}"
    if entered.moves and entered.view.step == "solve" and is_phrase(line):
        return f"solve {line}"
    return line


def is_phrase(line: str) -> bool:
    """Whether a line is a solution rather than a command. PASS THE SALT is one."""
    words = line.lower().split()
    command = "_".join(words) in VERBS.keys() | _OWN_WORDS
    return bool(words) and not command and words[0] not in ("solve", "guess")


def is_out_of_turn(kind: str, entered: Snapshot) -> bool:
    """Such a move is refused at once. If it waited, it could be played on a changed board."""
    waits = kind in _MOVES and entered.playing_out
    return waits and not is_up(entered.view, entered.you)
