"""Changing the puzzles that a game has still to play."""

from collections.abc import Sequence

from engine.game.reports import Removed, Restock
from engine.room.flow.staging import play
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.words.puzzle import Puzzle


def withdraw_puzzles_of(room: RoomState, guest: Guest) -> None:
    """From the game in play too, while it has others to spare."""
    if room.table.running:
        play(room, Removed(guest.id))
    for submission in room.library.submissions:
        if submission.author.id == guest.id:
            room.library.drop(submission)
            if (game := room.table.running) and game.spare_puzzles > 0:
                phrase = submission.puzzle.phrase
                play(room, Restock(tuple(p for p in game.deck if p.phrase != phrase)))


def correct(room: RoomState, old: Sequence[Puzzle], new: Sequence[Puzzle]) -> None:
    """A pack in play has been edited. What cannot reach this game is announced."""
    game = room.table.running
    if game is None or tuple(old) == tuple(new):
        return
    successors = _successors(old, new)
    deck = [successors.get(puzzle.phrase, puzzle) for puzzle in game.deck]
    spare = game.spare_puzzles
    while spare > 0 and None in deck:
        deck.remove(None)
        spare -= 1
    deleted = (puzzle for puzzle in game.deck if successors.get(puzzle.phrase, puzzle) is None)
    play(room, Restock(tuple(puzzle or next(deleted) for puzzle in deck)))
    in_play = game.round.puzzle
    is_too_late = None in deck or successors.get(in_play.phrase, in_play) != in_play
    is_reshaped = [successors[puzzle.phrase] for puzzle in old] != list(new)
    if is_too_late or (is_reshaped and room.settings.in_order and len(new) >= len(old)):
        room.announce("notice.list_next_game")
    else:
        room.announce("notice.list_corrected")


def _successors(old: Sequence[Puzzle], new: Sequence[Puzzle]) -> dict[str, Puzzle | None]:
    """What each old phrase has become: itself, the one written in its place, or nothing."""
    by_phrase, phrases = {p.phrase: p for p in new}, {puzzle.phrase for puzzle in old}
    found: dict[str, Puzzle | None] = {
        puzzle.phrase: by_phrase.get(puzzle.phrase) for puzzle in old
    }
    lost = [phrase for phrase, puzzle in found.items() if puzzle is None]
    added = [phrase for phrase in by_phrase if phrase not in phrases]
    if len(lost) == len(added):
        found |= {was: by_phrase[now] for was, now in zip(lost, added, strict=True)}
    return found
