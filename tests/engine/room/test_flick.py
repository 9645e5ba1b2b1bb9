import pytest

from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES


def first_spin(seed, strength):
    room = Rehearsal(PUZZLES, "classic", seed=seed)
    ann = room.join("Ann")
    room.send(ann, "start")
    room.settle()
    assert room.send(ann, "spin", strength=strength)["ok"]
    return room.picture.beat


@pytest.mark.parametrize("seed", range(5))
def test_a_strong_flick_spins_longer_and_lands_on_the_same_wedge(seed):
    gentle, strong = first_spin(seed, 0), first_spin(seed, 100)
    assert strong.seconds > gentle.seconds
    assert strong.event.wedge is not None
    assert strong.event.wedge == gentle.event.wedge
