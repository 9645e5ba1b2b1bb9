"""What a person at a terminal may leave out. A script spells its commands in full."""

from controller.menu.moves import is_up, may_guess, may_pick, may_race, takes
from controller.menu.offers import whole_number
from controller.menu.solution import phrase_meant
from controller.terminal.grammar import MOVES, is_letter, verb_of, verbs
from controller.terminal.snapshot import Snapshot
from engine.game.who import Who
from engine.protocol.offer import InputKind

_OWN_WORDS = {"help", "?", "menu", "guests", "quit", "exit"}
_MOVES = {verb.type for verb in MOVES}


def spelt_out(line: str, began: Snapshot, entered: Snapshot) -> str:
    """The line with its verb, and with a solution as the whole phrase."""
    if solution := solution_in(line, began, entered):
        verb, typed, meant = solution
        return f"{verb} {meant or typed}"
    return _with_verb(line, began, entered)


def solution_in(line: str, began: Snapshot, now: Snapshot) -> tuple[str, str, str | None] | None:
    """If a line offers a solution: its verb, what was typed, and the phrase meant if any fits."""
    verb, typed = verb_of(_with_verb(line, began, now), now) or (None, "")
    if verb is None or not typed or verb.argument != "PHRASE":
        return None
    return verb.type, typed, phrase_meant(typed, now.view, began.view.board)


def is_own_word(line: str) -> bool:
    """Whether the terminal answers it without the board."""
    return line.lower() in _OWN_WORDS


def is_out_of_turn(kind: str, entered: Snapshot) -> bool:
    """Such a move is refused at once. If it waited, it could be played on a changed board."""
    waits = kind in _MOVES and entered.playing_out
    return waits and not is_up(entered.view, entered.you)


def _with_verb(line: str, began: Snapshot, entered: Snapshot) -> str:
    """A letter that was begun while playing along stays a pick, even if the turn has come since."""
    move = entered.sole_move
    if not line:
        return move.type if move and entered.view.who is Who.BUZZ else ""
    if is_letter(line) and any(may_pick(seen.view, seen.you) for seen in (began, entered)):
        return f"pick {line}"
    if may_race(entered.view, entered.you):
        return line if _is_command(line, entered) else f"guess {line}"
    if takes(move) in (InputKind.SOLUTION, InputKind.TEXT):
        is_answer = not _is_command(line, entered)
    else:
        is_numbered = takes(move) in (InputKind.CHOICE, InputKind.NUMBER)
        is_answer = is_numbered and whole_number(line) is not None
    return f"{move.type} {line}" if move and is_answer else line


def _is_command(line: str, now: Snapshot) -> bool:
    """PASS THE SALT is an answer, and so is GUESS WHO from someone who cannot guess."""
    if is_own_word(line) or line.startswith("{") or "_".join(line.lower().split()) in verbs(now):
        return True
    verb, _ = verb_of(line, now) or (None, "")
    if verb is None or not verb.argument:
        return False
    return verb.type in now.moves or (verb.type == "guess" and may_guess(now.view, now.you))
