"""The sentences that both the live screen and the plain lines use."""

from collections.abc import Iterable, Iterator

from controller.menu.moves import choices_of, may_guess, may_pick, may_race, present_pick, takes
from controller.terminal.grammar import FOR_GUESTS, FOR_THE_HOST, MOVES, VERBS, Verb, verbs
from controller.terminal.snapshot import Snapshot
from engine.game.events import Kind
from engine.game.state import Status
from engine.game.who import Who
from engine.protocol.offer import InputKind, Offer, Place
from engine.protocol.private import Role
from engine.protocol.view import Contest, Device, Phase, Player, Score
from engine.rules.traits import RoundStyle

_BADGES: dict[Device | Status, str] = {
    Device.BOT: "terminal.badge.bot",
    Device.KEYBOARD: "terminal.badge.keyboard",
    Status.AWAY: "terminal.badge.away",
    Status.WAITING: "terminal.badge.waiting",
    Status.VACANT: "terminal.badge.vacant",
}


_FOR_EVERYONE = (RoundStyle.ALL_PLAY, RoundStyle.BLUFF, RoundStyle.RACE)
"""In any other round, points from playing along would be taken for the podium's."""


def help_lines(now: Snapshot) -> list[str]:
    say = now.words.say
    return [
        *filter(None, [" · ".join(now.you.help)]),
        say("terminal.help.moves", commands=_usages(MOVES, now)),
        say("terminal.help.anyone", commands=_usages(FOR_GUESTS, now)),
        say("terminal.help.host", commands=_usages(FOR_THE_HOST, now)),
        say("terminal.help.here"),
    ]


def guest_lines(now: Snapshot) -> list[str]:
    """The host is told of every guest; the others, of the seats."""
    say, guests = now.words.say, now.menu.guests or now.view.players
    names = (g.name if g.connected else say("terminal.guest_away", name=g.name) for g in guests)
    return [say("terminal.guests", names=", ".join(names), audience=now.view.audience.count)]


def advice(now: Snapshot, *, live: bool = False) -> str:
    """What this guest can usefully type now. Only a live screen has shortcuts to tell of."""
    view, say = now.view, now.words.say
    if now.you.role is Role.NONE:
        return say("terminal.advice.join") if now.you.may_join else ""
    if now.moves and "pick" not in now.moves:
        return _move_advice(now, live)
    if not view.paused and may_race(view, now.you):
        worth = view.solution_pays and say("terminal.advice.worth", points=view.solution_pays)
        usage = (worth or "") if live else VERBS["guess"].usage(now.words)
        tries = say("terminal.advice.tries", count=now.you.tries)
        return " · ".join(filter(None, (view.instruction, usage, tries)))
    if not view.paused and (along := playing_along(now, live=live)):
        return along
    prominent = [*now.menu.placed(Place.MAIN), *now.menu.placed(Place.SIDE)]
    if typed := _ways_to_send(prominent, now):
        return say("terminal.advice.offers", commands=typed)
    return say("terminal.advice.paused") if view.paused and not now.menu.questions() else ""


def playing_along(now: Snapshot, *, live: bool) -> str:
    view, you, say = now.view, now.you, now.words.say
    ways = []
    if may_pick(view, you):
        ways.append(say("terminal.along.letter") if live else VERBS["pick"].usage(now.words))
    if may_guess(view, you):
        usage = VERBS["guess"].usage(now.words)
        ways.append(say("terminal.along.guess", usage=usage, count=you.tries))
    if now.menu.of_type("suggest") and _team_is_up(now):
        ways.append(VERBS["suggest"].usage(now.words))
    return say("terminal.advice.along", commands=", ".join(ways)) if ways else ""


