"""Each guest's award is true of them, by a record that the room has no hand in."""

import pytest

from engine.language.bundled import catalogue
from engine.language.text import money
from engine.room.memory.awards import AWARDS
from engine.room.parts.memory import Deed
from tests.engine.room.examples import do
from tests.engine.room.memory.evening import Evening
from tests.engine.room.memory.record import NOT_RECORDED
from tests.support.parties import solve, started

ROOMS = {
    "podiums, a bot and undo": ("classic", 2, {"bots": 1, "rounds": 2}),
    "teams at podiums": ("classic", 5, {"teams": 2, "rounds": 2}),
    "a party with an idle guest": ("party", 8, {"idle": 1, "bots": 1}),
    "about us": ("about_us", 3, {"rounds": 3}),
}


def true_awards(room, guest):
    words, deeds = catalogue(), room.record.deeds
    for deed in AWARDS:
        size, key = 1 if deed is Deed.CAME else deeds[guest][deed], f"award.{deed}"
        is_best = all(size >= other[deed] for other in deeds.values())
        title = key if is_best or f"{key}.other" not in words else f"{key}.other"
        if size:
            detail = words.say(f"{key}.detail", count=size, amount=money(size, room.view.unit))
            yield words.say(title), detail


def check_the_finale(room):
    for guest, client in room.clients.items():
        award, remembered = room.you(client).award, room.room._state.memory.tale(guest).this_game
        assert (award.title, award.detail) in list(true_awards(room, guest))
        for deed in set(Deed) - NOT_RECORDED:
            assert remembered.get(deed, 0) == room.record.deeds[guest][deed], (guest, deed)
    on_tv = room.picture.awards
    assert len(on_tv) == len({a.who.id for a in on_tv}) == len({a.title for a in on_tv}) >= 2
    for guest in room.idle:
        assert room.you(room.clients[guest]).award.title == "Dark horse"
    assert not {award.who.id for award in on_tv} & set(room.idle)


@pytest.mark.parametrize("case", ROOMS)
def test_every_award_is_true_with_a_latecomer_and_a_restart(case):
    rules, guests, options = ROOMS[case]
    room = Evening(rules, guests, **options)
    room.play(lambda step: {5: room.arrive, 12: room.restart}.get(step, bool)())
    check_the_finale(room)


def test_an_award_lasts_through_a_restart_and_goes_with_the_next_game():
    room, ann, _ = started(rounds=1)
    solve(room)
    award = room.you(ann).award
    assert award
    room.restart()
    do(room, ann, "join")
    assert room.you(ann).award == award
    do(room, ann, "start")
    assert (room.you(ann).award, room.picture.awards, room.picture.quip) == (None, (), "")
