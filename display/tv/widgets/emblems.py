"""The name and the icon of a kind of round, or of a twist. One that is not listed gets a star."""

from display.tv.frame import Frame
from engine.protocol.view import View

_ICONS = {
    "all_play": "disk",
    "bluff": "mask",
    "race": "bolt",
    "wager": "token",
    "about_us": "speech",
    "lone_wolf": "moon",
    "underdogs": "up",
    "your_choice": "tick",
}


def icon(kind: str | None) -> str:
    return _ICONS.get(kind or "", "star")


def of_round(view: View) -> str:
    return icon(view.twist or view.round_kind)


def name(frame: Frame) -> str:
    """Of the twist or else the round in play, if it has one."""
    view = frame.view
    key = f"twist_name.{view.twist}" if view.twist else f"round_name.{view.round_kind}"
    return frame.say(key) if key in frame.picture.words else ""
