"""The evening's tally."""

from tests.engine.room.examples import do
from tests.engine.room.party.playing import playing, wait_for_the_end


def race(room, *solvers):
    """Each is a few tiles slower than the one before."""
    for client in solvers:
        do(room, client, "guess", text=room.phrase)
        room.advance(5)
    wait_for_the_end(room)


def rematch(room):
    assert room.operate("start") is None
    room.settle()


def tally(room):
    return [(each.place, each.name, each.wins) for each in room.picture.evening]


def test_it_ranks_everyone_by_wins_and_then_points():
    room, ann, bo, chidi, dee, eve = playing(5, "race")
    race(room, bo, chidi)
    assert (tally(room), room.you(bo).evening) == ([], None)
    rematch(room)
    race(room, ann, chidi, bo)
    assert tally(room) == [
        (1, "Bo", 1),
        (2, "Ann", 1),
        (3, "Chidi", 0),
        (4, "Dee", 0),
        (4, "Eve", 0),
    ]
    assert room.picture.evening[2].points > room.picture.evening[1].points
    assert {(room.you(each).evening.place, room.you(each).evening.of) for each in (dee, eve)} == {
        (4, 5)
    }


def test_it_follows_a_new_name_and_drops_whoever_was_removed():
    room, ann, bo, chidi = playing(3, "race")
    race(room, bo, chidi)
    do(room, ann, "rename", player=room.you(bo).player, name="Bob")
    do(room, ann, "remove", player=room.you(chidi).player)
    rematch(room)
    race(room, bo)
    assert tally(room) == [(1, "Bob", 2), (2, "Ann", 0)]


def test_with_teams_the_tv_ranks_the_teams_and_a_phone_its_guest():
    room, ann, *_ = playing(4, "race", teams=2)
    race(room, ann)
    rematch(room)
    race(room, ann)
    assert [(each.team, each.wins) for each in room.picture.evening] == [(True, 2), (True, 0)]
    assert (room.you(ann).evening.place, room.you(ann).evening.of) == (1, 4)


def test_a_guest_who_is_removed_in_the_finale_leaves_it():
    room, _, bo, chidi = playing(3, "race")
    race(room, bo, chidi)
    rematch(room)
    race(room, bo, chidi)
    assert room.operate("ban", player="p2") is None
    assert tally(room) == [(1, "Chidi", 0), (2, "Ann", 0)]
