"""Finished games."""

from typing import Literal

from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.saving.results import Finished
from display.server.saving.spreadsheet import results_csv
from engine.errors import RefusedError
from engine.language.text import t


def _game(name: str, context: Context) -> Finished:
    if found := context.own.results.read()[0].get(name):
        return found
    raise RefusedError("gone", t("owner.result_gone"))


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
        "title": game.title,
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
        return {"at": finished.at, "game": finished.game}


class DownloadResults(OwnerRequest, frozen=True):
    name: str | None
    """One game, or with None all of them."""
    separator: Literal[",", ";"]

    def answer(self, context: Context) -> Answer:
        results = context.own.results
        games = [_game(self.name, context)] if self.name else list(results.read()[0].values())
        _show(games, context)
        return {"base64": results_csv(games, context.words, self.separator)}


class DeleteResults(OwnerRequest, frozen=True):
    name: str | None
    """One game, or with None all of them."""

    def answer(self, context: Context) -> Answer:
        context.own.results.delete(self.name)
        return GetResults().answer(context)
