"""Guests who do anything at all, one step at a time, for the property tests."""

import os
import random
from collections import Counter

from msgspec.structs import replace

from engine.room.command_table import COMMANDS
from engine.rules.sets import RULE_SETS
from tests.support.offers import filled
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

SEEDS = range(int(os.environ.get("RANDOM_PARTIES", 1)))
ORDERS = {"bluffs": ("bluff", "wager", "race")}
"""A short Party would seldom get as far as these rounds."""
PARTIES = [(rules, at + seed) for at, rules in enumerate([*RULE_SETS, *ORDERS]) for seed in SEEDS]
SELDOM = {"end", "lobby", "pause", "leave", "remove", "ban", "settings.title", "settings.language"}


class RandomParty:
    def __init__(self, rules, seed, avoid=(), **options):
        self.avoid = avoid
        self.chance = chance = random.Random(f"{rules}{seed}")
        options = {"pace": chance.choice([0, 1]), "rounds": chance.choice([2, 3]), **options}
        if rules in ORDERS:
            rules = replace(RULE_SETS["party"], name=rules, order=ORDERS[rules], varied=())
            options["rounds"] = rules.rounds
        self.room = Rehearsal(PUZZLES, rules, seed=seed, bots=seed % 2, think=self.think, **options)
        self.clients = [self.room.new_client() for _ in range(chance.choice([3, 6, 9]))]
        self.last = None
        """The latest step: who took it, and the type of any command."""

    @property
    def state(self):
        return self.room.room._state

    def you(self, client):
        """The latest that a client was told, if it has been told anything."""
        return self.room.told.get(client)

    def step(self):
        client = self.chance.choice(self.clients)
        steps = {
            self.join: 10,
            self.sleep_or_wake: 12,
            self.wait: 14,
            self.restart: 2,
            self.claim: 3,
            self.take_an_offer: 22,
            self.use_the_keyboard: 10,
            self.move: 22,
            self.send_anything: 5,
        }
        [step] = self.chance.choices(list(steps), list(steps.values()))
        self.last = (None, step.__name__)
        step(client)

    def send(self, client, type, **fields):
        self.last = (client, type)
        if (you := self.you(client)) and you.added and type != "leave":
            fields = {"as": self.chance.choice([you, *you.added]).player, **fields}
        reply = self.room.send(client, type, **fields) if client else self.operate(type, **fields)
        assert reply.get("error") != "failed", (type, fields)
        return reply

    def operate(self, type, **fields):
        refusal = self.room.operate(type, **fields)
        assert refusal != self.state.say("refusal.failed"), (type, fields)
        return {"ok": refusal is None}

    def join(self, client):
        self.room.connection(client, True)
        self.send(client, "join", name=f"Guest {self.clients.index(client)}")

    def sleep_or_wake(self, client):
        self.room.connection(client, self.chance.random() < 0.6)

    def wait(self, _):
        self.room.advance(self.chance.choices([0.3, 3, 12, 50, 310], [5, 8, 4, 2, 0.5])[0])

    def restart(self, _):
        self.room.restart()
        for client in self.clients:
            if self.chance.random() < 0.8:
                self.room.connection(client, True)
                self.room.send(client, "join")

    def claim(self, client):
        self.send(client, "claim", name=f"Guest {self.chance.randrange(len(self.clients))}")

    def take_an_offer(self, client):
        hosts = [each for each in self.clients if self.you(each) and self.you(each).menu]
        client = self.chance.choice([client, *hosts])
        self._take_one_of(client, self.you(client).offers if self.you(client) else ())

    def use_the_keyboard(self, _):
        self._take_one_of(None, self.room.picture.offers)

    def _take_one_of(self, client, offers):
        offers = [offer for offer in offers if offer.key not in self.avoid]
        weights = [0.2 if o.key in SELDOM else 6 if o.key == "start" else 1 for o in offers]
        for offer in self.chance.choices(offers, weights) if offers else ():
            self.send(client, **self.fill(offer))

    def fill(self, offer):
        command = filled(offer, self.room.view, self.room.picture.menu.guests, self.chance)
        if offer.type == "guess" and self.chance.random() < 0.4:
            command["text"] = self.room.phrase
        elif offer.key == "settings.rounds":
            command["rounds"] = self.chance.randint(1, 4)
        return command

    def move(self, client):
        view = self.room.view
        if not view.actions:
            return
        up = [
            each for each in self.clients if self.you(each) and self.you(each).player == view.turn
        ]
        text = self.room.phrase if self.chance.random() < 0.4 else "A GUESS"
        if view.initials and text == "A GUESS":
            text = " ".join(letter + self.chance.choice(["OO", "AAH"]) for letter in view.initials)
        choices = self.you(client).choices if self.you(client) else ()
        choice = self.chance.choice(choices).id if choices else "0"
        fields = {"letter": self.chance.choice("AEIOURSTLNGPM"), "text": text, "choice": choice}
        self.send(
            next(iter(up), view.turn is None and client), self.chance.choice(view.actions), **fields
        )

    def send_anything(self, client):
        self.send(client, self.chance.choice([*COMMANDS, "away"]), **self.any_fields())

    def any_fields(self):
        chance, guests = self.chance, self.room.picture.menu.guests
        return {
            "name": f"Guest {chance.randrange(12)}",
            "letter": chance.choice("RSTLNGPM"),
            "text": "A GUESS",
            "phrase": "A NEW PUZZLE",
            "seat": chance.randrange(2),
            "amount": chance.randint(-999, 999),
            "number": 1,
            "player": chance.choice([guest.id for guest in guests] or ["p1"]),
            "reaction": "wow",
        }

    def think(self, question):
        return self.winning_move() if question.view.step != "buzz" else None

    def winning_move(self):
        view, phrase = self.room.view, self.room.phrase
        if not view.actions:
            return None
        if "solve" in view.actions:
            return {"type": "solve", "text": phrase}
        letters = view.vowels if view.step == "vowel" else phrase + view.alphabet
        wanted = [c for c in letters if c in (view.pickable or view.alphabet)]
        allowed = [c for c in wanted if view.step != "consonant" or c not in view.vowels]
        unused = [c for c in allowed if c not in view.called + view.picks]
        return {"type": view.actions[0], "letter": (unused or allowed or "B")[0]}

    def finish(self):
        """Whatever state the party is in, those who are there can play to the end."""
        room = self.room
        for command in ("unban", "resume"):
            room.operate(command)
        room.operate("settings", locked=False, hold=False, turn_seconds=15)
        for number, client in enumerate(self.clients):
            room.connection(client, True)
            room.send(client, "join", name=f"Back {number}")
        steps = Counter()
        while room.view.phase == "playing":
            steps[room.view.round] += 1
            assert steps[room.view.round] < 200, f"stalled at {room.view}"
            self._play_on()

    def _play_on(self):
        room = self.room
        room.operate("resume")
        for you in room.picture.keyboard:
            room.operate("guess", player=you.player, text=room.phrase)
        for client in [*self.clients, None]:
            if client and room.view.step == "pick":
                you = self.you(client)
                for guest in (you, *you.added) if you else ():
                    room.send(client, "guess", text=room.phrase, **{"as": guest.player})
            if room.view.actions:
                self.send(client, **self.winning_move())
            elif client:
                room.send(client, "sit")
        if not any(player.status == "playing" for player in room.view.players):
            room.operate("end")
        room.advance(3)
        room.settle()
