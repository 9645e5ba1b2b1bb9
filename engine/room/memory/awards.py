"""One award for each guest at the finale. Its words are `award.DEED` and `award.DEED.detail`.

A title that claims to be the best also has `award.DEED.other`, for those who are not.
"""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from engine.language.catalogue import Catalogue
from engine.language.text import money
from engine.protocol.private import Citation
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest
from engine.room.parts.memory import Deed, Tale
from engine.room.parts.state import RoomState


class Grade(IntEnum):
    FOR_THE_TV = 0
    FOR_THE_PHONE = 1
    """For someone who has earned nothing that the room would clap."""
    FOR_COMING = 2


class Distinction(NamedTuple):
    least: int = 1
    grade: Grade = Grade.FOR_THE_TV


AWARDS: dict[Deed, Distinction] = {
    Deed.BIG_SPIN: Distinction(),
    Deed.FOOLED: Distinction(),
    Deed.FAVOURITE: Distinction(),
    Deed.ALL_IN_LOST: Distinction(),
    Deed.BOLD_SOLVE: Distinction(4),
    Deed.FALL: Distinction(),
    Deed.CLIMB: Distinction(2),
    Deed.LOVED_BLUFF: Distinction(),
    Deed.SOLVED_ALONE: Distinction(),
    Deed.STAKE_WON: Distinction(500),
    Deed.SOLVED_FIRST: Distinction(),
    Deed.NAMED_AUTHOR: Distinction(),
    Deed.FOUND_TRUTH: Distinction(),
    Deed.STREAK: Distinction(3),
    Deed.BELIEVED: Distinction(),
    Deed.GOOD_PICK: Distinction(),
    Deed.LED: Distinction(2),
    Deed.SOLVED_AT_LAST: Distinction(),
    Deed.HAUL: Distinction(),
    Deed.WROTE: Distinction(),
    Deed.SOLVED: Distinction(),
    Deed.LOST_TURN: Distinction(),
    Deed.WRONG_TRY: Distinction(grade=Grade.FOR_THE_PHONE),
    Deed.PLAYED: Distinction(grade=Grade.FOR_THE_PHONE),
    Deed.PRESENTED: Distinction(grade=Grade.FOR_THE_PHONE),
    Deed.CAME: Distinction(grade=Grade.FOR_COMING),
}
"""In the order in which they go to whoever did best at them."""
_RANKS = {deed: rank for rank, deed in enumerate(AWARDS)}


def give_out(room: RoomState) -> None:
    """Nobody has the same one twice running if another is true of them."""
    tales, best = room.memory.tales, _best(room.memory.tales)
    earned = {
        guest.id: [
            deed for deed, size in done.items() if deed in AWARDS and size >= AWARDS[deed].least
        ]
        for guest in room.guests
        if not guest.left and (done := tales[guest.id].this_game)
    }
    given: dict[str, Deed] = {}
    for deed in (deed for deed in AWARDS if AWARDS[deed].grade is Grade.FOR_THE_TV):
        holders = (
            guest
            for guest, deeds in earned.items()
            if deed in deeds and tales[guest].this_game[deed] == best[deed]
            if guest not in given and tales[guest].award != deed
        )
        if holder := min(holders, key=lambda guest: len(earned[guest]), default=None):
            given[holder] = deed
    counts = Counter(given.values())
    for guest, deeds in earned.items():
        if guest not in given:
            given[guest] = min(deeds, key=lambda deed: _drawbacks(deed, tales[guest], best, counts))
            counts[given[guest]] += 1
    room.memory.give_awards(given)


def _drawbacks(
    deed: Deed, tale: Tale, best: Mapping[Deed, int], given: Mapping[Deed, int]
) -> tuple[float, ...]:
    share = tale.this_game[deed] / best[deed]
    return AWARDS[deed].grade, deed == tale.award, share < 1 / 2, given[deed], -share


def _best(tales: Mapping[str, Tale]) -> dict[Deed, int]:
    return {d: max((t.this_game.get(d, 0) for t in tales.values()), default=0) for d in AWARDS}


_NONE: Mapping[str, Citation] = {}


def citations(room: RoomState) -> Mapping[str, Citation]:
    """During the finale, each guest's, the most notable first."""
    shown, memory = room.table.shown, room.memory
    if not (shown and memory.has_given_awards and memory.game == room.table.games):
        return _NONE
    return _citations(memory.tales, room.words, shown.rules.unit)


@remembered
def _citations(tales: Mapping[str, Tale], words: Catalogue, unit: str) -> Mapping[str, Citation]:
    best = _best(tales)
    given = [(g, tale.award, tale.this_game[tale.award]) for g, tale in tales.items() if tale.award]
    given.sort(key=lambda each: (each[2] < best[each[1]], _RANKS[each[1]], -each[2]))

    def cite(deed: Deed, size: int) -> Citation:
        key = f"award.{deed}"
        is_outdone = size < best[deed] and f"{key}.other" in words
        detail = words.say(f"{key}.detail", count=size, amount=money(size, unit))
        return Citation(words.say(f"{key}.other" if is_outdone else key), detail)

    return {guest: cite(deed, size) for guest, deed, size in given}


def for_the_tv(room: RoomState) -> list[tuple[Guest, Citation]]:
    """No guest is in it twice, and no award either."""
    shown: dict[Deed, tuple[Guest, Citation]] = {}
    for guest_id, citation in citations(room).items():
        guest, deed = room.guests.get(guest_id), room.memory.tale(guest_id).award
        if guest and deed and not guest.left and AWARDS[deed].grade is Grade.FOR_THE_TV:
            shown.setdefault(deed, (guest, citation))
    return list(shown.values())
