"""The end of a game: the winner on a podium, and the night's highlights."""

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.moment import Moment
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import chips, confetti, lettering, margins, podiums
from engine.protocol.view import Player

_CONFETTI_SECONDS = 14
_LEFT_TO_RIGHT = (1, 0, 2, 3)
_STEP_SECONDS = 0.3
_AWARD = 150
_SUNK = 30
"""How far the steps go down behind the front of the stage."""


def draw(moment: Moment) -> None:
    area, view = moment.area, moment.view
    if view.winners:
        confetti.burst(moment, moment.entered + 0.3, _CONFETTI_SECONDS, theme.PARTY)
    verdict = FRect(area.topleft, (area.w, 160))
    grown = easing.overshoot(moment.time.motion(moment.entered, 0.5))
    with moment.canvas.group(zoom=grown, about=verdict.center):
        lettering.headline(moment.canvas, view.line, verdict)
    line = FRect(area.x, area.bottom - margins.FOOTER - 78, area.w, 74)
    floor = line.top - 14
    if awards := _awards(moment):
        floor -= _AWARD + 30
    _podium(moment, FRect(area.x, area.y + 165, area.w, floor + _SUNK - area.y - 165))
    margins.floor(moment, floor)
    if awards:
        _award_cards(moment, awards, FRect(area.x, floor + 30, area.w, _AWARD))
    moment.canvas.text(_what_next(moment), line, Style(44))
    margins.footer(moment)


def _what_next(moment: Moment) -> str:
    if moment.view.demo:
        return "Scan the code, and the next game is yours"
    for guest in moment.picture.menu.guests:
        if guest.id == moment.view.host:
            return f"Play again? {guest.name} can start a rematch"
    return "Play again? Press Enter for a rematch"


def _podium(moment: Moment, box: FRect) -> None:
    winners = moment.view.winners

    def merit(player: Player) -> tuple[bool, int]:
        return player.id in winners, player.total

    ranked = sorted(podiums.seated(moment.view), key=lambda entry: merit(entry[1]), reverse=True)
    places = [place for place in _LEFT_TO_RIGHT if place < len(ranked)]
    pitch = min(box.w / max(len(places), 1), 400)
    tallest = min(box.h - 150, 520)
    for column, place in enumerate(places):
        seat, player = ranked[place]
        rank = 1 + sum(merit(other) > merit(player) for _, other in ranked)
        height = easing.between(tallest, 160 + _SUNK, (rank - 1) / 3)
        left = box.centerx + (column - len(places) / 2) * pitch
        step = FRect(left + 8, box.bottom - height, pitch - 16, height)
        start = moment.entered + (len(ranked) - 1 - place) * _STEP_SECONDS
        risen = moment.time.motion(start, 0.45)
        with moment.canvas.group(dy=70 * (1 - easing.overshoot(risen)), opacity=easing.out(risen)):
            total = player.total * easing.out(moment.time.motion(start, 1.2))
            _step(moment, step, seat, player, rank, total)


def _step(moment: Moment, box: FRect, seat: int, player: Player, rank: int, total: float) -> None:
    canvas, colour = moment.canvas, theme.SEAT_COLOURS[seat]
    name = FRect(box.x, box.y - 74, box.w, 68)
    if player.id in moment.view.winners:
        canvas.glow(box, theme.GOLD, 60)
        canvas.icon("crown", (box.centerx, name.top - 38), 84, theme.GOLD)
    canvas.panel(
        box, theme.mix(colour, theme.WHITE, 0.3), colour, theme.mix(colour, theme.PANEL, 0.3)
    )
    style = Style(54, weight="ExtraBold")
    canvas.panel(name, theme.NIGHT, radius=20)  # Keeps the name readable against the confetti.
    name.inflate_ip(-24, 0)
    chips.labelled(canvas, theme.SEAT_SHAPES[seat], player.name, name, style, colour, "centre")
    score = FRect(box.x + 20, box.y + 4, box.w - 40, 84)
    lettering.number(canvas, moment.money(total), score, theme.INK, "centre")
    size = min(box.h - 100 - _SUNK, 150)
    medal = FRect(box.centerx, (score.bottom + box.bottom - _SUNK) / 2 - 4, 0, 0).inflate(
        size, size
    )
    canvas.icon("circle", medal.center, size, theme.INK)
    canvas.text(str(rank), medal, Style(size * 0.66, theme.GOLD if rank == 1 else colour, "Black"))


_Award = tuple[str, str, Colour, str, str]
"""A title; the winner's icon, colour and name; and what they did."""


def _awards(moment: Moment) -> list[_Award]:
    view = moment.view
    awards = [
        (
            highlight.title,
            theme.SEAT_SHAPES[highlight.seat],
            theme.SEAT_COLOURS[highlight.seat],
            view.players[highlight.seat].name,
            highlight.detail,
        )
        for highlight in view.highlights
    ]
    for best in view.audience.best[:1]:
        awards.append(
            ("Audience champion", "crowd", theme.GOLD, best.name, f"{best.points:,} points")
        )
    return awards


def _award_cards(moment: Moment, awards: list[_Award], box: FRect) -> None:
    canvas = moment.canvas
    pitch = min((box.w + 20) / len(awards), 533)
    for index, (title, icon, colour, name, detail) in enumerate(awards):
        card = FRect(box.centerx + (index - len(awards) / 2) * pitch + 10, box.y, pitch - 20, box.h)
        shown = easing.out(moment.time.motion(moment.entered + 1.5 + index * _STEP_SECONDS, 0.4))
        with canvas.group(dy=30 * (1 - shown), opacity=shown):
            canvas.panel(card, theme.PANEL, theme.STAGE, edge=theme.PANEL_EDGE, edge_width=2)
            row = FRect(card.x + 18, card.y + 10, card.w - 36, 40)
            canvas.text(title.upper(), row, Style(30, theme.GOLD))
            chips.labelled(
                canvas, icon, name, row.move(0, 44).inflate(0, 12), Style(42), colour, "centre"
            )
            canvas.text(detail, row.move(0, 89), margins.SMALL)
