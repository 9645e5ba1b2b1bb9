from display.server.running.gil_yield import GilYield


def test_the_tv_waits_once_each_time_that_the_room_wakes(monkeypatch):
    way, waits = GilYield(), []
    monkeypatch.setattr(way._room_is_idle, "wait", waits.append)
    for wakings in range(3):
        with way.idle():
            way.give_way()
            assert len(waits) == wakings
        way.give_way()
        way.give_way()
    assert len(waits) == 3
