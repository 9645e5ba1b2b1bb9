"""The numbered menu, and what a person's lines are aimed at, against a real room."""

import io
import json
import re

import pytest
from rich.text import Text

from controller.terminal.grammar import VERBS
from controller.terminal.piped import PlainLines
from controller.terminal.relay import InputLine, Interpreter
from controller.terminal.screen.layout import Contents, draw
from engine.language.bundled import PSEUDO
from engine.protocol.codec import encode
from engine.protocol.offer import Place
from tests.controller.menu.samples import NEW_COMMAND, NEW_COMMAND_FILLED, untranslated

PHRASES = [f"GOOD MORNING {number}" for number in range(12)]


class Person:
    """Types at a terminal, and reads plain lines."""

    def __init__(self, room, name):
        self.room, self.session = room, room.guest(name)
        self.relay = Interpreter(self.session, clock=room.clock)
        self.out = io.StringIO()
        self.output = PlainLines(self.session, self.out)

    def look(self):
        """Lets the TV finish, and catches up with the room."""
        self.room.rehearsal.settle()
        self.room.rehearsal.advance(0.3)
        self.relay.step(self.output, 0)
        return self.relay.now

    def type(self, *lines, began=None, entered=None):
        """Gives what was printed in answer."""
        start = self.out.tell()
        for line in lines:
            self.relay.submit(InputLine(line, began, entered or self.relay.now))
            for _ in range(3):
                self.relay.step(self.output, 0)
        return self.out.getvalue()[start:]

    def choose(self, *labels):
        for label in labels:
            lines = self.relay.menu.lines(self.relay.now)
            entries = filter(None, (re.match(r"(\d+)\. (?:\* )?(.*)", line) for line in lines))
            printed = self.type(next(e[1] for e in entries if e[2].startswith(label)))
        return printed

    def use(self, kind, field=None):
        now = self.relay.now
        offers = (offer for offer in now.you.offers if offer.type == kind)
        offer = next(o for o in offers if not field or field in [i.name for i in o.inputs])
        self.type("menu")
        if offer not in now.menu.first_page():
            self.choose(now.words.say(f"section.{offer.section}"))
            if offer.more:
                self.choose(now.words.say("terminal.menu.more"))
        return self.choose(offer.label)


@pytest.fixture
def gather(party):
    def gathered(rules="classic", names=("Ann", "Bo"), **options):
        room = party(rules, PHRASES, **options)
        people = [Person(room, name) for name in names]
        for person in people:
            person.look()
        return people

    return gathered


@pytest.fixture
def game(gather):
    ann, bo = gather(rounds=3)
    ann.type("start")
    ann.look()
    bo.look()
    return ann, bo


def test_every_offer_is_listed_under_its_own_label(game):
    ann, _ = game
    listed = ann.type("menu")
    for section in ("Settings", "Guests", "You"):
        listed += (page := ann.choose(section))
        if "More >" in page:
            listed += ann.choose("More")
            ann.type("0")
        ann.type("0")
    offers = [offer for offer in ann.relay.now.menu.offers if offer.place is not Place.CUSTOM]
    assert len(offers) > 10
    assert all(offer.label in listed for offer in offers)


def test_a_command_that_the_terminal_has_never_seen_is_filled_in_and_sent(game, monkeypatch):
    (ann, _), sent = game, []
    later = {"type": "x", "label": "X", "key": "x", "inputs": [{"name": "x", "kind": "colour"}]}
    ann.session.you = ann.session.you | {"offers": [later, json.loads(encode(NEW_COMMAND))]}
    monkeypatch.setattr(ann.session, "send", lambda **command: sent.append(command))
    ann.use("toast")
    ann.type("bo", "Cheers", "a dozen", "12", "2", "3", "2", "1 2", "yes")
    assert sent == [NEW_COMMAND_FILLED | {"prompt": None, "puzzle": ann.relay.now.view.puzzle}]


def test_rule_sets_say_whom_they_suit_and_settings_stay_open(gather):
    ann, _ = gather()
    printed = ann.use("settings", "rules")
    offer = next(o for o in ann.relay.now.you.offers if o.inputs and o.inputs[0].name == "rules")
    assert all(c.note in printed and c.detail in printed for c in offer.inputs[0].choices)
    assert printed.count("(suggested)") == 1
    ann.choose("Cutthroat", "Settings", "More", "Lock")
    settings = ann.look().view.settings
    assert (settings.rules, settings.locked) == ("cutthroat", True)


