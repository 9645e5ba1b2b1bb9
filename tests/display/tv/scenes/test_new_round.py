"""A real round that the TV has never seen, in which everyone writes and then votes."""

import pytest

from display.tv.widgets import roll_call, strip
from tests.display.tv.viewing import Viewing


def test_it_is_shown_from_its_lesson_to_its_winner(nicknames, shown, monkeypatch):
    monkeypatch.setattr(strip, "show", lambda *_: pytest.fail("the alphabet is shown"))
    ticked = {}
    monkeypatch.setattr(roll_call, "_guest", lambda *args: ticked.update({args[2].name: args[4]}))
    tv = Viewing("Ann", "Bo", "Cy", rules=nicknames).start()
    room = tv.room
    room.send(tv.clients[0], "write", text="Sir Toast")
    tv.watch(1, rate=2)
    assert {room.view.lesson, room.view.line, room.view.instruction} <= set(shown)
    assert ticked == {"Ann": True, "Bo": False, "Cy": False}
    assert not any(word in words.lower() for words in shown for word in ("solve", "spin", "toast"))

    for client, text in zip(tv.clients[1:], ("Crumbs", "Old Crusty"), strict=True):
        room.send(client, "write", text=text)
    tv.watch(3, rate=1)
    assert room.view.line in shown
    assert not any(ticked.values())
    for client in tv.clients:
        room.send(client, "vote", choice=room.you(client).choices[0].id)
    while not room.picture.beat:
        assert room.now < 200
        tv.watch(0.5, rate=2)
    tv.watch(1, rate=2)
    assert room.view.line in shown
    tv.watch(30, rate=1)
    assert {winner.name for winner in room.picture.winners} & set(shown)
