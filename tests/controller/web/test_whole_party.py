"""Three phones and 27 scripted guests play `knockout` and `everyone` on a real board."""

import random
import re
import threading
from collections import Counter

from playwright.sync_api import expect

from engine.protocol.view import Leaderboard
from tests.controller.web.tally import Tally

COLOURS = ["PURPLE", "CRIMSON", "GOLDEN", "KHAKI"]
THINGS = ["TEAPOT", "BICYCLE", "MAMMOTH", "WINDMILL"]
PHRASES = {
    f"{colour} {thing}".title(): f"{colour} {thing}" for colour in COLOURS for thing in THINGS
}


class Browser:
    """Makes its moves by tapping the page."""

    def __init__(self, phone, name):
        self.phone, self.name = phone, name

    def do(self, type, letter=None, text=None):
        phone = self.phone
        if type == "pick":
            phone.tap(letter)
            expect(phone.page.locator(".chips")).to_contain_text(letter)
        elif type == "guess":
            phone.tap(re.compile("^(Guess|Solve)$"))
            tiles = phone.page.locator(".board span:not([data-tile=empty])").all_text_contents()
            places = zip(text.replace(" ", ""), tiles, strict=True)
            phone.type("".join(letter for letter, tile in places if not tile) + "\n")
            expect(phone.page.locator(".verdict")).to_be_visible()
        else:
            getattr(phone, "pass_" if type == "pass" else type)(*filter(None, [letter, text]))

    def expect_points(self, points):
        self.phone.page.locator("[data-scene=over], [data-scene=won]").wait_for()
        if not self.phone.page.locator("header .shape").count():  # A podium shows its own total.
            expect(self.phone.page.locator("header .score")).to_have_text(f"{points:,}")


class Script:
    """A session that is not polled falls silent, and the room takes it for a sleeping phone."""

    def __init__(self, party, name):
        self.session, self.name = party.guest(name), name
        self._lock, self._done = threading.Lock(), threading.Event()
        keeper = threading.Thread(target=self._stay_awake)
        keeper.start()
        party.callback(keeper.join)
        party.callback(self._done.set)

    def do(self, type, **fields):
        with self._lock:
            reply = self.session.ask(type, prompt=None, **fields)
        assert reply["ok"], (self.name, type, reply)

    def expect_points(self, points):
        with self._lock:
            self.session.wait_until(lambda: self.session.you["points"] == points)

    def _stay_awake(self):
        while not self._done.wait(0.5):
            with self._lock:
                self.session.poll(0)


class Game:
    """Plays one decision at a time, so that the state each command met is known."""

    def __init__(self, party, guests, keen):
        """`guests` is by id. The `keen` browsers solve every puzzle."""
        self.party, self.guests, self.keen = party, guests, keen
        self.scripts = [guest for guest in guests.values() if isinstance(guest, Script)]
        self.tally = Tally(PHRASES)
        self.spins = Counter()
        self.random = random.Random(1)
        self.styles = []

    def play(self):
        state = {"prompt": None}
        while True:
            state = self.party.until(
                lambda now, last=state: (
                    now["phase"] == "over" or (now["actions"] and now["prompt"] != last["prompt"])
                )
            )
            if state["phase"] == "over":
                return state
            self.styles.append(state["style"])
            self.decide(state, self.guests.get(state["turn"]), self.tally.phrase(state))

    def decide(self, state, up, phrase):
        step, actions = state["step"], state["actions"]
        if step == "pick":
            assert state["timer"]["seconds"] == 24
            self.spins[state["puzzle"]] += 1
            self.play_along(state, up)
        elif step == "buzz":
            # A script buzzes, since on a busy machine the tiles would turn faster than a tap.
            seated = (self.guests[player["id"]] for player in state["players"])
            next(guest for guest in seated if guest in self.scripts).do("buzz")
        elif step == "consonant" and state["picking"]:
            self.play_along(state, up)
            self.letter(up, "call", self.best_letter(state), state)
        elif step in ("consonant", "vowel"):
            spent = state["called"] + state["picks"]
            letters = "BCDFG" if step == "consonant" else "AO"
            up.do(actions[0], letter=next(each for each in letters if each not in spent))
        elif step == "free_spin":
            up.do("pass")
        elif "spin" in actions and (step == "spin" or not state["called"]):
            up.do("spin")
        else:
            self.solution(up, "solve", phrase, state)

    def play_along(self, state, up):
        """In All Play the last pick ends the vote, so it comes after every guess."""
        phrase, is_first = self.tally.phrase(state), not state["called"]
        *others, last = (guest for guest in self.guests.values() if guest is not up)
        for nth, guest in enumerate(others):
            if guest in self.keen:
                self.letter(guest, "pick", self.best_letter(state), state)
            if is_first and guest in self.scripts and nth % 3 == 0:
                self.solution(guest, "guess", "A WRONG ANSWER", state)
            if guest in (self.keen + self.scripts[:19] if is_first else self.scripts[19:22]):
                self.solution(guest, "guess", phrase, state)
            if guest not in self.keen:
                self.letter(guest, "pick", self.random.choice(state["pickable"]), state)
        self.letter(last, "pick", self.random.choice(state["pickable"]), state)

    def best_letter(self, state):
        phrase = self.tally.phrase(state)
        return max((each for each in state["pickable"] if each not in "AEIOU"), key=phrase.count)

    def letter(self, guest, type, letter, state):
        guest.do(type, letter=letter)
        self.tally.letter(guest.name, letter, state)

    def solution(self, guest, type, text, state):
        guest.do(type, text=text)
        self.tally.solution(guest.name, text, state, self.spins[state["puzzle"]])


def test_every_leaderboard_score_matches_an_independent_tally(party):
    party.open("--rounds", 2, puzzles=PHRASES.items())
    browsers = [Browser(party.phone(name), name) for name in ["Ann", "Bo", "Cy"]]
    scripts = [Script(party, name) for name in map("Guest {}".format, range(27))]
    guests = {f"p{nth}": guest for nth, guest in enumerate([*browsers, *scripts], 1)}
    host = browsers[0].phone
    # A guest with more time doubles the countdowns, which a busy machine may need.
    host.tap("Menu", "Guests", "Give a helping hand")
    host.choose("Bo")
    host.tap("Close menu")

    for card, keen, styles in [
        ("Knockout", browsers[:2], {"all_play", "buzz", "turns", "bonus"}),
        ("Everyone", browsers[1:], {"all_play"}),
    ]:
        if card == "Knockout":
            host.tap("More games")
        host.choose(card)
        host.start()
        game = Game(party, guests, keen)
        game.play()
        points = game.tally.points
        assert set(game.styles) == styles
        assert len(set(points.values())) > 6

        steps = list(Leaderboard.steps_of(filter(None, points.values())))
        party.until(lambda state, want=steps: state["leaderboard"]["steps"] == want)
        for guest in guests.values():
            guest.expect_points(points[guest.name])
        host.tap("Back to the lobby")
    assert "Traceback" not in party.board.stderr
