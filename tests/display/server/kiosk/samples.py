"""A finished game of a kiosk's, from each guest's points."""

from engine.protocol.result import GameResult, GuestResult


def game(terms="usual", **points):
    guests = tuple(GuestResult(name, each, bot=name == "Gizmo") for name, each in points.items())
    return GameResult("", "everyone", "points", (), guests, (), terms)
