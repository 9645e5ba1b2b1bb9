"""The fields of the public state that are published as soon as they change.

They come from the game as the TV has shown it, so nothing reaches a phone first.
"""

from dataclasses import replace
from functools import lru_cache, partial

from engine.game.along import pick_pays
from engine.game.cards import CardKind
from engine.game.encores import WRONG_ANSWERS
from engine.game.referee import actions
from engine.game.round_type import ROUND_TYPES, current_step
from engine.game.state import Contestant, Game, Status
from engine.game.who import Who
from engine.language.catalogue import Catalogue
from engine.language.text import naming, t
from engine.protocol.view import (
    Contest,
    Device,
    Happening,
    Highlight,
    Notice,
    Player,
    Settings,
    Spin,
    Timer,
    View,
    WrongAnswer,
)
from engine.room.flow import kiosk, play_along, rounds, scores
from engine.room.flow.decisions import time_limit
from engine.room.flow.disputes import disputed
from engine.room.flow.moves import interval_seconds
from engine.room.flow.recording import author_of
from engine.room.flow.wording import category_and_clue, said
from engine.room.memory import awards
from engine.room.parts.state import RoomState
from engine.room.setting_table import MOST_CATEGORIES, rules_name
from engine.room.views import narration, story, wedges
from engine.room.views.moves import open_move
from engine.room.views.tiles import tiles_of
from engine.rules.rules import Rules

LONGEST_NOTICE = 200
_MOST_WINNERS, _MOST_HIGHLIGHTS = 40, 3
_BYTES_OF_NAMES = 300


def view(room: RoomState) -> View:
    """`timer` is as of the start of its clock, so that time passing is not a change."""
    table, rules, words = room.table, room.rules, room.words
    shown, aims = table.shown, room.aims
    notice = room.bulletin.notice and words.render(room.bulletin.notice)[:LONGEST_NOTICE]
    in_any_phase = partial(
        View,
        boot=room.setup.boot,
        prompt=aims["prompt"],
        game=aims["game"],
        puzzle=aims["puzzle"],
        spin_number=aims["spin_number"],
        adjustments=aims["adjustments"],
        phase=table.phase,
        host=room.roster.stand_in or room.roster.host,
        public=room.door.is_public,
        inviting=room.access.inviting_until is not None,
        decided_by=_deciding_contest(room),
        settings=_abridged(room.settings),
        players=tuple(_player(room, shown, seat) for seat in room.roster.seats),
        podiums=room.has_podiums,
        summary=_summary(rules, words),
        unit=rules.unit,
        vowel_price=rules.vowel_price,
        demo=room.options.demo,
        kiosk=room.setup.kiosk,
        answers_seen=room.ledger.answers_seen or any(g.sees_answers for g in room.owners),
        rounds=rules.rounds,
        line=words.render(narration.line(room)),
        notice=Notice(room.bulletin.notice_number, notice) if notice else None,
    )
    if shown is None:
        return in_any_phase()
    with_puzzle = _with_puzzle(in_any_phase, room, shown)
    if shown.over:
        return with_puzzle(winners=_winners(room), highlights=_highlights(room))
    return _with_play(with_puzzle, room, shown)


def _round_title(room: RoomState, game: Game) -> str:
    title = room.words.render(ROUND_TYPES[game.round.kind].title(game))
    return room.say("title.rehearsal", title=title) if room.options.rehearsal else title


@lru_cache(maxsize=1)
def _summary(rules: Rules, words: Catalogue) -> str:
    return words.say("summary", rules=rules_name(rules), count=rules.rounds)


@lru_cache(maxsize=1)
def _abridged(settings: Settings) -> Settings:
    """Long names are cut short, so that the state keeps its size. The host's offers have them."""

    def cut(names: tuple[str, ...]) -> tuple[str, ...]:
        if sum(len(name.encode()) + 3 for name in names) <= _BYTES_OF_NAMES:
            return names
        names = names[:MOST_CATEGORIES]
        each = _BYTES_OF_NAMES // len(names) - 6
        starts = (name.encode()[:each].decode(errors="ignore") for name in names)
        return tuple(n if s == n else f"{s}…" for s, n in zip(starts, names, strict=True))

    return replace(settings, packs=cut(settings.packs), categories=cut(settings.categories))


def _deciding_contest(room: RoomState) -> Contest:
    shown = room.table.shown
    by_leaderboard = shown and shown.before_podiums and not room.roster.teams
    return Contest.LEADERBOARD if by_leaderboard else Contest.PODIUMS


def timer(room: RoomState, now: float | None = None) -> Timer | None:
    if seconds := kiosk.countdown(room):
        gone = 0.0 if now is None else now - room.table.phase_since
        return Timer(seconds, round(max(0.0, seconds - gone), 2))
    game, clock = room.table.deciding, room.table.decision.clock
    if game is None or clock.since is None:
        return None
    limit, gone = time_limit(room, game), clock.read(clock.since if now is None else now)
    if most := current_step(game.round).most_intervals:
        each, begun = interval_seconds(room, game), room.table.decision.last_interval
        limit, gone = most * each, game.round.intervals * each + max(0.0, gone - begun)
    return Timer(limit, round(max(0.0, limit - gone), 2)) if limit else None


