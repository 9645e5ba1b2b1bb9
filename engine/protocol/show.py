"""What the TV shows that the state does not hold, for pages that stand in for the TV.

Like the state, this is an allow-list, and holds nothing that the TV has yet to show. Each part is
filled only while it is on the TV. `docs/protocol.md` describes each field.
"""

from msgspec import Struct


class ShownBeat(Struct, frozen=True, omit_defaults=True):
    number: int
    kind: str
    wedge: int | None = None
    """Where the disk has stopped, as an index into it."""
    amount: int = 0
    """What a Bankrupt cost, or what the envelope held."""


class ShownWedge(Struct, frozen=True, omit_defaults=True):
    label: str
    colours: tuple[str, ...] = ()
    """The names of its paint and its ink, unless it is a plain value."""


class ShownGuest(Struct, frozen=True, omit_defaults=True):
    """Or a team, which has no face."""

    name: str
    face: int | None = None
    seat: int | None = None
    score: int = 0
    before: int = 0
    """The score when this puzzle began."""


class ShownVote(Struct, frozen=True, omit_defaults=True):
    letter: str
    count: int
    chosen: bool = False


class ShownReaction(Struct, frozen=True):
    number: int
    kind: str


class FarCard(Struct, frozen=True, omit_defaults=True):
    id: str
    text: str
    kind: str
    caption: str = ""
    authors: tuple[ShownGuest, ...] = ()
    voters: tuple[ShownGuest, ...] = ()
    votes: int = 0
    hearts: int = 0
    points: int = 0
    reward: int = 0
    about: ShownGuest | None = None


class ShownTally(Struct, frozen=True):
    name: str
    face: int | None
    score: int
    """Games won."""
    points: int = 0
    place: int = 0


class ShownAward(Struct, frozen=True):
    who: ShownGuest
    title: str
    detail: str


class Show(Struct, frozen=True):
    beat: ShownBeat | None = None
    disk: tuple[ShownWedge, ...] = ()
    votes: tuple[ShownVote, ...] = ()
    solvers: tuple[str, ...] = ()
    solver_count: int = 0
    ranking: tuple[ShownGuest, ...] = ()
    new_leader: bool = False
    guests: tuple[ShownGuest, ...] = ()
    guest_count: int = 0
    winners: tuple[ShownGuest, ...] = ()
    evening: tuple[ShownTally, ...] = ()
    awards: tuple[ShownAward, ...] = ()
    quip: str = ""
    reactions: tuple[ShownReaction, ...] = ()
    cards: tuple[FarCard, ...] = ()
    spotlight: str | None = None
