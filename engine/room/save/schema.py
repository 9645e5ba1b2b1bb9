"""The saved game's format, apart from the classes that the room runs on.

Each class here takes its fields by name from the one that it stores. If an internal field is
renamed, rename it here too, and keep the saved name with `field(name=...)`. A field with a default
can be added freely. Any other change needs a step in `upgrades`.
"""

from msgspec import Struct

from engine.language.text import Text


class Saved(Struct, omit_defaults=True):
    pass


class Settings(Saved):
    rules: str
    rounds: int
    turn_seconds: int
    packs: tuple[str, ...]
    speed: bool
    teams: int
    filter: bool
    locked: bool
    play_along: bool = True
    in_order: bool = False
    hold: bool = False
    title: str = ""
    language: str = "en"
    submissions: bool = False
    approval: bool = True
    categories: tuple[str, ...] = ()


class Options(Saved):
    launched_with: Settings
    settings: Settings
    demo: bool = False
    chose_language: bool = False
    changed_by: str | None = None


class Puzzle(Saved):
    category: str | None
    phrase: str
    language: str = "en"
    clue: str | None = None


class Pack(Saved):
    puzzles: tuple[Puzzle, ...]


class Prize(Saved):
    name: str
    value: int = 0
    key: str | None = None


class Wedge(Saved):
    kind: str
    value: int = 0
    prize: Prize | None = None


class Rules(Saved):
    name: str
    wedges: tuple[Wedge, ...]
    unit: str
    vowel_price: int
    solve_bonus: int
    solve_minimum: int
    banks: str
    bankrupt_takes: str
    order: tuple[str, ...]
    toss_up_values: tuple[int, ...]
    bonus_prizes: tuple[int, ...]
    tie_break: bool
    double_last: bool = False


class Contestant(Saved):
    round_points: int = 0
    total: int = 0
    status: str = "playing"
    free_spins: int = 0
    prizes: tuple[Prize, ...] = ()


class Round(Saved):
    kind: str
    puzzle: Puzzle
    hidden: tuple[int, ...]
    step: str
    turn: int | None = None
    turns: int = 0
    called: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    spin: Wedge | None = None
    barren_turns: int = 0
    locked_out: tuple[int, ...] = ()
    wrong: tuple[str, ...] = ()
    disputed: int | None = None
    finished: bool = False
    solver: int | None = None
    skipped: bool = False
    banked: bool = False
    spins: int = 0
    benched: tuple[int, ...] = ()
    owed: tuple[tuple[int, int], ...] = ()


class Game(Saved):
    """Its rules and its deck are most of its bytes and seldom change, so they are parts apart."""

    contestants: tuple[Contestant, ...]
    round: Round
    seed: int
    draws: int = 0
    stage: int = 0
    puzzle_number: int = 0
    starter: int = 0
    prizes_won: tuple[Prize, ...] = ()
    tie_breaks: int = 0
    tied: tuple[int, ...] = ()
    over: bool = False


class Record(Saved):
    kind: str
    seat: int
    size: int


class UndoPoint(Saved):
    round: Round
    contestants: tuple[Contestant, ...]
    records: tuple[Record, ...]
    mover: str | None


class Turn(Saved):
    puzzle: int
    number: int
    seat: int | None


class Buzz(Saved):
    guest: str


class Table(Saved):
    games: int = 0
    starter: int = -1
    earlier_puzzles: int = 0
    records: tuple[Record, ...] = ()
    prompt: int = 0
    asking: bool = False
    turn: Turn | None = None
    buzz: Buzz | None = None
    spinner: str | None = None
    answerer: str | None = None
    pause: str = "none"
    released: int = 0
    last_spin: int | None = None
    leader: int | None = None


class Guest(Saved):
    number: int
    name: str
    kind: str = "phone"
    client: str | None = None
    direct: bool = True
    level: str = ""
    left: bool = False
    compere: bool = False
    sees_answers: bool = False
    extra_time: bool = False
    seat: int | None = None
    own_seat: int | None = None
    queued_at: int | None = None
    watching: bool = False
    chose_team: bool = False
    late: bool = False
    last_up: int = 0
    news: Text | None = None
    news_number: int = 0


class Roster(Saved):
    up: tuple[str | None, ...] = ()
    teams: int = 0
    team_names: tuple[str, ...] = ("", "", "", "")
    lent: bool = False
    host: str | None = None
    first_host: str | None = None
    arrivals: int = 0
    bots_asked: int = 0


class Claim(Saved):
    player: str
    client: str
    code: str


class Ban(Saved):
    client: str
    name: str


class Access(Saved):
    owners: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    departures: dict[str, str] = {}
    bans: tuple[Ban, ...] = ()


class Pick(Saved):
    letter: str
    spin_number: int
    worth: int
    earned: int | None = None
    called: bool = False


class Solve(Saved):
    worth: int
    hidden: int
    order: int


class Entry(Saved):
    points: int = 0
    before: int = 0
    picks: tuple[Pick, ...] = ()
    tries: int = 0
    guess: str | None = None
    solve: Solve | None = None
    earned: int | None = None


class Ledger(Saved):
    puzzle: int = 0
    author: str | None = None
    unseen: tuple[int, ...] = ()
    called: tuple[str, ...] = ()
    closed_spin: int = 0
    solves: int = 0
    team_means: tuple[float, ...] = ()


class Solver(Saved):
    name: str
    hidden: int


class PuzzleResult(Saved):
    category: str | None
    phrase: str
    clue: str | None = None
    author: str | None = None
    solvers: tuple[Solver, ...] = ()


class Tally(Saved):
    name: str
    wins: int
    points: int


class Results(Saved):
    id: str | None = None
    puzzles: tuple[PuzzleResult, ...] = ()
    games: int = 0
    evening: tuple[Tally, ...] = ()


class Submission(Saved):
    number: int
    puzzle: Puzzle
    author: str
    author_name: str
    allowed: bool


class Library(Saved):
    submissions: tuple[Submission, ...] = ()
    submitted: int = 0
    played_before: int = 0


class Reply(Saved):
    number: int
    rev: int = 0
    player: str | None = None
    error: str | None = None
    message: Text | str = ""