def private_lines(now: Snapshot) -> Iterator[str]:
    """What only this guest has been told."""
    you, say = now.you, now.words.say
    yield from filter(None, [you.status, you.note])
    for suggestion in you.suggestions:
        yield say("terminal.suggestion", name=suggestion.name, text=suggestion.text)
    if now.view.phase is Phase.PLAYING and you.role is not Role.NONE:
        lines = (_solution, _latest_pick, _answer, _gain, _place, _warning)
        yield from filter(None, (line(now) for line in lines))
    elif _ends_on_the_leaderboard(now):
        yield from filter(None, [_place(now)])
    if award := you.award:
        yield say("terminal.award", title=award.title, detail=award.detail)
    if evening := you.evening:
        yield say("terminal.evening", place=evening.place, all=evening.of, points=evening.points)


def choice_lines(now: Snapshot) -> Iterator[str]:
    """What a vote is among."""
    for move in now.moves.values():
        if move.input and move.input.kind is InputKind.CHOICE:
            for number, choice in enumerate(choices_of(move.input, now.you), 1):
                yield f"{number}. {choice.label}" + (f" ({choice.note})" if choice.note else "")


def lesson(now: Snapshot) -> str:
    """How the round is played, while it is being announced."""
    event = now.view.event
    return now.view.lesson if event and event.kind == Kind.ROUND_OPENED else ""


def shows_podiums(now: Snapshot) -> bool:
    """A finale shows only the score that decided it."""
    view = now.view
    return view.decided_by is Contest.PODIUMS if view.phase is Phase.OVER else view.podiums


def question_lines(now: Snapshot) -> Iterator[str]:
    for question, answers in now.menu.questions().items():
        commands = _ways_to_send(answers, now)
        yield now.words.say("terminal.question", question=question, commands=commands)
    if strike := now.menu.of_type("strike"):
        yield f"{strike.label}: {VERBS['strike'].usage(now.words)}"


def badges(now: Snapshot, player: Player) -> list[str]:
    """Whatever is special about a seat."""
    say = now.words.say
    marks = [say(_BADGES[mark]) for mark in (player.kind, player.status) if mark in _BADGES]
    if player.up and now.view.phase is Phase.PLAYING:
        marks.insert(0, say("terminal.badge.up", name=player.up))
    if player.status is Status.PLAYING and not player.connected:
        marks.append(say("terminal.badge.offline"))
    if player.locked_out:
        marks.append(say("terminal.badge.locked_out"))
    if player.free_spins:
        marks.append(say("terminal.badge.free_spins", count=player.free_spins))
    return [*marks, *player.prizes]


def leaders(now: Snapshot) -> str:
    best = now.view.leaderboard.best
    return now.words.say("terminal.leaders", scores=_scores(best, now)) if best else ""


def crowd(now: Snapshot) -> str:
    view, say = now.view, now.words.say
    parts = []
    if shows_podiums(now) and view.audience.count:
        parts.append(say("terminal.crowd.audience", count=view.audience.count))
    if view.phase is not Phase.PLAYING:
        return "".join(parts)
    if view.picking:
        parts.append(say("terminal.crowd.picked", count=view.crowd.picked, all=view.crowd.playing))
    elif view.who is Who.EVERYONE and view.moves and view.timer:
        parts.append(
            say("terminal.crowd.answered", count=view.crowd.picked, all=view.crowd.playing)
        )
    if view.crowd.solved and "_" in view.board:
        parts.append(say("terminal.crowd.solved", count=view.crowd.solved))
    elif view.audience.locked_in and view.podiums and view.style != RoundStyle.ALL_PLAY:
        parts.append(say("terminal.crowd.locked_in", count=view.audience.locked_in))
    return " · ".join(parts)


def result_lines(now: Snapshot) -> Iterator[str]:
    view = now.view
    yield from filter(None, [now.show.quip])
    if not shows_podiums(now):
        yield from filter(None, [leaders(now)])
    elif now.you.seat is None:
        yield from filter(None, [view.leaderboard.champion])
    for award in now.show.awards:
        yield f"{award.title}: {award.who.name}, {award.detail}"


