"""A game's best moments, for the finale."""

from msgspec import Struct

from engine.game.events import Event, Kind

KINDS = (Kind.FOUND, Kind.SOLVED, Kind.BANKRUPT)


class Record(Struct, frozen=True):
    kind: Kind
    seat: int
    size: int


def with_event(records: tuple[Record, ...], event: Event) -> tuple[Record, ...]:
    size = event.count if event.kind is Kind.SOLVED else event.amount
    best = max((record.size for record in records if record.kind is event.kind), default=0)
    if event.kind not in KINDS or event.seat is None or size <= best:
        return records
    others = (record for record in records if record.kind is not event.kind)
    return (*others, Record(event.kind, event.seat, size))