def test_a_confirmation_lapses_with_its_puzzle(game):
    ann, _ = game
    ann.use("skip_puzzle")
    ann.session.ask("solve", text="good morning")
    puzzle = ann.look().view.puzzle
    assert "moved on" in ann.type("y")
    assert (ann.look().view.puzzle, ann.look().view.called) == (puzzle, ())


@pytest.mark.parametrize("yes", ["sí", "Si", "s", "yes"])
def test_yes_may_be_typed_in_the_rooms_language_with_or_without_its_accent(gather, yes):
    ann, _ = gather(language="es")
    ann.type("start")
    ann.look()
    ann.use("end")
    ann.type(yes)
    assert ann.look().view.phase == "over"


@pytest.mark.parametrize("line", ["skip puzzle", "skip turn", "guess good morning"])
def test_a_line_that_was_held_up_never_lands_on_the_next_puzzle(game, line):
    ann, _ = game
    entered = ann.relay.now
    ann.session.ask("solve", text="good morning")
    before = ann.look()
    assert "Refused" in ann.type(line, entered=entered)
    after = ann.look()
    assert (after.view.prompt, after.you.guess) == (before.view.prompt, None)


def test_a_consonant_typed_during_ones_own_spin_waits_for_it(game):
    ann, _ = game
    ann.type("spin", "n")
    ann.look()
    assert ann.look().view.called == ("N",)


def test_a_letter_is_a_pick_and_stays_one_if_the_turn_comes_first(game):
    ann, bo = game
    ann.type("spin")
    began = bo.look()
    assert "You picked M." in bo.type("m")
    ann.look()
    ann.type("z")
    bo.look()
    bo.type("spin")
    bo.look()
    assert "Refused" in bo.type("n", began=began)
    assert bo.look().view.called == ("Z",)


def test_giving_up_the_prize_asks_first(gather):
    (ann,) = gather("show", ["Ann"], turn_seconds=0)
    ann.type("start")
    spare = {"consonant": iter("GBCFHJK"), "letter": iter("GDM"), "vowel": iter("O")}
    while not (view := ann.look().view).retries:
        line = {"buzz": "", "spin": "spin"}.get(view.step, "solve good morning")
        ann.type(next(spare[view.step]) if view.step in spare else line)
        spare["consonant"] = spare["consonant"] if view.style == "bonus" else iter("BCFHJK")
    assert "Give up the prize?" in ann.type("pass", "no", "pass")
    assert ann.look().view.retries
    ann.type("yes")
    assert ann.look().view.phase == "over"


def test_a_claim_shows_its_code_on_both_sides_and_can_be_withdrawn(gather):
    ann, _, cy = gather(names=("Ann", "Bo", "Cy"))
    printed = cy.type("leave", "claim Bo")
    code = ann.look().you.menu.claims[0].code
    assert code in printed
    assert code in ann.out.getvalue()
    cy.type("withdraw")
    assert ann.look().you.menu.claims == ()


@pytest.mark.parametrize("rules", ["classic", "everyone"])
def test_no_word_is_left_in_english_but_what_is_typed(gather, rules):
    ann, bo = gather(rules, ("Аня", "Борис"), language=PSEUDO)
    screens = []
    script = ["help", "guests", "nonsense", "call", "menu", "99", "2", "1", "0", "add bot", "start"]
    for line in (*script, "spin", "n", "guess 12 a", "pause", "resume", "end"):
        for person in (ann, bo):
            person.type(line)
            now = person.look()
            contents = Contents("ROOM", now, seconds_left=9, menu=person.relay.menu.lines(now))
            screens.append(Text.from_ansi(draw(contents, 200, 40)).plain)
    typed = {
        word
        for verb in VERBS.values()
        for word in re.findall("[a-z]+", f"{verb.type} {verb.argument}")
    }
    shown = "".join((*screens, ann.out.getvalue(), bo.out.getvalue()))
    typed |= {*vars(ann.relay.now.view.settings), *["on", "off", "en", "menu", "rehearsal"], rules}
    assert untranslated(shown) - typed <= {"Phrase", "Gizmo", "Widget", "or"}  # Babel joins lists.


def test_adjust_shows_the_scores_and_one_entered_twice_on_a_frozen_screen_counts_once(game):
    ann, _ = game
    frozen = ann.relay.now
    for _ in range(2):
        ann.type("adjust Bo 700", entered=frozen)
        ann.look()
    assert ann.look().view.players[1].total == 700
    assert re.search(r"Bo \(.*700", ann.use("adjust"))


def test_a_guest_with_no_podium_is_adjusted_on_the_leaderboard(gather):
    ann, bo = gather("everyone")
    ann.type("start")
    ann.look()
    ann.type("adjust Bo 50")
    assert bo.look().you.points == 50
