from pygame import Surface

from display.tv.paint.store import Store


def test_the_store_keeps_what_is_in_use_and_stays_within_its_limit():
    store = Store()
    store.reset((100, 100))
    square = store.kept(lambda _: Surface((50, 50)))
    favourite, forgotten = square("favourite"), square("forgotten")
    for other in range(200):
        square(other)
        assert square("favourite") is favourite
        assert store.pixels <= store.limit
    assert square("forgotten") is not forgotten
