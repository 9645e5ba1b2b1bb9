"""Follows the pictures, and gives the lines that each change calls for."""

import math
from collections.abc import Container, Iterator
from dataclasses import replace

from msgspec import structs

from display.voice.cards import about_the_spotlight, side_by_side
from display.voice.changes import game_ended, new_beat
from display.voice.commentary import remarks
from display.voice.line import MOST_LATE, Priority, SpokenLine, Utterance, trial
from display.voice.reading import read_board
from display.voice.remark import Occasion, Remark, name_of_turn
from display.voice.wording import Wording, amount, plain, spoken_words
from engine.game.events import Event, Kind
from engine.game.state import StepName
from engine.game.who import Who
from engine.language.bundled import languages
from engine.language.catalogue import Catalogue
from engine.language.text import Text
from engine.protocol.picture import Picture
from engine.protocol.view import Contest, Phase
from engine.rules.traits import RoundStyle

_WINNER_SHOWN_AFTER = 2.6
"""Seconds. The podium has risen, and the fanfare has reached its last chord."""
_LONGEST_READING = 120.0
_MOST_WINNERS_NAMED = 6

_PROMPTS: dict[tuple[str | None, str | None], str | None] = {
    (RoundStyle.TURNS, StepName.FREE_SPIN): "voice.ask.free_spin",
    (RoundStyle.TURNS, StepName.CONSONANT): None,
    (RoundStyle.SPEED, StepName.SOLVE): "voice.ask.solve",
    (RoundStyle.BUZZ, StepName.BUZZ): "voice.ask.buzz",
    (RoundStyle.BUZZ, StepName.SOLVE): None,
    (RoundStyle.BONUS, StepName.CONSONANT): "voice.ask.bonus_consonants",
    (RoundStyle.BONUS, StepName.VOWEL): "voice.ask.bonus_vowel",
    (RoundStyle.BONUS, StepName.SOLVE): "voice.ask.bonus_solve",
    (RoundStyle.ALL_PLAY, StepName.SPIN): "voice.ask.spinner",
    (RoundStyle.ALL_PLAY, StepName.PICK): "voice.ask.pick",
}
"""By style and step. At any other, the screen's line is read if everyone answers, and otherwise
whoever is up is named if the turn has changed hands."""
_CARDS_ARE_READ = ("wrong_answers", "category")
"""The questions that have few enough cards. A Bluff's are read as it turns them."""


