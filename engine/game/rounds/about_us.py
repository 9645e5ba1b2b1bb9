"""About Us: guests answer prompts about each other, and each answer is a short All Play."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import RefusedError, SetupError
from engine.game.along import PlayingAlong, nearest
from engine.game.asks import Choosing, Option, Writing
from engine.game.cards import Card, CardKind, Showing
from engine.game.encores import authors_pay
from engine.game.events import Kind
from engine.game.letters import Letters
from engine.game.play import Play
from engine.game.round_type import Verdicts, ask_encore, register
from engine.game.rounds import all_play
from engine.game.solving import end_unsolved
from engine.game.state import Game, Move, RoundState, StepName, Written
from engine.game.step import Action, Answers, ask_everyone
from engine.language.text import Text, naming, t
from engine.words.puzzle import Puzzle, make_puzzle

PROMPTS = 120
LONGEST_ANSWER, LEAST_LETTERS = 32, 3
WRITE_SECONDS, VOTE_SECONDS = 60, 15
MOST_SUSPECTS = 6
LEAST_FOR_A_SOLUTION, MOST_FOR_A_SOLUTION, FOR_NAMING_THE_AUTHOR = 500, 2000, 500
_NAME, _AUTHOR = "about_us", "author"
_PROMPTS_A_GAME = 24
"""Each game takes the next of these blocks, so five games running repeat none for twelve guests."""
_STRIDE = 49
"""It shares no factor with `PROMPTS`, and keeps neighbours in the catalogue apart."""


class Writers(RoundState, Struct, frozen=True, tag="about_us_writers"):
    ring: tuple[str, ...] = ()
    """In an order drawn by lot. Each writes about one further on."""
    swapped: tuple[str, ...] = ()


class Solvers(RoundState, Struct, frozen=True, tag="about_us_solvers"):
    """They are paid after the vote, since the author's want of points would give them away."""

    points: Mapping[str, int] = {}


def _waiting(game: Game) -> list[Written]:
    return [each for each in game.written if not each.played]


def _open(play: Play) -> None:
    play.put_puzzle_back()
    if _waiting(play.game):
        _put_up_next(play)
    else:
        # By the same lot each time, so that moving round the ring gives each a new subject.
        lot = replace(play.game, puzzle_number=0).lot
        ring = tuple(sorted(play.game.company.writers, key=lot))
        play.change_round(step=StepName.WRITE, state=Writers(ring))
    play.note(Kind.ROUND_OPENED)