def _with_puzzle(view: partial[View], room: RoomState, game: Game) -> partial[View]:
    round_, puzzle, board = game.round, game.round.puzzle, tiles_of(game.round)
    spin, played = round_.spin, room.results.last_puzzle if round_.has_puzzle else None
    lesson = f"lesson.{round_.twist or round_.kind}"
    category, clue = category_and_clue(room, round_)
    return partial(
        View,
        **view.keywords,
        round=game.round_number,
        order=game.rules.order,
        round_kind=round_.kind,
        twist=round_.twist,
        style=round_.traits.style,
        last_round=game.is_last_round,
        doubled=game.multiplier > 1,
        title=_round_title(room, game),
        lesson=room.say(lesson if lesson in room.words else f"lesson.{round_.traits.style}"),
        category=category,
        clue=said(room, clue) if clue and round_.cover is None else None,
        author=author_of(room, played),
        board=board.line,
        tiles=board.rows,
        initials=round_.on_show.initials or None,
        alphabet=puzzle.alphabet.letters,
        vowels=puzzle.alphabet.vowels,
        called=round_.called,
        missed=tuple(letter for letter in round_.called if letter not in board.letters),
        picks=round_.chosen_letters,
        spin=Spin(spin.kind, spin.value, wedges.label(spin, room.words)) if spin else None,
        wrong_answers=_wrong_answers(room, game) if round_.step == WRONG_ANSWERS else (),
        spotlit=_spotlit(game),
    )


def _spotlit(game: Game) -> str | None:
    """The line already says what is on a stake or a name, so this is only for a phrase."""
    lit = (card.text for card in game.round.cards_on_show if card.id == game.round.spotlight)
    return next((text for text in lit if isinstance(text, str)), None)


def _wrong_answers(room: RoomState, game: Game) -> tuple[WrongAnswer, ...]:
    return tuple(
        WrongAnswer(
            said(room, card.text),
            said(room, naming(t("name.guests"), *card.authors)) if card.authors else None,
        )
        for card in game.round.cards_on_show
        if card.kind is not CardKind.UNPLAYED
    )


def _with_play(view: partial[View], room: RoomState, game: Game) -> View:
    table, round_, step = room.table, game.round, room.table.step
    moves, picking = actions(game) if step and not table.paused else (), play_along.is_picking(room)
    chosen = table.chosen if step else None
    return View(
        **view.keywords,
        turn=chosen if round_.turn is None else _id_of(room, round_.turn),
        step=step.name or round_.step if step else None,
        question=step.words if step else None,
        who=step.who if step else None,
        actions=moves,
        moves=tuple(open_move(room, game, kind) for kind in moves),
        buzzers=game.buzzers if moves and step and step.who is Who.BUZZ else (),
        instruction=room.words.render(narration.instruction(room, game)) if step else "",
        retries=step is not None and step.retries,
        asleep=narration.sleeper(room) is not None,
        picking=picking,
        pickable=play_along.pickable(room, game) if picking else "",
        pick_pays=pick_pays(game) if picking else 0,
        solution_pays=play_along.solution_pays(room, game),
        guessing=play_along.is_guessing(room),
        held=rounds.is_held(room),
        story=story.story(room),
        photo=story.photo_address(room),
        timer=timer(room),
        paused=table.paused,
        disputed=disputed(room),
        event=Happening(table.beat.event.kind, table.beat.event.seat) if table.beat else None,
    )


def _id_of(room: RoomState, seat: int) -> str:
    guest = room.roster.in_control(seat)
    return guest.id if guest else f"seat{seat}"


def _player(room: RoomState, game: Game | None, seat: int) -> Player:
    """A team's `members` and `names` concern the crowd, and are filled in with its fields."""
    up, is_team = room.roster.in_control(seat), seat < room.roster.teams
    if up is None and (game or not is_team):
        contestant = Contestant(status=Status.VACANT)
    elif game and seat < len(game.contestants) and game.contestants[seat].status != Status.VACANT:
        contestant = game.contestants[seat]
    else:  # In a game, the seat was taken after the moment that the TV is showing.
        contestant = Contestant(status=Status.WAITING if game else Status.PLAYING)
    return Player(
        id=_id_of(room, seat),
        name=room.words.render(room.seat_name(seat)),
        round_points=contestant.round_points,
        total=contestant.total,
        connected=room.roster.is_attended(seat),
        kind=up.kind if up else Device.PHONE,
        status=contestant.status,
        up=up.name if up and is_team else None,
        members=0 if is_team or up is None else 1,
        free_spins=contestant.free_spins,
        prizes=tuple(room.words.render(wedges.prize_name(prize)) for prize in contestant.prizes),
        locked_out=game is not None and seat in game.round.on_show.locked_out + game.round.benched,
        team=is_team,
        face=up.face if up and not is_team else None,
    )


def _winners(room: RoomState) -> tuple[str, ...]:
    seated = [_id_of(room, seat) for seat in scores.winners(room)]
    return (*seated, *(guest.id for guest in scores.winners_without_podiums(room)))[:_MOST_WINNERS]


def _highlights(room: RoomState) -> tuple[Highlight, ...]:
    """The first few awards that went to different seats."""
    by_seat: dict[int, Highlight] = {}
    for guest, award in awards.for_the_tv(room):
        if guest.seat is not None:
            by_seat.setdefault(guest.seat, Highlight(award.title, guest.seat, award.detail))
    return tuple(by_seat.values())[:_MOST_HIGHLIGHTS]
