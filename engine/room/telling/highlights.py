"""A game's best moments, for the finale."""

from dataclasses import dataclass

from engine.game.events import Event, Kind
from engine.protocol.view import Highlight
from engine.rules.money import money


@dataclass(frozen=True)
class Record:
    kind: str
    seat: int
    size: int


_TITLES = {
    Kind.FOUND.value: "Biggest spin",
    Kind.SOLVED.value: "Boldest solve",
    Kind.BANKRUPT.value: "Hardest fall",
}


def with_event(records: tuple[Record, ...], event: Event) -> tuple[Record, ...]:
    size = event.count if event.kind == Kind.SOLVED else event.amount
    best = max((record.size for record in records if record.kind == event.kind), default=0)
    if event.kind not in _TITLES or event.seat is None or size <= best:
        return records
    others = (record for record in records if record.kind != event.kind)
    return (*others, Record(event.kind.value, event.seat, size))


def highlights(records: tuple[Record, ...], unit: str) -> tuple[Highlight, ...]:
    return tuple(
        Highlight(title, record.seat, _detail(record, unit))
        for kind, title in _TITLES.items()
        for record in records
        if record.kind == kind
    )


def _detail(record: Record, unit: str) -> str:
    if record.kind == Kind.SOLVED:
        return f"{record.size} {'letter' if record.size == 1 else 'letters'} hidden"
    return money(record.size, unit) + (" lost" if record.kind == Kind.BANKRUPT else " earned")
