"""The scores that a wager is played for."""

from collections import Counter

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.staging import Staging
from display.tv.steady import steady
from display.tv.widgets import leaders, podiums, portraits, race
from display.tv.widgets.race import Runner
from engine.protocol.view import Contest

_ROW, _TALLEST = 78, 128


@steady
def scores(frame: Frame, box: FRect, staged: Staging | None) -> None:
    """What the card in the spotlight brings is counted in only once it has been shown."""
    view, authors, owed = frame.view, staged.card.authors if staged else (), 0.0
    if staged:
        owed = staged.card.points * (1 - easing.smooth(frame.time.motion(staged.paid, 0.9)))
    runners = []
    if view.decided_by == Contest.PODIUMS:
        means = frame.picture.team_means
        members = Counter(guest.seat for guest in frame.picture.guests)
        for seat, player in podiums.seated(view):
            is_theirs = any(author.seat == seat for author in authors)
            mean = means[seat] if seat < len(means) else player.total
            score = mean - (owed / max(members[seat], 1) if is_theirs else 0)
            who, colour = portraits.of_player(seat, player), frame.theme.seats[seat]
            runners.append(Runner(who, score, round(score), colour, is_theirs))
    else:
        for rank in frame.picture.ranking:
            is_theirs = any(author.id == rank.id for author in authors)
            score, colour = rank.points - owed * is_theirs, leaders.colour(frame, rank)
            runners.append(Runner(leaders.named(rank), score, round(score), colour, is_theirs))
    box = box.inflate(0, min(len(runners) * _TALLEST - box.h, 0))
    race.draw(frame, box, runners, max(int(box.h / _ROW), 1), frame.number)
