"""Bluff: everyone invents a phrase with the puzzle's initials, and then looks for the real one."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import RefusedError
from engine.game.along import nearest
from engine.game.asks import Choosing, Option, Writing
from engine.game.cards import Card, CardKind, Showing
from engine.game.encores import merged
from engine.game.events import Kind
from engine.game.hearts import hearts_for, pay_favourites
from engine.game.play import Award, Play
from engine.game.round_type import RoundType, register
from engine.game.solving import end_unsolved
from engine.game.state import Game, Move, OnShow, RoundState, StepName
from engine.game.step import Action, Answers, ask_everyone
from engine.game.turns import begin_intervals, named_title
from engine.language.text import Text, naming, t
from engine.rules.traits import RoundStyle
from engine.words.alphabet import Alphabet
from engine.words.answers import is_within
from engine.words.puzzle import Puzzle
from engine.words.word_filter import is_offensive

LONGEST_BLUFF = 50
FOR_THE_TRUTH, FOR_FOOLING_ALL, FOR_THE_FAVOURITE = 1000, 2000, 500
WRITE_SECONDS, VOTE_SECONDS, REVEAL_INTERVAL = 45, 25, 3.6
LIES_OFFERED = 5
MOST_LIES_ALL_SHOWN = 7
"""Up to this many are all on the TV. Of more, it shows the best `LIES_OFFERED`."""
_WORDS, _EASY_TO_INVENT = range(2, 6), 3
_ON_THE_VOTERS, _ON_EACH_VOTER, _MOST_ON_THE_VOTERS = 2.4, 0.3, 4.2
_ON_THE_TRUTH, _ON_THE_HEARTS = 5.0, 6.0
"""Seconds."""
_REVEAL = "reveal"
_END_MARKS = ".!? "
"""They would tell the truth from a bluff."""


class Bluff(RoundState, Struct, frozen=True, tag="bluff"):
    initials: str = ""
    knew: tuple[str, ...] = ()
    """Those who wrote the truth."""
    to_turn: tuple[str, ...] = ()
    """The ids of the cards that the reveal turns, in order."""

    def on_show(self) -> OnShow:
        return OnShow(initials=self.initials)


def _initials(text: str, alphabet: Alphabet) -> str:
    words = ("".join(filter(str.isalnum, word)) for word in text.split())
    return "".join(alphabet.key(word[0]) or word[0] for word in words if word)


@lru_cache(maxsize=256)
def _suits(puzzle: Puzzle) -> bool:
    phrase, words = puzzle.phrase, puzzle.phrase.split()
    is_plain = len(phrase) <= LONGEST_BLUFF and not any(map(str.isdigit, phrase))
    if is_offensive(_initials(phrase, puzzle.alphabet), puzzle.language):
        return False
    return is_plain and len(words) in _WORDS and all(puzzle.alphabet.key(w[0]) for w in words)


def _open(play: Play) -> None:
    initials = _initials(play.round.puzzle.phrase, play.alphabet)
    play.change_round(step=StepName.WRITE, cover=" ".join(initials), state=Bluff(initials))
    play.note(Kind.ROUND_OPENED)


def _check_initials(game: Game, text: str) -> None:
    wanted, given = game.round.own(Bluff).initials, _initials(text, game.round.puzzle.alphabet)
    if len(given) != len(wanted):
        reason = t("refusal.bluff_words", count=len(wanted), initials=" ".join(wanted))
        raise RefusedError("bad_answer", reason)
    for number, (letter, typed) in enumerate(zip(wanted, given, strict=True), 1):
        if typed != letter:
            raise RefusedError(
                "bad_answer", t("refusal.bluff_letter", number=number, letter=letter)
            )


def _is_the_truth(game: Game, text: str) -> bool:
    """With a slip in it too, since nobody could choose between the two."""
    puzzle = game.round.puzzle
    return puzzle.is_solved_by(text) or is_within(1, text, puzzle.phrase, puzzle.language)


def _note_truth(play: Play, move: Move) -> None:
    bluff = play.round.own(Bluff)
    play.change_round(state=Bluff(bluff.initials, tuple(sorted({*bluff.knew, move.guest}))))


def _note(game: Game, guest: str) -> Text | None:
    if game.round.step == _REVEAL:
        return _outcome(game, guest)
    is_told = game.round.step == StepName.WRITE and guest in game.round.own(Bluff).knew
    return t("bluff.knew", amount=FOR_THE_TRUTH * game.multiplier) if is_told else None


def _outcome(game: Game, guest: str) -> Text | None:
    """What the card that has just been turned means for this guest."""
    card = game.round.card(game.round.spotlight or "")
    if card is None or card.struck or card.showing is not Showing.ALL:
        return None
    if card.kind is CardKind.TRUTH:
        return t("bluff.you_found") if guest in (*card.voters, *card.authors) else None
    if guest in card.authors and card.voters:
        return t("bluff.you_fooled", count=len(card.voters))
    return naming(t("bluff.you_fell"), *card.authors) if guest in card.voters else None


def _without_accents(text: str, alphabet: Alphabet) -> str:
    return "".join(alphabet.spelling(character) or character for character in text)


def _lay_out(play: Play, bluffs: Answers) -> None:
    """The truth is shuffled in as if someone had written it, so its place says nothing."""
    texts = {**bluffs, "": play.round.puzzle.phrase}
    plain = {guest: _without_accents(text, play.alphabet) for guest, text in texts.items()}
    if sum(plain[guest] != text for guest, text in texts.items()) == 1:
        texts = plain  # The only one with accents would look like the truth.
    groups = merged(play.game, ((guest, text.rstrip(_END_MARKS)) for guest, text in texts.items()))
    showing = Showing.TEXT if len(groups) - 1 <= MOST_LIES_ALL_SHOWN else Showing.NOTHING
    cards = (
        Card(str(at), text, showing, CardKind.TRUTH)
        if "" in authors
        else Card(str(at), text, showing, CardKind.LIE, authors)
        for at, (text, authors) in enumerate(groups)
    )
    play.change_round(step=StepName.VOTE, cards=tuple(cards))
    if len(groups) == 1:
        _count_votes(play, {})


def _offered(game: Game, guest: str) -> tuple[Option, ...]:
    """Each guest starts where the one before stopped, so all are offered about equally often.

    Those on one device are offered the same, or the truth would be what their lists have in common.
    """
    cards, guests = game.round.cards_by_kind, [*game.company.scores, *game.company.away]
    own, lies = game.company.device_of(guest), cards[CardKind.LIE]
    if guest not in guests and len(lies) > LIES_OFFERED:
        return ()  # Under an extra name, a second ballot would show what the two have in common.
    start = LIES_OFFERED * (guests.index(own[0]) if own[0] in guests else 0) % len(lies)
    others = (c for c in lies[start:] + lies[:start] if not any(g in c.authors for g in own))
    offered = [*islice(others, LIES_OFFERED), *cards[CardKind.TRUTH]]
    offered.sort(key=lambda card: int(card.id))
    return tuple(Option(card.id, card.text) for card in offered if not card.struck)


def _all_cards(game: Game) -> tuple[Option, ...]:
    return tuple(Option(card.id, card.text) for card in game.round.cards if not card.struck)


def _count_votes(play: Play, votes: Answers) -> None:
    """A newcomer can find the truth, but earns a bluff nothing: extra names buy no votes."""
    game = play.game
    company = game.company.scores.keys() | (game.company.away.keys() & votes.keys())
    offered = Counter(option.id for guest in company if votes for option in _offered(game, guest))

    def counted(card: Card) -> Card:
        voters = tuple(guest for guest, chosen in votes.items() if chosen == card.id)
        card = replace(card, voters=voters, showing=Showing.NOTHING)
        if card.kind is CardKind.TRUTH:
            reward = FOR_THE_TRUTH * game.multiplier
            return replace(card, points=reward, reward=reward)
        fooled = sum(guest in company for guest in voters)
        share = Fraction(fooled, max(offered[card.id], fooled, 1))  # The TV offers every card.
        points = nearest(FOR_FOOLING_ALL * share / len(card.authors))
        return replace(card, points=points * game.multiplier)

    cards = tuple(map(counted, game.round.cards))
    lies = [card for card in cards if card.kind is CardKind.LIE and not card.struck]
    lies.sort(key=lambda card: (card.points * len(card.authors), len(card.voters)))
    shown = lies if len(lies) <= MOST_LIES_ALL_SHOWN else lies[-LIES_OFFERED:]
    truth = next(card for card in cards if card.kind is CardKind.TRUTH)
    to_turn = tuple(card.id for card in (*shown, truth))
    bluff = game.round.own(Bluff)
    # In the order in which they come on, so that a list of them only ever grows at its end.
    cards = (*shown, truth, *(card for card in cards if card.id not in to_turn))
    play.change_round(cards=cards, state=Bluff(bluff.initials, bluff.knew, to_turn))
    begin_intervals(play, _REVEAL)
    _reveal(play, {})


def _reveal(play: Play, hearts: Answers) -> None:
    """A card comes on, or is turned. After the truth, the hearts are counted."""
    bluff = play.round.own(Bluff)
    cards = (play.round.card(card_id) for card_id in bluff.to_turn)
    waiting = [c for c in cards if c and c.showing is not Showing.ALL]
    card = next((c for c in waiting if not c.struck or c.kind is CardKind.TRUTH), None)
    if card is None:
        _wind_up(play, hearts)
        return
    play.change_round(spotlight=card.id, hold=None)
    if card.showing is Showing.NOTHING and (card.voters or card.kind is CardKind.TRUTH):
        play.change_card(card, showing=Showing.VOTERS, struck=False)
        key = "bluff.chosen" if card.voters else "bluff.unchosen"
        hold = min(_ON_THE_VOTERS + _ON_EACH_VOTER * len(card.voters), _MOST_ON_THE_VOTERS)
        play.change_round(caption=naming(t(key, count=len(card.voters)), *card.voters), hold=hold)
    elif card.kind is CardKind.LIE:
        play.change_card(card, showing=Showing.ALL)
        key = "bluff.lie" if card.voters else "bluff.lie.unchosen"
        play.change_round(caption=naming(t(key), *card.authors))
        _pay(play, card)
    else:
        _turn_the_truth(play, card, bluff.knew)
    play.note(Kind.SHOWN)


def _pay(play: Play, lie: Card) -> None:
    for author in lie.authors:
        play.award(author, lie.points // play.game.multiplier)


def _turn_the_truth(play: Play, truth: Card, knew: tuple[str, ...]) -> None:
    for card in play.round.cards:
        if card.kind is CardKind.LIE and not card.struck:
            now, text = len(play.moments), str(card.text)
            play.awards += (Award(guest, 0, now, wrong_try=text) for guest in card.voters)
            if card.showing is Showing.NOTHING:
                _pay(play, card)
    for guest in (*knew, *truth.voters):
        play.award(guest, FOR_THE_TRUTH, solves=True)
    play.change_card(truth, showing=Showing.ALL, struck=False, authors=knew)
    caption = naming(t("bluff.truth.known"), *knew) if knew else t("bluff.truth")
    play.change_round(cover=None, hidden=(), caption=caption, hold=_ON_THE_TRUTH)


def _wind_up(play: Play, hearts: Answers) -> None:
    has_lies = any(card.kind is CardKind.LIE for card in play.round.cards_on_show)
    if has_lies and not play.round.intervals:
        caption = t("bluff.hearts")
        play.change_round(intervals=1, spotlight=None, caption=caption, hold=_ON_THE_HEARTS)
        play.note(Kind.SHOWN)
    else:
        end_unsolved(play, Kind.SHOWN)
        pay_favourites(play, hearts, FOR_THE_FAVOURITE)


_BLUFFS = Writing(LONGEST_BLUFF, _check_initials)

register(
    RoundType(
        name="bluff",
        style=RoundStyle.BLUFF,
        minutes=2.25,
        for_everyone=True,
        suits=_suits,
        prefers=lambda puzzle: len(puzzle.phrase.split()) <= _EASY_TO_INVENT,
        least_writers=3,
        along=None,
        title=named_title,
        open=_open,
        note=_note,
        steps={
            StepName.WRITE: ask_everyone(
                "bluff_write",
                _BLUFFS,
                _lay_out,
                WRITE_SECONDS,
                moves={"write": Action(_note_truth, _BLUFFS, is_aside=_is_the_truth)},
                hears_newcomers=True,
            ),
            StepName.VOTE: ask_everyone(
                "bluff_vote",
                Choosing(_offered, _all_cards),
                _count_votes,
                VOTE_SECONDS,
                hears_newcomers=True,
            ),
            _REVEAL: ask_everyone(
                "bluff_reveal", hearts_for(CardKind.LIE), _reveal, None, interval=REVEAL_INTERVAL
            ),
        },
    )
)
