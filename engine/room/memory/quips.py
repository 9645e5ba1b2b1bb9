"""The host's remarks about tonight. Each line of `quip.NAME` in `host.po` is one way to word it.

A quip comes at most once in a game, and each of its wordings at most once in an evening.
"""

from collections import Counter
from typing import NamedTuple

from engine.game.cards import Showing
from engine.game.events import Kind
from engine.language.text import Text, t
from engine.protocol.view import Phase
from engine.room.parts.memory import Deed, Mention, Quipped
from engine.room.parts.state import RoomState

TIME_TO_READ = 2.5
"""Added to the beat that carries one."""
_FOR_A_FRESH_QUIP, _FOR_A_FRESH_GUEST = 4, 3
"""How many places down the table each earlier use of a quip, or of a guest, puts a mention."""
_MOST_ALIKE = 2
"""Nobody is singled out for what more guests than this have just done too."""


class Quip(NamedTuple):
    least: int = 0
    """The smallest number that is worth it."""
    during: Kind = Kind.STANDINGS
    """The last round has no standings, so the finale takes those too."""


QUIPS: dict[str, Quip] = {
    Deed.BANKRUPT: Quip(3, Kind.BANKRUPT),
    Deed.LOST_TURN: Quip(3, Kind.LOSE_TURN),
    "all_in_lost_again": Quip(2, Kind.SAID),
    Deed.ALL_IN_LOST: Quip(1, Kind.SAID),
    "all_in_won": Quip(0, Kind.SAID),
    "wins_again": Quip(2, Kind.GAME_OVER),
    "first_win": Quip(3, Kind.GAME_OVER),
    "comeback": Quip(),
    "rivalry": Quip(2),
    "old_joke": Quip(),
    Deed.SECOND: Quip(2, Kind.GAME_OVER),
    Deed.FAVOURITE: Quip(2),
    "revenge": Quip(),
    "first_solve": Quip(),
    Deed.SOLVED_ALONE: Quip(1),
    "on_a_run": Quip(3),
    Deed.LOVED_BLUFF: Quip(2),
    Deed.FOOLED: Quip(3),
    Deed.NAMED_AUTHOR: Quip(3),
    Deed.SOLVED_FIRST: Quip(2),
    Deed.FOUND_TRUTH: Quip(2),
    Deed.BELIEVED: Quip(3),
    "neck_and_neck": Quip(),
    "boldest": Quip(8),
    "best_haul": Quip(1000),
    Deed.LED: Quip(3),
}
"""Best first."""
_RANKS = {name: rank for rank, name in enumerate(QUIPS)}


def choose(room: RoomState, beat: Kind) -> None:
    """Puts the best of the mentions that suit this beat on the TV."""
    memory, table = room.memory, room.table
    is_finale = beat is Kind.GAME_OVER
    beats = (beat, Kind.STANDINGS) if is_finale else (beat,)
    due = [mention for mention in memory.mentions if QUIPS[mention.quip].during in beats]
    if not due:
        return
    memory.drop_mentions(due)

    alike = Counter((quip, number) for quip, _, number in {mention[:3] for mention in due})

    def is_news(mention: Mention) -> bool:
        wordings = room.words.entries[f"quip.{mention.quip}"][0].count("\n") + 1
        has_wording = memory.said.get(mention.quip, 0) < wordings
        stands_out = alike[mention.quip, mention.number] <= _MOST_ALIKE
        return has_wording and stands_out and mention.quip not in memory.said_this_game

    def staleness(mention: Mention) -> tuple[int, int]:
        uses = _FOR_A_FRESH_QUIP * memory.said.get(mention.quip, 0)
        fame = _FOR_A_FRESH_GUEST * memory.tale(mention.guest).quips
        return _RANKS[mention.quip] + uses + fame, -mention.number

    ranked = sorted(filter(is_news, due), key=staleness)
    if best := next((mention for mention in ranked if _worded(room, mention, 0)), None):
        wording = memory.seed + _RANKS[best.quip] + memory.said.get(best.quip, 0)
        beat_number = None if is_finale else table.beat_number
        memory.say(Quipped(best, wording, beat_number, table.adjustments))
        if not is_finale:
            table.lengthen_beat(TIME_TO_READ * room.setup.pace)


def on_show(room: RoomState) -> str:
    quipped, table = room.memory.quipped, room.table
    if quipped is None or quipped.adjustments != table.adjustments:
        return ""
    is_in_its_beat = table.beat and quipped.beat == table.beat_number
    is_due = table.phase is Phase.OVER if quipped.beat is None else is_in_its_beat
    return _worded(room, quipped.mention, quipped.wording) if is_due else ""


def _worded(room: RoomState, mention: Mention, wording: int) -> str:
    """Nothing, if someone whom it names has left or been removed."""
    guest, other = room.guests.get(mention.guest), room.guests.get(mention.other or mention.guest)
    if guest is None or other is None or guest.left or other.left:
        return ""
    key, count = f"quip.{mention.quip}", mention.number
    times = t("quip.twice" if count == 2 else "quip.times", count=count)
    lines = room.say(key, name=guest.name, other=other.name, count=count, times=times).split("\n")
    return lines[wording % len(lines)]


def retold(room: RoomState, caption: Text | str) -> Text | str:
    """After tonight's first game, the lines of `retold.KEY` take turns in a caption's place."""
    table, shown = room.table, room.table.shown
    if room.memory.games < 2 or not shown or isinstance(caption, str):
        return caption
    if (key := f"retold.{caption.key}") not in room.words:
        return caption
    lines = room.say(key, **caption.arguments).split("\n")
    turned = sum(card.showing is Showing.ALL for card in shown.round.cards)
    return lines[(table.puzzle + table.spin_number + turned) % len(lines)]
