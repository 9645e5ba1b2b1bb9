"""The end of a game: the winner on a podium, and the night's highlights."""

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.frame import Frame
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


def draw(frame: Frame) -> None:
    area, view = frame.area, frame.view
    if view.winners:
        confetti.burst(frame, frame.entered + 0.3, _CONFETTI_SECONDS, theme.PARTY)
    verdict = FRect(area.topleft, (area.w, 160))
    grown = easing.overshoot(frame.time.motion(frame.entered, 0.5))
    with frame.canvas.group(zoom=grown, about=verdict.center):
        lettering.headline(frame.canvas, view.line, verdict)
    line = FRect(area.x, area.bottom - margins.FOOTER - 78, area.w, 74)
    floor = line.top - 14
    if awards := _awards(frame):
        floor -= _AWARD + 30
    _podium(frame, FRect(area.x, area.y + 165, area.w, floor + _SUNK - area.y - 165))
    margins.floor(frame, floor)
    if awards:
        _award_cards(frame, awards, FRect(area.x, floor + 30, area.w, _AWARD))
    frame.canvas.text(_what_next(frame), line, Style(44))
    margins.footer(frame)


def _what_next(frame: Frame) -> str:
    if frame.view.demo:
        return "Scan the code, and the next game is yours"
    for guest in frame.picture.menu.guests:
        if guest.id == frame.view.host:
            return f"Play again? {guest.name} can start a rematch"
    return "Play again? Press Enter for a rematch"


def _podium(frame: Frame, box: FRect) -> None:
    winners = frame.view.winners

    def merit(player: Player) -> tuple[bool, int]:
        return player.id in winners, player.total

    ranked = sorted(podiums.seated(frame.view), key=lambda entry: merit(entry[1]), reverse=True)
    places = [place for place in _LEFT_TO_RIGHT if place < len(ranked)]
    pitch = min(box.w / max(len(places), 1), 400)
    tallest = min(box.h - 150, 520)
    for column, place in enumerate(places):
        seat, player = ranked[place]
        rank = 1 + sum(merit(other) > merit(player) for _, other in ranked)
        height = easing.between(tallest, 160 + _SUNK, (rank - 1) / 3)
        left = box.centerx + (column - len(places) / 2) * pitch
        step = FRect(left + 8, box.bottom - height, pitch - 16, height)
        start = frame.entered + (len(ranked) - 1 - place) * _STEP_SECONDS
        risen = frame.time.motion(start, 0.45)
        with frame.canvas.group(dy=70 * (1 - easing.overshoot(risen)), opacity=easing.out(risen)):
            total = player.total * easing.out(frame.time.motion(start, 1.2))
            _step(frame, step, seat, player, rank, total)


def _step(frame: Frame, box: FRect, seat: int, player: Player, rank: int, total: float) -> None:
    canvas, colour = frame.canvas, theme.SEAT_COLOURS[seat]
    name = FRect(box.x, box.y - 74, box.w, 68)
    if player.id in frame.view.winners:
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
    lettering.number(canvas, frame.money(total), score, theme.INK, "centre")
    size = min(box.h - 100 - _SUNK, 150)
    medal = FRect(box.centerx, (score.bottom + box.bottom - _SUNK) / 2 - 4, 0, 0).inflate(
        size, size
    )
    canvas.icon("circle", medal.center, size, theme.INK)
    canvas.text(str(rank), medal, Style(size * 0.66, theme.GOLD if rank == 1 else colour, "Black"))


_Award = tuple[str, str, Colour, str, str]
"""A title; the winner's icon, colour and name; and what they did."""


def _awards(frame: Frame) -> list[_Award]:
    view = frame.view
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


def _award_cards(frame: Frame, awards: list[_Award], box: FRect) -> None:
    canvas = frame.canvas
    pitch = min((box.w + 20) / len(awards), 533)
    for index, (title, icon, colour, name, detail) in enumerate(awards):
        card = FRect(box.centerx + (index - len(awards) / 2) * pitch + 10, box.y, pitch - 20, box.h)
        shown = easing.out(frame.time.motion(frame.entered + 1.5 + index * _STEP_SECONDS, 0.4))
        with canvas.group(dy=30 * (1 - shown), opacity=shown):
            canvas.panel(card, theme.PANEL, theme.STAGE, edge=theme.PANEL_EDGE, edge_width=2)
            row = FRect(card.x + 18, card.y + 10, card.w - 36, 40)
            canvas.text(title.upper(), row, Style(30, theme.GOLD))
            chips.labelled(
                canvas, icon, name, row.move(0, 44).inflate(0, 12), Style(42), colour, "centre"
            )
            canvas.text(detail, row.move(0, 89), margins.SMALL)
