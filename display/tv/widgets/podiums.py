"""Each contestant's podium: name, points, total, and whatever they hold."""

from pygame import FRect

from assets.theme import WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import chips, lettering, portraits
from display.tv.widgets.chips import Chip
from engine.game.events import Kind
from engine.game.state import Status
from engine.game.who import Who
from engine.protocol.view import Player, View
from engine.rules.traits import RoundStyle

_WIDEST, _GAP, _PAD = 480, 20, 18
_COUNT_SECONDS = 0.8
_WITH_ROUND_POINTS = (RoundStyle.TURNS, RoundStyle.SPEED)
"""In these a round's points can still be lost, so a podium shows them apart from its total."""


def seated(view: View) -> list[tuple[int, Player]]:
    return [
        (seat, player) for seat, player in enumerate(view.players) if player.status != Status.VACANT
    ]


def draw(frame: Frame, box: FRect) -> None:
    players = seated(frame.view)
    pitch = min((box.w + _GAP) / max(len(players), 1), _WIDEST + _GAP)
    width = pitch * len(players) - _GAP
    left = min(frame.area.centerx - width / 2, box.right - width)
    for place, (seat, player) in enumerate(players):
        up = _is_up(frame, seat, player)
        lift = frame.time.glide(("lift", seat), 12 * up, 0.25)
        loss = frame.beat(Kind.BANKRUPT, Kind.WRONG) if up else None
        jolt = 14 * easing.shake(frame.motion(loss, 0, 0.35)) if loss else 0
        with frame.canvas.group(jolt, -lift):
            _podium(
                frame, seat, player, FRect(left + place * pitch, box.y, pitch - _GAP, box.h), up
            )


def _is_up(frame: Frame, seat: int, player: Player) -> bool:
    beat = frame.picture.beat
    if beat and beat.event.seat is not None:
        return beat.event.seat == seat
    return frame.view.turn == player.id


@steady
def _podium(frame: Frame, seat: int, player: Player, box: FRect, up: bool) -> None:
    canvas, theme, colour = frame.canvas, frame.theme, frame.theme.seats[seat]
    idle = player.status != Status.PLAYING or player.locked_out
    ink = theme.ink if up else theme.mist if idle else theme.cream
    if up:
        canvas.glow(box, colour, 36)
        canvas.panel(box, mix(colour, WHITE, 0.3), colour, colour)
    else:
        edge = theme.panel_edge if idle else mix(colour, theme.panel, 0.25)
        canvas.panel(box, mix(theme.panel, edge, 0.16), theme.stage, edge=edge)
    name = FRect(box.x + _PAD, box.y + 13, box.w - 2 * _PAD, 58)
    who = portraits.of_player(seat, player)
    portraits.with_name(canvas, who, name, Style(40, ink), ink=ink if up else colour)

    _scores(frame, seat, player, FRect(name.x, box.y + 66, name.w, 86), ink)
    shelf = FRect(box.x + 8, box.y - 22, box.w - 16, 42)
    if tags := _tags(frame, player):
        chips.row(canvas, tags, shelf, "right")
    _gain(frame, seat, player, shelf)


def _scores(frame: Frame, seat: int, player: Player, box: FRect, ink: Colour) -> None:
    canvas = frame.canvas
    if frame.view.style not in _WITH_ROUND_POINTS:
        total = frame.time.glide(
            ("total", seat), player.total + player.round_points, _COUNT_SECONDS
        )
        lettering.number(canvas, frame.money(total), box, ink)
        return
    side = FRect(box.right - box.w * 0.38, box.y + 6, box.w * 0.38, 40)
    canvas.text(frame.say("tv.total"), side, Style(30, ink, "Medium"), "right")
    total = frame.time.glide(("total", seat), player.total, _COUNT_SECONDS)
    canvas.text(frame.money(total), side.move(0, 38), Style(31, ink), "right")
    points = frame.time.glide(("points", seat), player.round_points, _COUNT_SECONDS)
    lettering.number(
        canvas, frame.money(points), FRect(box.topleft, (box.w - side.w - 10, box.h)), ink
    )


def _won(frame: Frame, player: Player) -> int:
    return 0 if frame.keeps_suspense() else player.round_points


def _status(frame: Frame, player: Player) -> str | None:
    if player.locked_out:
        return frame.say("tv.out")
    if player.status == Status.AWAY:
        return frame.say("tv.away")
    if player.status == Status.WAITING:
        return frame.say("tv.next_round")
    return None if player.connected else frame.say("tv.offline")


def _tags(frame: Frame, player: Player) -> list[Chip]:
    theme, tags = frame.theme, []
    if status := _status(frame, player):
        tags.append(Chip(status))
    elif frame.view.style == RoundStyle.ALL_PLAY:
        tags.append(Chip(frame.say("tv.team_mean")))
    elif player.up and frame.view.who != Who.EVERYONE:
        tags.append(Chip(player.up, theme.cream, theme.ink))
    if player.prizes:
        alone = len(player.prizes) == 1 and not tags
        words = player.prizes[0] if alone else str(len(player.prizes))
        tags.append(Chip(words, theme.footlight, icon="gift"))
    if player.free_spins:
        alone = player.free_spins == 1 and not tags
        words = frame.say("tv.free_spin") if alone else str(player.free_spins)
        tags.append(Chip(words, theme.teal, icon="again"))
    return tags


def _gain(frame: Frame, seat: int, player: Player, shelf: FRect) -> None:
    """What was just won or lost, rising from the podium."""
    change = frame.time.change(("gain", frame.view.puzzle, seat), _won(frame, player))
    progress = frame.time.progress(change.at, 1.3)
    if progress < 1:
        amount = change.value - change.before
        words = ("+" if amount > 0 else "−") + frame.money(abs(amount))
        theme = frame.theme
        chip = Chip(words, theme.gold if amount > 0 else theme.alarm, theme.ink)
        risen = easing.overshoot(frame.time.motion(change.at, 0.35))
        opacity = min(risen, 1 - easing.span(progress, 0.8, 1))
        with frame.canvas.group(dy=30 * (1 - risen), opacity=opacity):
            chips.row(frame.canvas, [chip], shelf.inflate(0, 8).move(0, -6))