def _move_advice(now: Snapshot, live: bool) -> str:
    view, say, known = now.view, now.words.say, verbs(now)
    if live and view.who is Who.BUZZ:
        return say("terminal.advice.buzz")
    if live and takes(now.sole_move) is InputKind.SOLUTION and "pass" in now.moves:
        return say("terminal.advice.retries" if view.retries else "terminal.advice.solve")
    if live and takes(now.sole_move) is InputKind.CHOICE and len(now.moves) == 1:
        return say("terminal.advice.number")
    advice = say("terminal.advice.move", commands=_usages(map(known.__getitem__, now.moves), now))
    is_new = not now.moves.keys() <= VERBS.keys()
    explains = is_new or (live and takes(now.sole_move) is InputKind.LETTER)
    return f"{view.instruction} · {advice}" if explains and view.instruction else advice


def _ends_on_the_leaderboard(now: Snapshot) -> bool:
    has_podium = shows_podiums(now) and now.you.seat is not None
    return now.view.phase is Phase.OVER and now.you.role is not Role.NONE and not has_podium


def _team_is_up(now: Snapshot) -> bool:
    seats = [seat for seat, player in enumerate(now.view.players) if player.id == now.view.turn]
    return now.you.seat in seats


def _solution(now: Snapshot) -> str:
    you, say = now.you, now.words.say
    if you.solved and not you.earned:
        return say("terminal.guess.solved")
    if you.earned or (you.earned == 0 and you.guess and not you.wrong):
        key = "terminal.guess.right" if you.solved else "terminal.guess.earned"
        return say(key, earned=you.earned, points=you.points)
    if you.guess:
        return say("terminal.guess.wrong" if you.wrong else "terminal.guess.kept", text=you.guess)
    return ""


def _gain(now: Snapshot) -> str:
    gained = now.you.gained
    if not gained or "_" in now.view.board or now.view.style not in _FOR_EVERYONE:
        return ""
    return now.words.say(
        "terminal.gained" if gained > 0 else "terminal.lost_points", points=abs(gained)
    )


def _warning(now: Snapshot) -> str:
    """That a wrong answer may be shown."""
    guess = now.menu.of_type("guess")
    return guess.note if guess else ""


def _answer(now: Snapshot) -> str:
    you = now.you
    if not you.answer or now.view.picking:
        return ""
    text = next((option.text for option in you.choices if option.id == you.answer), you.answer)
    return now.words.say("terminal.answer", text=text)


def _latest_pick(now: Snapshot) -> str:
    """With the one before, which may have been paid only now."""
    say, sentences = now.words.say, []
    for pick in now.you.picks[-2:]:
        if pick.earned is not None:
            sentences.append(say("terminal.pick.earned", letter=pick.letter, earned=pick.earned))
        elif now.view.picking and pick == present_pick(now.view, now.you):
            sentences.append(say("terminal.pick.made", letter=pick.letter))
        else:
            sentences.append(say("terminal.pick.waiting", letter=pick.letter))
    return " ".join(sentences)


def _place(now: Snapshot) -> str:
    points, leaderboard, say = now.you.points, now.view.leaderboard, now.words.say
    if not leaderboard.steps:
        return ""
    place, behind = leaderboard.standing(points)
    if not behind:
        return say("terminal.place.first", points=points)
    ahead, _ = leaderboard.standing(points + behind)
    return say("terminal.place", place=place, points=points, behind=behind, ahead=ahead)


def _ways_to_send(offers: Iterable[Offer], now: Snapshot) -> tuple[str, ...]:
    """The offers' own verbs, where they have any, and the menu, which has them all."""
    if not (offers := list(offers)):
        return ()
    usages = (VERBS[offer.type].usage(now.words) for offer in offers if offer.type in VERBS)
    return (*dict.fromkeys(usages), "menu")


def _scores(scores: Iterable[Score], now: Snapshot) -> str:
    return ", ".join(f"{score.name} {now.words.number(score.points)}" for score in scores)


def _usages(verbs: Iterable[Verb], now: Snapshot) -> str:
    return ", ".join(verb.usage(now.words) for verb in verbs)
