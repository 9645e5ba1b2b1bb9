import math

from display.server.running.show_feed import ShowFeed
from tests.support.parties import gathered, started


def published(feed, room):
    feed.note_change(room.room)
    return feed.take(room.room, room.now)


def test_a_rush_of_guests_is_published_four_times_a_second_and_the_last_is_not_lost():
    room, feed, times = gathered(1)[0], ShowFeed(), []
    for number in range(40):
        room.join(f"Guest {number}")
        if published(feed, room):
            times.append(room.now)
        room.advance(0.05)
    assert len(times) > 5
    assert all(fifth - first > 1 for first, fifth in zip(times, times[4:], strict=False))
    assert feed.take(room.room, feed.due).guest_count == 41
    assert feed.due == math.inf


def test_a_new_beat_is_published_at_once_and_picks_publish_nothing():
    room, *guests = started(6, "everyone", pace=1)
    feed = ShowFeed()
    assert published(feed, room).beat is None
    room.send(room.client_up, "spin")
    assert published(feed, room).beat.kind == "spun"
    for guest in guests:
        assert room.send(guest, "pick", letter="T")["ok"]
        room.advance(0.3)
        assert published(feed, room) is None
