"""Every act of the show, from real rooms. A moment is its name and one guest's messages."""

from dataclasses import replace
from itertools import chain

from msgspec import structs

from engine.game.who import Who
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.protocol.view import Happening
from engine.room.views.show import show_of
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import make_puzzle
from tests.controller.party_night import PartyNight
from tests.controller.web.tour import LONG_CLUE, PHRASES, POLISH, TWO_LINES, WIDE
from tests.support.rehearsal import Rehearsal

MARKUP = "<B>AL</B>"
FEW = [MARKUP, f"{WIDE}0", "CHIDI", "DEE", "EVE"]
THIRTY = [
    *FEW,
    *(f"{name} {mark}" for name in ["JO", "FARAH", "GUS", "HANA", "IVO"] for mark in "ABCDE"),
]
PUZZLES = [make_puzzle(phrase, "MUSIC") for phrase in PHRASES]


class Filming:
    def __init__(self, rules, names, puzzles=PUZZLES, **settings):
        self.room = Rehearsal(puzzles, rules, public=True, **settings)
        self.guests = [self.room.join(name) for name in names]
        self.room.advance(1)

    def do(self, type, client=None, **fields):
        reply = self.room.send(client or self.room.client_up, type, **fields)
        assert reply["ok"], reply

    def start(self):
        assert self.room.operate("start") is None

    def until(self, kind):
        for _ in range(400):
            if self.room.view.event and self.room.view.event.kind == kind:
                return
            if self.room.picture.beat:
                self.room.next_beat()
            elif "spin" in self.room.view.actions:
                self.do("spin")
            else:
                self.room.advance(1)
        raise AssertionError(f"no {kind}")

    def moment(self, name, client=None, **changes):
        room = self.room
        state = structs.replace(room.view, **changes)
        you = room.you(client or self.guests[0])
        return name, [("state", state), ("show", show_of(room.picture)), ("out", you)]


def a_show(language):
    rules = structs.replace(RULE_SETS["show"], order=("toss_up", "standard", "bonus"))
    film = Filming(rules, FEW, language=language, seed=3, title="ANNA’S BRIDAL SHOWER")
    room, first = film.room, film.guests[0]
    yield film.moment("lobby")
    film.start()
    yield film.moment("title")
    room.advance(7)
    yield film.moment("buzz")
    film.do("buzz", first)
    room.advance(1)
    room.settle()
    yield film.moment("solving")
    film.do("solve", text=room.phrase)
    room.settle()
    yield film.moment("choose")
    film.do("spin")
    yield film.moment("turning")
    yield film.moment("picking", film.guests[4])
    film.do("pick", film.guests[4], letter="T")
    room.next_beat()
    yield film.moment("landed")
    room.settle()
    yield film.moment("calling")
    film.do("call", letter="T")
    room.settle()
    film.do("solve", text=room.phrase)
    film.until("solved")
    yield film.moment("solved")
    film.until("standings")
    yield film.moment("standings")
    room.settle()
    for type, letter in [("call", "B"), ("call", "C"), ("call", "D"), ("buy", "I")]:
        film.do(type, letter=letter)
        room.settle()
    film.do("solve", text=room.phrase)
    film.until("envelope")
    yield film.moment("sealed")
    room.next_beat()
    yield film.moment("prize")
    room.settle()
    yield film.moment("finale")


def a_crowd(language):
    rules = structs.replace(RULE_SETS["knockout"], order=("all_play", "standard"))
    film = Filming(rules, THIRTY, language=language, seed=1)
    room = film.room
    yield film.moment("crowd")
    film.start()
    room.settle()
    film.do("spin")
    for guest, letter in zip(film.guests, "TTTTTTTSSSSNNNRRLHQZ", strict=False):
        film.do("pick", guest, letter=letter)
    room.advance(1)
    yield film.moment("all_picking")
    film.until("voted")
    yield film.moment("votes")
    room.settle()
    for guest in film.guests[:14]:
        film.do("guess", guest, text=room.phrase)
    room.advance(1)
    yield film.moment("solvers")
    film.until("standings")
    yield film.moment("ranking")
    film.until("qualified")
    yield film.moment("qualified")


def everyone(language):
    film = Filming("everyone", THIRTY[:9], language=language, rounds=1)
    for _ in range(2):
        assert film.room.operate("start") is None
        film.room.settle()
        for guest in film.guests[1:7]:
            film.do("guess", guest, text=film.room.phrase)
        film.until("revealed")
        film.room.settle()
    yield film.moment("evening")


def teams(language):
    puzzles = [replace(make_puzzle(POLISH, TWO_LINES, "pl"), clue=LONG_CLUE)]
    film = Filming("classic", THIRTY, puzzles, language=language, teams=4, rounds=1)
    yield film.moment("teams")
    film.start()
    film.room.settle()
    yield film.moment("longest", film.guests[-1])
    yield film.moment("paused", paused=True)
    move = OpenMove("write", "SEND", Input("text", InputKind.TEXT, least=1, most=40))
    unknown = {"style": "quiz", "title": "QUIZ", "tiles": (), "board": "", "lesson": TWO_LINES}
    asked = {"step": "write", "who": Who.EVERYONE, "turn": None, "moves": (move,)}
    told = {"instruction": "WRITE A LIE", "line": "", "clue": None, "category": None}
    yield film.moment("unknown_step", **unknown, **asked, **told)
    news = {"event": Happening("unmasked", 1), "line": "IT WAS A LIE", "moves": ()}
    yield film.moment("unknown_event", **unknown, **news)
    film.do("solve", text=film.room.phrase)
    film.room.settle()
    yield film.moment("team_finale")


def with_cards(language):
    party = PartyNight(("bluff", "race", "wager"), language=language, public=True)
    about_us = PartyNight(("about_us",), language=language, public=True)
    for night, script in [
        (party, chain(party.party(), party.rematch())),
        (about_us, about_us.about_us()),
    ]:
        for name in script:
            room = night.room
            you = room.you(night.guests[2])
            yield name, [("state", room.view), ("show", show_of(room.picture)), ("out", you)]


def moments(language="en"):
    for game in (a_show, a_crowd, everyone, teams, with_cards):
        yield from game(language)