def _assignment(game: Game, guest: str) -> tuple[Text, str]:
    """Their prompt, and whom it is about. A newcomer shares someone's subject."""
    writers = game.round.own(Writers)
    ring, earlier = writers.ring, len(game.written)
    place = ring.index(guest) if guest in ring else len(ring) + game.lot(guest)[0] % len(ring)
    subject = ring[(place + 1 + earlier // len(ring) % (len(ring) - 1)) % len(ring)]
    swap = _PROMPTS_A_GAME // 2 if guest in writers.swapped else 0
    number = (game.seed * _PROMPTS_A_GAME + earlier + place + swap) * _STRIDE % PROMPTS + 1
    return naming(t(f"about.{number}", asked_in=game.company.language), subject), subject


def _note(game: Game, guest: str) -> Text | None:
    if game.round.step == StepName.WRITE:
        return _assignment(game, guest)[0]
    written = game.round.written
    return t("about.yours") if written and written.author == guest else None


def _swap(play: Play, move: Move) -> None:
    writers = play.round.own(Writers)
    play.change_round(state=Writers(writers.ring, (*writers.swapped, move.guest)))


def _puzzle(game: Game, text: str) -> Puzzle:
    try:
        puzzle = make_puzzle(text, language=game.company.language)
        if len(puzzle.keys()) >= LEAST_LETTERS:
            return puzzle
    except SetupError:
        pass
    raise RefusedError("bad_answer", t("refusal.about_letters", least=LEAST_LETTERS))


def _check(game: Game, text: str) -> None:
    _puzzle(game, text)


def _keep_answers(play: Play, answers: Answers) -> None:
    game, kept = play.game, []
    bots = game.company.scores.keys() - set(game.company.writers)
    for guest in answers.keys() - bots:
        prompt, subject = _assignment(game, guest)
        kept.append(Written(_puzzle(game, answers[guest]), prompt, guest, subject))
    kept.sort(key=lambda each: game.lot(each.subject, each.puzzle.phrase, each.prompt))
    play.change(written=(*game.written, *kept))
    _fit_rounds(play, len(kept))
    if kept:
        _put_up_next(play)
        play.note(Kind.UNCOVERED)
    else:
        end_unsolved(play, Kind.SHOWN)
        play.say(t("about.nothing_written"))


def _fit_rounds(play: Play, answers: int) -> None:
    """A small room writes a second time, but only if all of those answers can be played too."""
    game = play.game
    rounds = 1 + len(list(takewhile(_NAME.__eq__, game.to_come)))
    has_room_for_more = answers == len(game.written) and 0 < 2 * answers <= rounds
    wanted = max(1, min(rounds, 2 * answers if has_room_for_more else answers))
    order = game.rules.order[: game.stage + wanted] + game.rules.order[game.stage + rounds :]
    play.change(rules=replace(game.rules, order=order))


def _put_up_next(play: Play) -> None:
    subjects = Counter(each.subject for each in play.game.written if each.played)
    written = min(_waiting(play.game), key=lambda each: subjects[each.subject])
    marked = (replace(w, played=True) if w is written else w for w in play.game.written)
    play.change(written=tuple(marked))
    play.put_up(written.puzzle)
    play.change_round(step=StepName.SPIN, written=written, state=None)


def _ask_who_wrote_it(play: Play, verdicts: Verdicts) -> None:
    game, written = play.game, play.round.written
    if written is None:
        return
    spread = MOST_FOR_A_SOLUTION - LEAST_FOR_A_SOLUTION
    knew = game.company.device_of(written.author)
    points = {
        guest: nearest(LEAST_FOR_A_SOLUTION + Fraction(spread * hidden, 100), 10)
        for guest, hidden in verdicts.solvers.items()
        if guest not in knew
    }
    if not play.round.stopped:
        points[written.author] = authors_pay(len(points), verdicts.playing - len(knew))
    # The room has seen what those at the TV were asked, so knows whether it is theirs.
    others = set(game.company.writers) - {written.subject, written.author, *game.company.on_tv}
    if written.author in game.company.on_tv:
        others.clear()
    suspects = [written.author, *sorted(others, key=game.lot)[: MOST_SUSPECTS - 1]]
    suspects.sort(key=lambda guest: game.lot(_AUTHOR, guest))
    cards = (Card(guest, naming(t("name.guests"), guest), about=guest) for guest in suspects)
    play.change_round(state=Solvers(points), cards=tuple(cards), spotlight=None)
    ask_encore(play, _AUTHOR)


def _suspects(game: Game, guest: str) -> tuple[Option, ...]:
    """The author votes too, so that the TV is not seen to wait for one fewer."""
    cards = game.round.cards
    return tuple(Option(c.id, c.text, about=c.id) for c in cards if c.id != guest and cards[1:])


def _name_the_author(play: Play, votes: Answers) -> None:
    assert play.round.written
    author, points = play.round.written.author, play.round.own(Solvers).points
    if not play.round.has_puzzle:  # It has been struck.
        points = {**points, author: 0}
    onlookers = [guest for guest in play.game.company.device_of(author) if guest != author]
    votes = {guest: chosen for guest, chosen in votes.items() if guest not in onlookers}
    right = tuple(guest for guest, chosen in votes.items() if chosen == author)
    awards = (*points.items(), *((each, FOR_NAMING_THE_AUTHOR) for each in right))
    # Those on the author's device may have seen it written. They get the average of the rest.
    rest = max(len(play.game.company.scores) - len(onlookers) - 1, 1)
    average = nearest(Fraction(sum(n for guest, n in awards if guest != author), rest), 10)
    for guest, earned in (*awards, *((each, average) for each in onlookers)):
        play.award(guest, earned)
    if play.round.stopped or not play.round.has_puzzle:
        play.change_round(cards=())
        return
    for card in play.round.cards:
        voters = tuple(guest for guest, chosen in votes.items() if chosen == card.id)
        play.change_card(card, voters=voters, showing=Showing.VOTERS)
        if card.id == author:
            paid = points[author] * play.game.multiplier
            turned = {"kind": CardKind.AUTHOR, "authors": (author,), "points": paid}
            reward = FOR_NAMING_THE_AUTHOR * play.game.multiplier
            play.change_card(card, showing=Showing.ALL, reward=reward, **turned)
    play.change_round(spotlight=author)
    play.say(t("about.author"), author)


_ANSWERS = Writing(LONGEST_ANSWER, _check)
_WRITE = ask_everyone("about_write", _ANSWERS, _keep_answers, WRITE_SECONDS, hears_newcomers=True)
_SWAP = Action(
    _swap,
    is_aside=lambda game, text: True,
    is_spent=lambda game, guest: guest in game.round.own(Writers).swapped,
)

register(
    dataclasses.replace(
        all_play.ALL_PLAY,
        name=_NAME,
        minutes=2,
        is_written=True,
        least_writers=2,
        open=_open,
        along=PlayingAlong(Letters.ANY, lambda *_: Fraction(0), instant=True),
        encore=_ask_who_wrote_it,
        note=_note,
        steps={
            **all_play.STEPS,
            StepName.WRITE: dataclasses.replace(_WRITE, moves={**_WRITE.moves, "swap": _SWAP}),
            _AUTHOR: ask_everyone(
                _AUTHOR, Choosing(_suspects), _name_the_author, VOTE_SECONDS, hears_newcomers=True
            ),
        },
    )
)
