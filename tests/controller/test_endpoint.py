import pytest

from controller.endpoint import Endpoint
from engine.errors import SetupError


@pytest.mark.parametrize(
    ("url", "endpoint"),
    [
        ("mqtt://hall", Endpoint("mqtt", "hall", 1883)),
        ("mqtts://hall", Endpoint("mqtts", "hall", 8883)),
        ("ws://10.0.0.2:8484/mqtt", Endpoint("ws", "10.0.0.2", 8484, "/mqtt")),
        ("mqtt://[::1]:99", Endpoint("mqtt", "::1", 99)),
        ("mqtt://tv:a%2Fb@c@hall:1", Endpoint("mqtt", "hall", 1, "", "tv", "a/b@c")),
    ],
)
def test_a_url_gives_its_parts(url, endpoint):
    assert Endpoint.parse(url) == endpoint


def test_an_endpoint_never_shows_its_password():
    endpoint = Endpoint.parse("mqtts://tv:hunter2@[::1]:8883")
    assert str(endpoint) == "mqtts://[::1]:8883"
    assert "hunter2" not in repr(endpoint)


@pytest.mark.parametrize(
    "url",
    [
        "tv:hunter2@hall",
        "http://tv:hunter2@hall",
        "mqtt://tv:hunter2@",
        "mqtt://tv:hunter2@hall:0",
        "mqtt://tv:hunter2@hall:99999",
        "mqtt://tv:hunter2@a..b",
        "mqtt://tv:hunter2/x@hall",
        "mqtt://tv:12/hunter2@hall",
        "mqtt://tv:hunter2@[hall",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(SetupError) as refusal:
        Endpoint.parse(url)
    assert "hunter2" not in str(refusal.value)
