"""Guests writing puzzles for each other, and the host approving them."""

from collections.abc import Iterable

from engine.errors import RefusedError, SetupError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.view import Phase
from engine.room.command_table import From, Request, command, needs
from engine.room.flow.insiders import find
from engine.room.inputs import asking, fixed, text
from engine.room.parts.library import Person, Submission
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.puzzle import LONGEST_PHRASE, Puzzle, make_puzzle
from engine.words.word_filter import is_offensive

MOST_SUBMISSIONS = 200
LONGEST_CATEGORY = 60
_LEAST_LETTERS = 3


def _submit_forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    phrase = text(room, "phrase", LONGEST_PHRASE, least=_LEAST_LETTERS)
    place = Place.MENU if room.table.phase is Phase.PLAYING else Place.SIDE
    return asking(offer, phrase, text(room, "category", LONGEST_CATEGORY, least=0), place=place)


def _has_room(room: RoomState, sender: Sender) -> bool:
    return not sender.has_written_enough and len(room.library.submissions) < MOST_SUBMISSIONS


@command(
    "submit",
    From.GUEST,
    Section.YOU,
    needs(lambda room, _: room.settings.submissions, "refusal.submissions_off"),
    needs(_has_room, "refusal.enough_submissions"),
    forms=_submit_forms,
    rank=5,
    aim=None,
)
def submit(room: RoomState, request: Request) -> None:
    guest, puzzle = request.guest, _read_puzzle(room, request)
    allowed = not room.settings.approval or request.sender.hosts
    room.library.submit(puzzle, Person(guest.id, guest.name), allowed)
    room.roster.tell(guest, t("news.puzzle_allowed" if allowed else "news.puzzle_sent"))


def _read_puzzle(room: RoomState, request: Request) -> Puzzle:
    fields, settings = request.fields, room.settings
    category = fields.text("category") if fields.has("category") else ""
    others = room.library.chosen(settings)
    bad = t(
        "refusal.bad_puzzle", least=_LEAST_LETTERS, most=LONGEST_PHRASE, category=LONGEST_CATEGORY
    )
    try:
        puzzle = make_puzzle(
            fields.text("phrase"), category, others[0].language if others else "en"
        )
    except SetupError:
        raise RefusedError("bad_puzzle", bad) from None
    if len(puzzle.keys()) < _LEAST_LETTERS or len(puzzle.category or "") > LONGEST_CATEGORY:
        raise RefusedError("bad_puzzle", bad)
    if settings.filter and is_offensive(f"{puzzle.phrase} . {category}", settings.language):
        raise RefusedError("bad_puzzle", t("refusal.puzzle_offensive"))
    if room.library.submission_of(puzzle):
        raise RefusedError("bad_puzzle", t("refusal.puzzle_taken"))
    return puzzle


def _waiting(room: RoomState, _: Sender) -> list[Submission]:
    return [submission for submission in room.library.submissions if not submission.allowed]


def _may_read(room: RoomState, sender: Sender, submission: Submission) -> bool:
    """The TV faces the guests, and a host who plays would learn an answer."""
    readers = (find(room, reader) for reader in submission.readers)
    return sender.compere or any(guest and guest.id == sender.id for guest in readers)


def _oldest(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    """They are asked about one at a time."""
    first = _waiting(room, sender)[0]
    is_shown, puzzle = _may_read(room, sender, first), first.puzzle
    if offer.type == "read_puzzle" and (is_shown or sender.at_tv):
        return ()
    note = room.say(
        "question.puzzle" if is_shown else "question.puzzle.unseen",
        name=first.author.name,
        phrase=puzzle.phrase,
        category=puzzle.category or "–",
    )
    is_between_games = room.table.phase is not Phase.PLAYING
    place = Place.QUESTION if is_between_games and not sender.at_tv else Place.MENU
    return asking(offer, fixed("number", first.number), note=note, place=place)


def _answered(room: RoomState, request: Request) -> Submission:
    number = request.fields.number("number", 1, room.library.submitted)
    for submission in _waiting(room, request.sender):
        if submission.number == number:
            return submission
    raise RefusedError("not_now", t("refusal.no_submission"))


def _tell_author(room: RoomState, submission: Submission, news: str) -> None:
    if author := find(room, submission.author):
        room.roster.tell(author, t(news))


_WAITING = needs(_waiting, "refusal.no_submission")


@command("allow_puzzle", From.HOST, Section.GUESTS, _WAITING, forms=_oldest, rank=3, aim=None)
def allow_puzzle(room: RoomState, request: Request) -> None:
    submission = _answered(room, request)
    room.library.allow(submission)
    _tell_author(room, submission, "news.puzzle_allowed")


@command("reject_puzzle", From.HOST, Section.GUESTS, _WAITING, forms=_oldest, rank=4, aim=None)
def reject_puzzle(room: RoomState, request: Request) -> None:
    submission = _answered(room, request)
    room.library.drop(submission)
    _tell_author(room, submission, "news.puzzle_rejected")


@command("read_puzzle", From.HOST, Section.GUESTS, _WAITING, forms=_oldest, rank=5, aim=None)
def read_puzzle(room: RoomState, request: Request) -> None:
    submission, guest = _answered(room, request), request.joined_as
    if guest is None or _may_read(room, request.sender, submission):
        raise RefusedError("not_now", t("refusal.no_change"))
    room.library.show_to(submission, Person(guest.id, guest.name))