class Script:
    def __init__(self, words: Catalogue, seed: int = 0) -> None:
        self.wording = Wording(words, seed)
        self._seed = seed
        self._puzzle_language = self.wording.words.code
        self._asked: tuple[int, str | None, str | None] = (0, None, None)

    def use(self, picture: Picture, silent: Container[str] = ()) -> None:
        """Takes up the picture's languages. `silent` are those for which there is no voice."""
        if spoken_words(picture.words).code != self.wording.words.code:
            self.wording = Wording(picture.words, self._seed)
        own = picture.puzzle_language
        has_voice = own in languages() and own not in silent
        self._puzzle_language = own if has_voice else self.wording.words.code

    def between(self, before: Picture, after: Picture, now: float) -> list[SpokenLine]:
        lines = []
        if beat := new_beat(before, after):
            for remark in remarks(Occasion(beat.event, after, self.wording)):
                line = self._line(remark, after, beat.started + remark.after * beat.seconds)
                ends_by = beat.started + beat.seconds + MOST_LATE[Priority.NEWS]
                lines.append(replace(line, ends_by=ends_by) if remark.within_beat else line)
        for wait, remark in about_the_spotlight(before, after, self.wording):
            lines.append(self._line(remark, after, after.cards_since + wait))
        if _has_new_caption(before, after):
            lines.append(self._line(Remark(plain(after.view.line)), after, now))
        if game_ended(before, after):
            due = now + _WINNER_SHOWN_AFTER
            lines += [self._line(remark, after, due) for remark in self._game_over(after)]
        if after.view.paused and not before.view.paused:
            lines.append(self._line(Remark(self.wording.say("voice.paused")), after, now))
        if text := self._prompt(before, after):
            line = self._line(Remark(text, Priority.PROMPT), after, now)
            asking = [line]
            if after.view.question in _CARDS_ARE_READ:
                cards = (replace(card, rank=Priority.PROMPT) for card in side_by_side(after))
                lines_of_cards = (self._line(card, after, now) for card in cards)
                asking += [replace(each, expires=math.inf) for each in lines_of_cards]
            lines += [replace(each, prompt=after.view.prompt) for each in asking]
        return lines

    def reading(self, picture: Picture, now: float) -> list[SpokenLine]:
        lines = (self._line(remark, picture, now) for remark in read_board(picture, self.wording))
        return [replace(line, expires=now + _LONGEST_READING) for line in lines]

    def greeting(self, picture: Picture, now: float) -> SpokenLine:
        return self._line(Remark(self.wording.say("voice.hello"), Priority.DETAIL), picture, now)

    def likely(self, picture: Picture) -> list[Utterance]:
        """What may have to be said next. Recording it now hides the time that speech takes."""
        occasions = (
            Occasion(event, picture, self.wording.copy()) for event in _next_events(picture)
        )
        firsts = (next(remarks(occasion)) for occasion in occasions)
        utterances = [Utterance(self.wording.words.code, remark.text) for remark in firsts]
        return [*utterances, trial(self._puzzle_language)]

    def _line(self, remark: Remark, picture: Picture, due: float) -> SpokenLine:
        language = self._puzzle_language if remark.quotes_puzzle else self.wording.words.code
        utterance = Utterance(language, remark.text)
        expires, puzzle = due + MOST_LATE[remark.rank], picture.view.puzzle
        return SpokenLine(utterance, remark.rank, due, expires, puzzle, needs=remark.needs)

    def _prompt(self, before: Picture, after: Picture) -> str | None:
        view, name = after.view, name_of_turn(after)
        if not view.actions or after.spotlight:
            return None
        asked, self._asked = self._asked, (view.puzzle, view.turn, view.question or view.step)
        if view.asleep:
            is_news = not before.view.asleep or asked[:2] != self._asked[:2]
            return self.wording.say("voice.ask.asleep", name=name) if is_news else None
        if asked == self._asked:
            return None
        changed_hands = name and asked[:2] != self._asked[:2]
        otherwise = "voice.ask.turn" if changed_hands else None
        if view.who == Who.EVERYONE and (view.style, view.step) not in _PROMPTS:
            own = f"voice.question.{view.question}"
            has_own = own in self.wording.words
            return self.wording.say(own) if has_own else plain(view.line or view.instruction)
        key = _PROMPTS.get((view.style, view.step), otherwise)
        return key and self.wording.say(key, name=name)

    def _game_over(self, picture: Picture) -> Iterator[Remark]:
        say, names = self.wording.say, tuple(winner.name for winner in picture.winners)
        if not names:
            verdict = say("voice.no_winner")
        elif len(names) == 1:
            verdict = say("voice.winner", name=names[0], amount=_winning_score(picture))
        elif len(names) <= _MOST_WINNERS_NAMED:
            verdict = say("voice.winners", names=names)
        else:
            verdict = say("voice.winners_many", count=len(names))
        yield Remark(verdict, Priority.DETAIL)
        yield Remark(plain(picture.quip) or say("voice.goodbye"), Priority.DETAIL)


def _has_new_caption(before: Picture, after: Picture) -> bool:
    """At a step that asks for no move, such as a Race, the screen's line is all the news."""
    view = after.view
    is_watched = view.who == Who.EVERYONE and not (view.actions or view.paused or after.beat)
    return is_watched and view.line != before.view.line


def _winning_score(picture: Picture) -> Text:
    view = picture.view
    if view.decided_by == Contest.LEADERBOARD:
        return amount(picture.ranking[0].points, "points")
    return amount(next(p.total for p in view.players if p.id in view.winners), view.unit)


def _next_events(picture: Picture) -> Iterator[Event]:
    view, event = picture.view, picture.beat.event if picture.beat else None
    if event and event.kind == Kind.SPUN and event.wedge is not None:
        if value := picture.disk[event.wedge].value:
            yield structs.replace(event, kind=Kind.LANDED, amount=value)
        else:
            for kind in (Kind.BANKRUPT, Kind.LOSE_TURN):
                yield structs.replace(event, kind=kind)
    elif event and event.kind == Kind.CALLED:
        yield structs.replace(event, kind=Kind.FOUND if event.count else Kind.MISSED)
    elif event and event.kind == Kind.GUESSED:
        yield from (structs.replace(event, kind=kind) for kind in (Kind.SOLVED, Kind.WRONG))
    elif not event and view.phase == Phase.PLAYING:
        yield from (Event(Kind.CALLED, text=c) for c in view.alphabet if c not in view.called)
