"""Finished games."""

from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.saving.results import Finished
from display.server.saving.scorecards import (
    by_guest,
    by_puzzle,
    marked_puzzles,
    missed_puzzles,
    scorecards,
    strugglers,
)
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.alphabet import ALPHABETS, language_spelt_in
from engine.words.puzzle import make_puzzle

_MOST_COMPARED = 12


def _games_of(event: str | None, context: Context) -> dict[str, Finished]:
    """Newest first."""
    games = reversed(context.own.results.read()[0].items())
    return {name: each for name, each in games if event and each.game.event_id == event}


def _game(name: str, context: Context) -> Finished:
    if found := context.own.results.read()[0].get(name):
        return found
    raise RefusedError("gone", t("results.gone"))


class GetResults(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        games, unreadable = context.own.results.read()
        newest_first = [_summary(name, finished) for name, finished in reversed(games.items())]
        return {"games": newest_first, "unreadable": len(unreadable)}


def _summary(name: str, finished: Finished) -> Answer:
    game = finished.game
    best = [g.name for g in game.guests if 0 < g.points == game.guests[0].points]
    winners = [player.name for player in game.players if player.won] or best
    return {
        "name": name,
        "at": finished.at,
        "title": game.event or game.title,
        "replay": game.replay,
        "complete": game.complete,
        "winners": winners[:4] if game.complete else [],
    }


def _show(games: list[Finished], context: Context) -> None:
    context.show_phrases({p.phrase for finished in games for p in finished.game.puzzles})


class GetResult(OwnerRequest, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        finished = _game(self.name, context)
        _show([finished], context)
        game, cards = finished.game, scorecards(finished.game)
        return {
            "at": finished.at,
            "game": game,
            "cards": cards,
            "strugglers": strugglers(cards),
            "missed": len(missed_puzzles(game)),
            "games_of_event": len(_games_of(game.event_id, context)),
        }


class CompareResults(OwnerRequest, frozen=True):
    """An event's games, newest first, with how each guest and each puzzle did in the latest."""

    event: str

    def answer(self, context: Context) -> Answer:
        games = _games_of(self.event, context)
        played = [each for each in games.values() if marked_puzzles(each.game)][:_MOST_COMPARED]
        _show(played, context)
        return {
            "games": [_summary(name, finished) for name, finished in games.items()],
            "compared": [{"at": each.at, "replay": each.game.replay} for each in played],
            "guests": _side_by_side([by_guest(each.game) for each in played]),
            "puzzles": _side_by_side([by_puzzle(each.game) for each in played]),
        }


def _side_by_side(games: list[dict[str, tuple[int, int]]]) -> list[Answer]:
    """A pupil who types "ana" one week and "Ana" the next has one row."""
    names = {name.casefold(): name for game in reversed(games) for name in game}
    folded = [{name.casefold(): marks for name, marks in game.items()} for game in games]
    return [{"name": names[key], "marks": [g.get(key) for g in folded]} for key in sorted(names)]


class ReplayMissed(OwnerRequest, frozen=True):
    """Makes the next game of the puzzles that were missed in this one."""

    name: str

    def answer(self, context: Context) -> Answer:
        game = _game(self.name, context).game
        if not (missed := missed_puzzles(game)):
            raise RefusedError("not_now", t("results.nothing_missed"))
        # A result does not hold its puzzles' alphabet. An event that still has them does.
        usual = context.words.locale.language
        phrases = [puzzle.phrase for puzzle in game.puzzles]
        language = language_spelt_in(phrases, usual if usual in ALPHABETS else "en")
        puzzles = [make_puzzle(p.phrase, p.category, language, p.clue) for p in missed]
        context.play_some(game.event_id, context.words.say("results.replay"), puzzles)
        return {}


class DownloadResults(OwnerRequest, frozen=True):
    name: str | None
    """One game, or with None all of them."""

    def answer(self, context: Context) -> Answer:
        from display.server.saving.workbook import results_workbook  # Slow to import.

        results = context.own.results
        games = [_game(self.name, context)] if self.name else list(results.read()[0].values())
        _show(games, context)
        return {"base64": results_workbook(games, context.words)}


class DeleteResults(OwnerRequest, frozen=True):
    name: str | None
    """One game, or with None all of them."""

    def answer(self, context: Context) -> Answer:
        context.own.results.delete(self.name)
        return GetResults().answer(context)
