import re

from display.server.network.gateway.page import WEB_FOLDER


def imported_by(module):
    for name in re.findall(r'from "(\S+\.js)";', module.read_text(encoding="utf-8")):
        yield (found := (module.parent / name).resolve())
        yield from imported_by(found)


def test_the_page_asks_at_once_for_every_module_that_it_starts_with():
    """Left to find them an import at a time, a phone spends a round trip on each level."""
    page = (WEB_FOLDER / "index.html").read_text(encoding="utf-8")
    preloaded = re.findall(r'rel="modulepreload" href="static/(\S+)"', page)
    needed = set(imported_by(WEB_FOLDER / "main.js"))
    assert needed and {(WEB_FOLDER / name).resolve() for name in preloaded} == needed
