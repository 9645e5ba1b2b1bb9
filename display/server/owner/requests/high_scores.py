"""A kiosk's high scores."""

from display.server.owner.requests.request import Answer, Context, OwnerRequest


class GetHighScores(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        terms = context.in_room(lambda room: room.picture().terms)
        return {
            period.value: rows for period, rows in context.own.high_scores.tables(terms).items()
        }


class StrikeHighScores(OwnerRequest, frozen=True):
    name: str | None
    """One name, or with None all of them."""

    def answer(self, context: Context) -> Answer:
        context.own.high_scores.strike(self.name)
        return GetHighScores().answer(context)
