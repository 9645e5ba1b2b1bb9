"""Each seat's best moments in a game, for the finale."""

from msgspec import Struct

from engine.game.events import Event, Kind

KINDS = (Kind.FOUND, Kind.SOLVED, Kind.BANKRUPT)


class BestMoment(Struct, frozen=True):
    kind: Kind
    seat: int
    size: int


def with_event(records: tuple[BestMoment, ...], event: Event) -> tuple[BestMoment, ...]:
    if event.kind not in KINDS or event.seat is None:
        return records
    new = BestMoment(
        event.kind, event.seat, event.count if event.kind is Kind.SOLVED else event.amount
    )
    old = next((r for r in records if (r.kind, r.seat) == (new.kind, new.seat)), None)
    if new.size <= (old.size if old else 0):
        return records
    return (*(record for record in records if record is not old), new)
