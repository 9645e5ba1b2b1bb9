"""Six guests play the rounds in which everyone writes, votes or races, in a rehearsed room.

Each script yields the name of a moment while the room is in it. What guests write is in capitals,
and as long as it may be.
"""

from msgspec.structs import replace

from engine.rules.sets import RULE_SETS
from engine.words.puzzle import make_puzzle
from tests.support.rehearsal import Rehearsal

NAMES = ["W" * 15 + "0", "<B>AL</B>", "CHIDI", "DEE", "EVE", "FARAH"]
TRUTH = "SALTED CARAMEL POPCORN"
BLUFFS = [
    "SOGGY CHEESE PIE",
    "SPECTACULARLY CONTROVERSIAL PROFITEROLES-ON-STICKS",
    "SPICY <CRAB> PUFFS",
    "SWEET CHILLI PRAWNS",
    "SLOW COOKED PORK",
    "SUSPICIOUS CANTEEN PASTA",
]
PHRASES = [
    TRUTH,
    "A STORM IN A TEACUP",
    "BETTER LATE THAN NEVER",
    "THE EARLY BIRD CATCHES THE WORM",
]
WRONG = ["A STOAT IN A TUXEDO", "A SHEEP IN A TOILET", "A SNAKE IN A TURBAN", "A SPOON IN A TRIFLE"]
ANSWERS = [
    "A RUBBER DUCK",
    "SEVEN SPARE TEAPOTS AND A LADDER",
    "MORE CHEESE",
    "THE OFFICE STAPLER",
    "TINY HATS",
    "A NAP",
]


class PartyNight:
    def __init__(self, rounds, names=NAMES, **settings):
        rules = replace(RULE_SETS["party"], order=rounds, varied=())
        puzzles = [make_puzzle(phrase, "FOOD & DRINK") for phrase in PHRASES]
        self.room = Rehearsal(puzzles, rules, in_order=True, **settings)
        self.guests = [self.room.join(name) for name in names]
        self.host = self.guests[0]
        self.room.advance(1)

    def do(self, client, type, **fields):
        reply = self.room.send(client, type, **fields)
        assert reply["ok"], reply
        self.room.advance(0.3)

    def vote(self, client, text):
        (choice,) = (each.id for each in self.room.you(client).choices if each.text == text)
        self.do(client, "vote", choice=choice)

    def until(self, holds):
        for _ in range(2000):
            if holds():
                return
            self.room.advance(0.25)
        raise AssertionError(f"stuck at: {self.room.view.line}")

    def until_asked(self, question):
        self.until(lambda: self.room.view.question == question)
        self.room.advance(0.3)

    def until_lit(self, kind, text=None):
        """Until a card of this kind has the spotlight."""

        def is_lit():
            picture = self.room.picture
            lit = (card for card in picture.cards if card.id == picture.spotlight)
            return any(card.kind == kind and text in (None, card.text) for card in lit)

        self.until(is_lit)
        self.room.advance(0.3)

    def start(self):
        assert self.room.operate("start") is None

    def bluff(self):
        guests = self.guests
        self.until_asked("bluff_write")
        yield "bluffing"
        self.do(self.host, "write", text=TRUTH)
        yield "knew"
        for guest, text in zip(guests, BLUFFS, strict=False):
            self.do(guest, "write", text=text)
        self.until_asked("bluff_vote")
        yield "bluff_vote"
        votes = [TRUTH, TRUTH, BLUFFS[1], BLUFFS[1], BLUFFS[1], BLUFFS[0]]
        for guest, text in zip(guests, votes, strict=False):
            self.vote(guest, text)
        self.until_lit("plain", BLUFFS[1])
        yield "fell_for_it"
        self.until_lit("lie", BLUFFS[1])
        for guest in guests[0], guests[3]:
            self.vote(guest, BLUFFS[1])
        yield "lie"
        self.until_lit("truth")
        yield "truth"
        self.until(lambda: self.room.picture.spotlight is None)
        yield "last_hearts"
        self.until_lit("favourite")
        yield "favourite"

    def race(self):
        self.until_asked("race")
        self.room.advance(5)
        yield "race"
        for guest, text in zip(self.guests[1:], WRONG, strict=False):
            self.do(guest, "guess", text=text)
        self.do(self.host, "guess", text=WRONG[0])
        yield "wrong_try"
        self.do(self.host, "guess", text=self.room.phrase)
        yield "race_solved"
        self.until_asked("wrong_answers")
        yield "wrong_answers"
        self.vote(self.host, WRONG[1])
        self.until_lit("favourite")
        yield "best_wrong_answer"

    def wager(self):
        self.until_asked("stake")
        yield "stake"
        for guest in self.guests:
            self.do(guest, "vote", choice=self.room.you(guest).choices[2].id)
        self.until_asked("race")
        yield "wager_race"
        for guest in self.guests[1:3]:
            self.do(guest, "guess", text=self.room.phrase)
        self.until(lambda: self.room.picture.spotlight == self.room.you(self.host).player)
        self.room.advance(0.3)
        yield "stake_opened"

    def party(self):
        self.start()
        for script in (self.bluff, self.race, self.wager):
            yield from script()
        self.until(lambda: self.room.view.phase == "over")
        self.room.advance(0.3)
        yield "party_over"

    def rematch(self):
        """Nobody plays it."""
        self.start()
        self.until(lambda: self.room.view.phase == "over")
        self.room.advance(0.3)
        yield "evening"

    def about_us(self):
        self.start()
        self.until_asked("about_write")
        yield "prompt"
        for guest, text in zip(self.guests, ANSWERS, strict=False):
            self.do(guest, "write", text=text)
        self.until(lambda: self.room.view.step == "pick")
        self.room.advance(0.3)
        yield "about_pick"
        for guest in self.guests:
            self.room.send(guest, "guess", text=self.room.phrase)
        self.until_asked("author")
        yield "author_vote"
        for guest in self.guests:
            self.do(guest, "vote", choice=self.room.you(guest).choices[0].id)
        self.until_lit("author")
        yield "author"
        self.until(lambda: self.room.view.phase == "over")
        self.room.advance(0.3)
        yield "unplayed"
