"""The one place where secrets are left behind: what everyone, one guest and the TV may know."""

from functools import lru_cache
from typing import Any

from engine.game.events import Kind
from engine.game.referee import actions
from engine.game.rounds import ROUND_TYPES
from engine.game.state import Contestant, Game
from engine.protocol.picture import Beat, Picture, WedgeFace
from engine.protocol.private import Claim, HostMenu, Listed, You
from engine.protocol.view import Audience, Happening, Player, Spin, Timer, View
from engine.room.audience import audience_view, tries_left
from engine.room.guests import Guest
from engine.room.party import Party
from engine.room.telling.highlights import highlights
from engine.room.telling.narration import lesson, line, polite
from engine.words.layout import lay_out
from engine.words.puzzle import Puzzle

_COLOURS = {
    "bankrupt": ("ink", "cream"),
    "lose_turn": ("cream", "ink"),
    "free_spin": ("teal", "cream"),
    "prize": ("footlight", "cream"),
}
_STYLES = {"standard": "turns", "speed": "speed", "toss_up": "buzz", "bonus": "bonus"}


class Views:
    """Caches what costs a pass over the whole crowd, so that a move does not pay for it."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._audience = (-1, Audience())
        self._listed: tuple[int, tuple[Listed, ...]] = (-1, ())

    def public(self) -> View:
        party = self._party
        shown = party.shown
        rules = shown.rules if shown else party.next_rules
        if self._audience[0] != party.guests.version:
            self._audience = (party.guests.version, audience_view(party))
        players = tuple(_player(party, shown, seat) for seat in party.seats)
        return View(
            boot=party.setup.boot,
            rev=party.core.rev,
            prompt=party.core.prompt,
            phase=party.phase,
            host=party.core.host,
            settings=party.settings,
            players=players,
            audience=self._audience[1],
            unit=rules.unit,
            vowel_price=rules.vowel_price,
            demo=party.core.demo,
            rounds=rules.rounds,
            line=line(party),
            notice=party.notice,
            **(_game_fields(party, shown, players) if shown else {}),
        )

    def private(self, guest: Guest) -> You:
        party, guesses = self._party, guest.guesses
        if guest.left:
            return You()
        is_up = guest.seat is not None and party.core.up[guest.seat] == guest.id
        return You(
            role="audience" if guest.seat is None else "contestant",
            player=guest.id,
            name=guest.name,
            seat=guest.seat,
            queued=guest.queued_at is not None,
            tries=tries_left(party, guest),
            guess=guesses.latest if guesses else None,
            points=guest.points,
            earned=guesses.worth if guesses and guesses.settled else None,
            suggestions=party.suggestions.get(guest.seat or 0, ()) if is_up else (),
            menu=self.menu() if guest.id == party.core.host else None,
        )

    def menu(self) -> HostMenu:
        party, guests = self._party, self._party.guests
        if self._listed[0] != guests.version:
            listed = tuple(Listed(g.id, g.name, g.seat, guests.is_present(g)) for g in guests)
            self._listed = (guests.version, listed)
        return HostMenu(
            guests=self._listed[1],
            claims=tuple(Claim(player, guests[player].name) for player in party.claims),
            rules=tuple(party.setup.rule_sets),
            packs=tuple(party.packs),
        )

    def picture(self, view: View) -> Picture:
        party = self._party
        rules, timer = party.shown.rules if party.shown else party.next_rules, _timer(party)
        return Picture(
            view=view,
            beat=_beat(party),
            deadline=party.now + timer.left if timer else None,
            disk=tuple(
                WedgeFace(wedge.kind, wedge.value, wedge.label, _COLOURS.get(wedge.kind))
                for wedge in (party.shown.disk if party.shown else rules.wedges)
            ),
            lesson=lesson(rules),
            menu=self.menu(),
            reactions=tuple(party.reactions),
        )


def _game_fields(party: Party, game: Game, players: tuple[Player, ...]) -> dict[str, Any]:
    round_, moment = game.round, party.show.current
    alphabet = round_.puzzle.alphabet
    board, tiles, on_show = _board(round_.puzzle, round_.hidden)
    deciding = not moment and not game.over
    has_turn = round_.turn is not None and not game.over
    return dict(  # noqa: C408
        round=game.round_number,
        round_kind=round_.kind,
        style=_STYLES[round_.kind],
        title=ROUND_TYPES[round_.kind].title(game),
        puzzle=party.puzzle,
        category=round_.puzzle.category,
        board=board,
        tiles=tiles,
        alphabet=alphabet.letters,
        vowels=alphabet.vowels,
        called=round_.called,
        missed=tuple(letter for letter in round_.called if letter not in on_show),
        picks=round_.picks,
        spin=Spin(round_.spin.kind, round_.spin.value) if round_.spin else None,
        turn=players[round_.turn or 0].id if has_turn else None,
        step=round_.step if deciding else None,
        actions=actions(game) if deciding and not party.core.paused else (),
        timer=_timer(party),
        paused=party.core.paused,
        disputed=party.disputed and polite(party, party.disputed),
        event=Happening(moment.event.kind.value, moment.event.seat) if moment else None,
        winners=tuple(players[seat].id for seat in game.winners),
        highlights=highlights(party.core.records, game.rules.unit) if game.over else (),
    )


def _player(party: Party, game: Game | None, seat: int) -> Player:
    up = party.up(seat)
    contestant = Contestant(status="waiting" if game else "playing")
    if game and seat < len(game.contestants):
        contestant = game.contestants[seat]
    return Player(
        id=up.id if up else f"seat{seat}",
        name=party.seat_name(seat),
        round_points=contestant.round_points,
        total=contestant.total,
        connected=party.is_attended(seat),
        kind=up.kind if up else "phone",
        status=contestant.status,
        up=up.name if up and party.is_team(seat) else None,
        members=len(party.guests.members(seat)),
        free_spins=contestant.free_spins,
        prizes=tuple(prize.name for prize in contestant.prizes),
        locked_out=game is not None and seat in game.round.locked_out,
    )


def _timer(party: Party) -> Timer | None:
    decision = party.decision
    if not party.core.asking or not decision or not decision.limit:
        return None
    if party.core.paused or party.is_deserted():
        return None
    return Timer(decision.limit, round(max(0.0, decision.limit - decision.elapsed), 2))


def _beat(party: Party) -> Beat | None:
    show = party.show
    if show.current is None:
        return None
    event = show.current.event
    # These two are always followed by the moment in which their tiles have turned.
    after = show.moments[1] if event.kind in (Kind.CALLED, Kind.GIVEN) else show.current
    _, tiles, _ = _board(after.game.round.puzzle, after.game.round.hidden)
    return Beat(show.number, event, show.started, show.seconds, tiles)


@lru_cache(maxsize=4)
def _board(puzzle: Puzzle, hidden: tuple[int, ...]) -> tuple[str, tuple[str, ...], set[str]]:
    """The board as one line and as rows, and the letters that show on it."""
    board = puzzle.masked(hidden)
    tiles = iter(board.replace(" ", ""))
    shape = _shape(puzzle.phrase)
    rows = tuple("".join([" " if tile == " " else next(tiles) for tile in row]) for row in shape)
    return board, rows, {puzzle.alphabet.key(tile) for tile in board}


_shape = lru_cache(maxsize=4)(lay_out)
