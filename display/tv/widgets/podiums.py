"""Each contestant's podium: name, points, total, and whatever they hold."""

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.widgets import chips, lettering
from display.tv.widgets.chips import Chip
from engine.game.events import Kind
from engine.protocol.view import Player, View

HEIGHT = 156
_WIDEST, _GAP, _PAD = 480, 24, 22
_COUNT_SECONDS = 0.8
_STATUSES = {"away": "Away", "waiting": "Next round"}


def seated(view: View) -> list[tuple[int, Player]]:
    return [(seat, player) for seat, player in enumerate(view.players) if player.status != "vacant"]


def draw(frame: Frame, box: FRect) -> None:
    players = seated(frame.view)
    pitch = min((box.w + _GAP) / max(len(players), 1), _WIDEST + _GAP)
    left = box.centerx - (pitch * len(players) - _GAP) / 2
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


def _podium(frame: Frame, seat: int, player: Player, box: FRect, up: bool) -> None:
    canvas, colour = frame.canvas, theme.SEAT_COLOURS[seat]
    idle = player.status != "playing" or player.locked_out
    ink = theme.INK if up else theme.MIST if idle else theme.CREAM
    if up:
        canvas.glow(box, colour, 36)
        canvas.panel(box, theme.mix(colour, theme.WHITE, 0.3), colour, colour)
    else:
        edge = theme.PANEL_EDGE if idle else theme.mix(colour, theme.PANEL, 0.25)
        canvas.panel(box, theme.mix(theme.PANEL, edge, 0.16), theme.STAGE, edge=edge)
    name = FRect(box.x + _PAD, box.y + 16, box.w - 2 * _PAD, 52)
    chips.labelled(
        canvas, theme.SEAT_SHAPES[seat], player.name, name, Style(42, ink), ink if up else colour
    )

    total = FRect(name.right - name.w * 0.34, box.y + 108, name.w * 0.34, 38)
    faint = theme.INK if up else theme.MIST
    canvas.text("total", total.move(0, -32), Style(30, faint, "Medium"), "right")
    banked = frame.time.glide(("total", seat), player.total, _COUNT_SECONDS)
    canvas.text(frame.money(banked), total, Style(31, ink), "right")
    score = FRect(name.x, box.y + 62, name.w - total.w - 10, 90)
    points = frame.time.glide(("points", seat), player.round_points, _COUNT_SECONDS)
    lettering.number(canvas, frame.money(points), score, ink)

    shelf = FRect(box.x + 12, box.y - 26, box.w - 24, 42)
    if tags := _tags(player):
        chips.row(canvas, tags, shelf, "right")
    _gain(frame, seat, player, shelf)


def _tags(player: Player) -> list[Chip]:
    tags = []
    status = "Out" if player.locked_out else _STATUSES.get(player.status)
    if status or not player.connected:
        tags.append(Chip(status or "Offline"))
    elif player.up:
        tags.append(Chip(player.up, theme.CREAM, theme.INK))
    if player.prizes:
        alone = len(player.prizes) == 1 and not tags
        words = player.prizes[0] if alone else str(len(player.prizes))
        tags.append(Chip(words, theme.FOOTLIGHT, icon="gift"))
    if player.free_spins:
        alone = player.free_spins == 1 and not tags
        tags.append(
            Chip("Free Spin" if alone else str(player.free_spins), theme.TEAL, icon="again")
        )
    return tags


def _gain(frame: Frame, seat: int, player: Player, shelf: FRect) -> None:
    """What was just won or lost, rising from the podium."""
    change = frame.time.change(("gain", frame.view.puzzle, seat), player.round_points)
    progress = frame.time.progress(change.at, 1.3)
    if progress < 1:
        amount = change.value - change.before
        words = ("+" if amount > 0 else "−") + frame.money(abs(amount))
        chip = Chip(words, theme.GOLD if amount > 0 else theme.ALARM, theme.INK)
        rise = 30 * (1 - easing.overshoot(frame.time.motion(change.at, 0.35)))
        with frame.canvas.group(dy=rise, opacity=1 - easing.span(progress, 0.8, 1)):
            chips.row(frame.canvas, [chip], shelf.inflate(0, 8).move(0, -6))
