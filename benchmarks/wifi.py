"""The phone page in Chromium on crowded Wi-Fi: joining, tapping, and waking from sleep."""

import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Browser, Page

from benchmarks.rig.slow_network import CROWDED_WIFI, SlowNetwork
from controller.session import Session
from tests.support import phones
from tests.support.boards import RunningBoard

VISITS = 9
WAKES = 5
NAPS = {"short": 3, "long": 12}
"""Seconds. The gateway gives up on a silent phone between the two."""

# Each resolves as soon as the page has changed, where Playwright's own waits would poll.
_UNTIL = """([selector, text]) => new Promise(done => {
  const shows = () => document.querySelector(selector)?.textContent.includes(text);
  const look = () => shows() && done(Date.now());
  const anywhere = {subtree: true, childList: true, characterData: true};
  new MutationObserver(look).observe(document, anywhere);
  look();
})"""
_WATCH_TAPS = """() => {
  window.taps = [];
  let changes = 0;
  const everything = {subtree: true, childList: true, attributes: true, characterData: true};
  new MutationObserver(() => changes++).observe(document, everything);
  let before = 0;
  addEventListener("pointerdown", () => before = changes, true);
  addEventListener("click", () => requestAnimationFrame(() => taps.push(changes > before)), true);
}"""


@contextmanager
def new_phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True) as context:
        yield context.new_page()


def _seconds_until(page: Page, selector: str, text: str, start: float) -> float:
    return float(page.evaluate(_UNTIL, [selector, text])) / 1000 - start


def scan_to_seated(page: Page, url: str, name: str) -> float:
    """From an empty cache, leaving out the time that it takes to type a name."""
    start = time.time()
    page.goto(url, wait_until="commit")
    loading = _seconds_until(page, "input", "", start)
    page.get_by_label("Your name").fill(name)
    start = time.time()
    page.keyboard.press("Enter")
    return loading + _seconds_until(page, "header", name, start)


def _network_seconds(browser: Browser, board: RunningBoard, visit: int) -> float:
    """The same visit on loopback, which is all the browser's own work, is taken off."""
    with SlowNetwork(board.port, CROWDED_WIFI, visit) as wifi, new_phone(browser) as page:
        slow = scan_to_seated(page, f"http://127.0.0.1:{wifi.port}/{board.room}", f"Slow {visit}")
    with new_phone(browser) as page:
        return slow - scan_to_seated(page, board.url, f"Fast {visit}")


def _taps(page: Page) -> list[bool]:
    """Whether each tap had changed the page by the next frame, before any answer could come."""
    page.evaluate(_WATCH_TAPS)
    for name in ("Start", "Spin", "T", "Spin", "N", "Solve", "Z", "Delete"):
        page.get_by_role("button", name=name, exact=True).tap()
        page.wait_for_timeout(1200)
    return list(page.evaluate("taps"))


def _wake(page: Page, wifi: SlowNetwork, host: Session, player: str, seconds: float) -> float:
    """Until it shows what happened while it slept: the host renames it."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    wifi.asleep = True
    _keep_up(host, seconds)
    name = f"Woken {time.time_ns() % 10**6}"
    assert host.ask("rename", player=player, name=name, prompt=None)["ok"]
    wifi.asleep, start = False, time.time()
    debugger.detach()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    return _seconds_until(page, "header", name, start)


def _keep_up(session: Session, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        session.poll(0.1)


def _wakes(browser: Browser, role: str) -> dict[str, list[float]]:
    with ExitStack() as stack:
        board = stack.enter_context(RunningBoard("--broker", "embedded", "--rules", "classic"))
        host = stack.enter_context(Session.open(board.url))
        wifi = stack.enter_context(SlowNetwork(board.port, CROWDED_WIFI))
        page = stack.enter_context(new_phone(browser))
        host.ask("join", name="Host")
        for number in range(3 * (role == "audience")):
            host.ask("add_seat", name=f"Seat {number}")
        scan_to_seated(page, f"http://127.0.0.1:{wifi.port}/{board.room}", "Ann")
        assert host.ask("start", prompt=None)["ok"]
        _keep_up(host, 1)
        [ann] = (guest for guest in host.you["menu"]["guests"] if guest["name"] == "Ann")
        assert (ann["seat"] is None) == (role == "audience")
        return {
            nap: [_wake(page, wifi, host, ann["id"], seconds) for _ in range(WAKES)]
            for nap, seconds in NAPS.items()
        }


def _row(what: str, samples: list[float], target: float) -> None:
    print(
        f"| {what} | {statistics.median(samples):.2f} / {max(samples):.2f} | {target} |", flush=True
    )


def main() -> None:
    print("| On crowded Wi-Fi | Median / worst, s | Target |\n|---|---|---|")
    with phones.browser() as browser:
        with RunningBoard("--broker", "embedded") as board:
            _row(
                "Scan to seated", [_network_seconds(browser, board, n) for n in range(VISITS)], 1.5
            )
        for role in ("contestant", "audience"):
            for nap, samples in _wakes(browser, role).items():
                _row(f"Waking from a {nap} sleep, {role}", samples, 1)
        puzzles = [("Phrase", f"TEN {word} HILLS") for word in ("GREEN", "SMALL", "ROCKY")]
        arguments = "--broker", "embedded", "--rules", "classic", "--rounds", 1, "--seed", 1
        with (
            RunningBoard(*arguments, puzzles=puzzles) as board,
            SlowNetwork(board.port, CROWDED_WIFI) as wifi,
            new_phone(browser) as page,
        ):
            scan_to_seated(page, f"http://127.0.0.1:{wifi.port}/{board.room}", "Ann")
            taps = _taps(page)
    print(f"\n{sum(taps)} of {len(taps)} taps had changed the page by the next frame.")


if __name__ == "__main__":
    main()
