"""Every scene of the TV, taken from real games, for renders, tests and benchmarks."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from typing import Any

from msgspec import structs
from PIL import Image, ImageOps

from display.tv.backend import HighScore, Period, Reach, Record, Signage
from display.tv.scenes.overlays import Remote
from engine.game.events import Kind
from engine.game.state import StepName
from engine.game.who import Who
from engine.protocol.private import REACTIONS
from engine.protocol.view import Phase
from engine.rules.sets import RULE_SETS
from engine.rules.traits import RoundStyle
from engine.rules.wedge import BANKRUPT, FREE_SPIN, LOSE_TURN, Prize, points, prize_wedge
from engine.words.puzzle import Puzzle, make_puzzle
from scripts.party_shots import crowded_party_shots, party_shots
from scripts.shots import (
    KEYBOARD,
    LONGEST_CATEGORY,
    LONGEST_CLUE,
    NAMES,
    PUZZLES,
    SIGNAGE,
    WIDEST_NAMES,
    Named,
    Party,
    Reel,
    Shot,
    Wanted,
    during,
    find,
    guest_names,
)
from scripts.story_shots import story_shots
from tests.support.rehearsal import Rehearsal

__all__ = ["NAMES", "SIGNAGE", "WIDEST_NAMES", "Shot", "shots"]

_PUBLIC_URL = (
    "https://oklahoma-wondering-younger-commonwealth.trycloudflare.com/KWRT?key=k7m2pq9xab"
)
_TITLE = "Farah and Gus are getting married!"
_DROPPED = replace(SIGNAGE, join_url=SIGNAGE.join_url + "?key=k7m2pq9xab", reach=Reach.DROPPED)


def _step(style: str, step: str) -> Wanted:
    return lambda p: (p.view.style, p.view.step) == (style, step)


_WHEN: dict[str, tuple[Wanted, float]] = {
    "title": (lambda p: during(Kind.ROUND_OPENED)(p) and p.view.last_round, 0.3),
    "filling": (during(Kind.ROUND_OPENED), 0.7),
    "board": (
        lambda p: _step(RoundStyle.TURNS, StepName.CHOOSE)(p) and len(p.view.missed) > 1,
        0.9,
    ),
    "spin-fast": (during(Kind.SPUN), 0.2),
    "spin-slow": (lambda p: during(Kind.SPUN)(p) and len(p.view.called) > 4, 0.62),
    "spin-close": (lambda p: during(Kind.SPUN)(p) and len(p.view.called) > 4, 0.9),
    "spin": (_step(RoundStyle.TURNS, StepName.CONSONANT), 0.5),
    "reveal": (during(Kind.CALLED, 3), 0.56),
    "found": (lambda p: p.beat and during(Kind.FOUND, 2)(p) and p.beat.event.amount, 0.6),
    "missed": (during(Kind.MISSED), 0.6),
    "bankrupt": (during(Kind.BANKRUPT), 0.5),
    "lose-turn": (during(Kind.LOSE_TURN), 0.6),
    "prize": (during(Kind.PRIZE_TAKEN), 0.6),
    "free-spin": (_step(RoundStyle.TURNS, StepName.FREE_SPIN), 0.5),
    "wrong": (during(Kind.WRONG), 0.6),
    "solved": (during(Kind.SOLVED), 0.36),
    "standings": (lambda p: during(Kind.STANDINGS)(p) and not p.new_leader, 0.9),
    "new-leader": (lambda p: p.new_leader is not None, 0.9),
    "toss-up": (_step(RoundStyle.BUZZ, StepName.BUZZ), 0.5),
    "buzzed": (during(Kind.BUZZED), 0.9),
    "speed": (_step(RoundStyle.SPEED, StepName.LETTER), 0.5),
    "bonus": (_step(RoundStyle.BONUS, StepName.VOWEL), 0.5),
    "envelope": (during(Kind.ENVELOPE), 0.8),
    "bonus-prize": (lambda p: during(Kind.BONUS_WON)(p) or during(Kind.BONUS_LOST)(p), 0.9),
    "finale": (lambda p: p.view.phase == Phase.OVER, 1.1),
}
_ALL_PLAY: dict[str, tuple[Wanted, float]] = {
    "pick": (_step(RoundStyle.ALL_PLAY, StepName.PICK), 0.5),
    "votes": (during(Kind.VOTED), 0.8),
    "revealed": (during(Kind.REVEALED), 0.7),
    "standings": (during(Kind.STANDINGS), 0.9),
    "finale": _WHEN["finale"],
}


def _party(
    language: str, names: Iterable[str], rules: Any = "classic", seed: int = 0, **more: Any
) -> Party:
    puzzles: list[Puzzle] = more.pop("puzzles", PUZZLES)
    return Party(
        Rehearsal(puzzles, rules, seed=seed, language=language, phones=False, **more),
        [*names],
        seed,
    )


def _podium_games(language: str) -> Named:
    @cache
    def game(seed: int) -> Reel:
        return _party(language, NAMES, "show" if seed else "classic", seed, rounds=3).play()

    for name, when in _WHEN.items():
        # The games of the first two seeds happen to reach every scene between them.
        yield name, find(map(game, (0, *range(3, 20))), *when)


def _all_play(language: str, guests: int, teams: int = 0) -> Named:
    prefix = "all-teams" if teams else f"all-{guests}"
    party = _party(language, guest_names(guests), "everyone", rounds=2)
    if teams:
        party.room.operate("settings", teams=teams)
    yield f"{prefix}-lobby", party.shot()
    reel = party.play()
    for name, when in _ALL_PLAY.items():
        yield f"{prefix}-{name}", find([reel], *when)
    if prefix == "all-30":
        yield "last-chance", find([reel], during(Kind.LAST_CHANCE), 0.5)


@cache
def _with_photo(width: int, height: int) -> Signage:
    photo = BytesIO()
    fractal = Image.effect_mandelbrot((width, height), (-2.2, -1, 0.8, 1), 30)
    ImageOps.colorize(fractal, "teal", "white", "orange", midpoint=60).save(photo, "PNG")
    return replace(SIGNAGE, picture=photo.getvalue())


def _event(language: str) -> Named:
    """A party with a title and a picture, in its second game."""
    signage = _with_photo(480, 320)
    party = _party(language, NAMES[:5], "knockout", title=_TITLE)
    yield "event-lobby", replace(party.shot(), signage=signage)
    party.play()
    reel = party.play()
    yield "qualified", find([reel], during(Kind.QUALIFIED), 0.9)
    yield "doubled", find([reel], lambda p: during(Kind.ROUND_OPENED)(p) and p.view.doubled, 0.3)
    yield "event-finale", replace(find([reel], *_WHEN["finale"]), signage=signage)


def _arrival(party: Party) -> Shot:
    party.wait(2)
    party.room.join(f"{NAMES[-1]} {NAMES[0]}")
    party.wait(0)
    return Shot(party.reel[-2:], 0.3)


def _lobbies(language: str) -> Named:
    party = partial(_party, language)
    empty = party(()).shot()
    yield "lobby", party(NAMES[:3]).shot()
    yield "lobby-empty", empty
    unvisited = replace(_with_photo(480, 320), nobody_came=True)
    yield "lobby-help", replace(empty, signage=unvisited)
    yield "lobby-help-guest", replace(party(NAMES[:1]).shot(), signage=unvisited)
    yield "lobby-one", party(NAMES[:1]).shot()
    eight = party(NAMES[:8], "knockout").shot()
    yield "lobby-eight", eight
    public = replace(SIGNAGE, join_url=_PUBLIC_URL, reach=Reach.PUBLIC)
    yield "lobby-public", replace(eight, signage=public)
    yield "lobby-connecting", replace(eight, signage=replace(SIGNAGE, reach=Reach.CONNECTING))
    yield "lobby-dropped", replace(eight, signage=_DROPPED)
    thirty = party(guest_names(30), "everyone", title=_TITLE)
    yield "lobby-portrait", replace(thirty.shot(), signage=_with_photo(320, 480))
    yield "lobby-arrival", _arrival(thirty)
    yield "lobby-offline", replace(empty, signage=replace(SIGNAGE, has_network=False))
    long_url = "http://[2001:db8:1234:5678:9abc:def0:1234:5678]:8484/KWRT"
    yield "lobby-ipv6", replace(empty, signage=replace(SIGNAGE, join_url=long_url))
    teams = party(NAMES, "show")
    teams.room.operate("settings", teams=3)
    yield "lobby-teams", teams.shot()
    yield "lobby-widest", party(WIDEST_NAMES).shot()
    teams.room.operate("invite_owner")
    yield "inviting", teams.shot()


def _interruptions(language: str) -> Named:
    party = _party(language, NAMES)
    party.room.operate("settings", teams=2)
    party.room.operate("start")
    party.room.settle()
    teams = party.shot()
    yield "teams", teams
    yield "large-code", replace(teams, remote=Remote(large_code=True))
    yield "volume", replace(teams, remote=Remote(volume_set_at=party.room.now + 1, volume=0.6))
    yield "quit", replace(teams, remote=Remote(quit_asked_at=party.room.now))
    for client, reaction in zip(party.clients, REACTIONS * 2, strict=False):
        party.room.send(client, "react", reaction=reaction)
        party.wait(0.2)
    party.room.operate("skip_turn")
    warning = "The game cannot be saved: the disk is full"
    yield "reactions", replace(party.shot(0.2), signage=replace(SIGNAGE, warning=warning))
    party.room.operate("pause")
    yield "paused", (paused := party.shot())
    yield "dropped", replace(paused, signage=_DROPPED)
    demo = _party(language, (), demo=True)
    demo.room.advance(15)
    yield "demo", demo.shot()
    word = make_puzzle("OTTER", "Animals", clue="It holds hands while it sleeps")
    party = _party(language, NAMES[:3], puzzles=[word], rounds=1, hold=True)
    party.room.operate("start")
    party.room.settle()
    party.room.connection(party.room.client_up, False)
    party.room.advance(5)
    yield "asleep", party.shot()
    party.room.connection(party.room.client_up, True)
    party.play()
    yield "held", party.shot().with_view(author="Hana", answers_seen=True)


def _odd_endings(language: str) -> Named:
    """Games in which everyone solves the puzzle at once, or nobody does."""
    for name, guests, solvers in (("tie", 5, 2), ("wide-tie", 30, 24), ("no-score", 5, 0)):
        party = _party(language, guest_names(guests), "everyone", rounds=1)
        party.room.operate("start")
        party.room.settle()
        for client in party.clients[:solvers]:
            party.room.send(client, "guess", text=party.room.phrase)
        for _ in range(100):
            party.room.operate("resume")  # A room in which nobody picks pauses itself.
            party.room.advance(10 * (party.room.view.phase == Phase.PLAYING))
        yield f"finale-{name}", party.shot(4)


def _unfamiliar(found: dict[str, Shot]) -> Named:
    """A round and a step that the TV knows nothing of. Its words are borrowed from All Play."""
    for name, base in (("unknown", "all-30-pick"), ("unknown-teams", "all-teams-pick")):
        view = found[base].picture.view
        shot = found[base].with_view(
            style="new",
            round_kind="new",
            step="write",
            who=Who.EVERYONE,
            actions=("write",),
            moves=(),
            called=(),
            spin=None,
        )
        yield name, shot.with_view(picking=False, guessing=False, instruction=view.lesson)
    yield "unknown-no-board", shot.with_view(tiles=(), picking=False)


def _extremes(language: str) -> Named:
    """The widest names, the largest scores, the longest phrases, and the oddest disks."""
    english = "WHENEVER YOU FIND YOURSELF WONDERING WHETHER THE WASHING-UP WILL WAIT, " * 2
    polish = "ZAŻÓŁĆ GĘŚLĄ JAŹŃ W SZCZEBRZESZYNIE, GDZIE CHRZĄSZCZ BRZMI W TRZCINIE"
    prizes = [prize_wedge(Prize(name)) for name in ("Skip the dishes all week", "A pony")]
    many = (*(points(1000 * n) for n in range(1, 32)), *prizes, BANKRUPT, LOSE_TURN, FREE_SPIN)
    few = (points(25_000), prizes[0], points(50), BANKRUPT)
    for name, puzzle, wedges, reserved in (
        ("widest", make_puzzle(english[:115], LONGEST_CATEGORY, clue=LONGEST_CLUE), many, 0),
        ("polish", make_puzzle(polish, "Łamańce", "pl"), few, KEYBOARD),
    ):
        rules = structs.replace(RULE_SETS["cutthroat"], wedges=wedges, banks="everyone")
        rules = rules.with_rounds(2)
        pack = [puzzle, replace(puzzle, phrase=puzzle.phrase + "!")]
        reel = _party(language, WIDEST_NAMES, rules, puzzles=pack).play()
        for when in ("title", "spin-close", "spin", "solved", "standings", "finale"):
            yield f"{name}-{when}", replace(find([reel], *_WHEN[when]), reserved=reserved)


def _kiosk(language: str) -> Named:
    party = _party(language, (), "everyone", kiosk=True, rounds=1)
    party.room.advance(16)
    attract = Shot(party.shot().reel[-1:], 2)
    yield "kiosk-how-to-play", attract
    yield "kiosk-offline", replace(attract, signage=replace(SIGNAGE, has_network=False))
    yield "kiosk-demo", replace(attract, seconds=15, then=(17,))
    scores = replace(attract, seconds=60, then=(62,))
    yield "kiosk-no-scores", scores
    for name, names in (("scores", NAMES), ("widest-scores", WIDEST_NAMES)):
        table = tuple(HighScore(each, 21_350 - 1850 * at) for at, each in enumerate(names))
        signage = replace(SIGNAGE, high_scores=dict.fromkeys(Period, table))
        yield f"kiosk-{name}", replace(scores, signage=signage)
    party.clients = [party.room.join(name) for name in NAMES[:5]]
    yield "kiosk-countdown", party.shot()
    reel = party.play()
    for name, when in _ALL_PLAY.items():
        if name != "standings":
            yield f"kiosk-{name}", find([reel], *when)
    record = replace(SIGNAGE, record=Record(Period.WEEK, HighScore(NAMES[2], 21_350)))
    finale = find([reel], *_ALL_PLAY["finale"])
    yield "kiosk-record", replace(finale, signage=record, seconds=4.5, then=(6,))
    party.room.advance(200)
    party.clients = [party.room.join(name) for name in WIDEST_NAMES]
    yield "kiosk-widest-countdown", party.shot()
    reel = party.play()
    yield "kiosk-widest-pick", find([reel], *_ALL_PLAY["pick"])
    yield "kiosk-widest-finale", find([reel], *_ALL_PLAY["finale"])


def shots(language: str = "en") -> dict[str, Shot]:
    return _shots(language)


@cache
def _shots(language: str) -> dict[str, Shot]:
    groups: tuple[Callable[[str], Named], ...]
    groups = (_lobbies, _podium_games, _event, _interruptions, _odd_endings, _extremes, _kiosk)
    groups = (*groups, story_shots, party_shots)
    found = {name: shot for group in groups for name, shot in group(language)}
    for guests, teams in ((1, 0), (5, 0), (30, 0), (30, 4)):
        found |= _all_play(language, guests, teams)
    return found | dict(_unfamiliar(found))


def crowded_shots(language: str = "en") -> dict[str, Shot]:
    """Apart from the rest, since 300 guests take a while to play."""
    found = dict(_all_play(language, 300))
    found |= crowded_party_shots(language)
    party = _party(language, guest_names(300), "everyone", title=_TITLE)
    found["event-300-lobby"] = replace(party.shot(), signage=_with_photo(480, 320))
    party = _party(language, guest_names(299), "everyone")
    found["arrival-300"] = _arrival(party)
    party.room.operate("settings", teams=4)
    return found | {"teams-300-lobby": party.shot()}
