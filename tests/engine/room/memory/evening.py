"""Seeded guests who play game after game while a `Record` is kept."""

from copy import deepcopy
from random import Random

from engine import make_puzzle
from tests.engine.room.memory.record import Record
from tests.support.rehearsal import Rehearsal

_KINDS = ["SWEET", "WARM", "FRESH", "PLAIN", "GOLDEN", "BURNT"]
_FOODS = ["CHERRY PIE", "PLUM JAM", "WHITE BREAD", "FISH SOUP", "MILK SHAKE", "FRUIT CAKE"]
PUZZLES = [make_puzzle(f"{kind} {food}", "Food") for kind in _KINDS for food in _FOODS]
_MOST_STEPS = 5000


class Evening(Rehearsal):
    def __init__(self, rules, guests, seed=0, idle=0, **options):
        self.chance, self.clients = Random(seed), {}
        self.record, self.quips, self.captions = Record(), [], []
        self._seen = self._beat = None
        super().__init__(PUZZLES, rules, seed=seed, think=self._think_for_a_bot, **options)
        for _ in range(guests):
            self.arrive()
        self.idle = list(self.clients)[guests - idle :]

    @property
    def game(self):
        """Reading it back from the save for each guest would take most of the time."""
        return self.room._state.table.game

    def arrive(self):
        client = self.join(f"Guest {len(self.clients)}")
        self.clients[self.you(client).player] = client

    def play(self, meanwhile=lambda step: None):
        self.record, self.captions = Record(self.record.runs), []
        assert self.operate("start") is None
        for step in range(_MOST_STEPS):
            if self.view.phase == "over":
                self.advance(1)
                state = self.room._state
                ids = {state.words.render(g.podium_name): g.id for g in state.guests}
                self.record.close(state.results.recorded[1], ids)
                return
            if self.view.paused:
                self.operate("resume")
            meanwhile(step)
            for guest, client in self.clients.items():
                if guest not in self.idle:
                    self._act(guest, client)
            self.messages.clear()
            self.states.clear()
            self.advance(3)
            self.settle()
        raise AssertionError(f"stalled at {self.view}")

    def restart(self):
        super().restart()
        for client in self.clients.values():
            self.connection(client, True)
            self.send(client, "join")
        self.operate("resume")

    def _act(self, guest, client):
        view, you, chance = self.view, self.you(client), self.chance
        if view.guessing and you.tries and chance.random() < self._eagerness():
            is_right = chance.random() < 0.6
            text = self.phrase if is_right else f"A DUCK OF {guest}"
            if you.guess != self.phrase and self.send(client, "guess", text=text)["ok"]:
                self.record.wrong_tries[view.puzzle, guest] += not is_right
                if self.you(client).wrong:
                    self.record.told_wrong.add((view.puzzle, guest))
        elif view.turn == guest and view.actions:
            self._move(client)
        elif view.picking and view.pickable:
            self.send(client, "pick", letter=chance.choice(view.pickable))
        elif "write" in view.actions and not you.answer:
            words = [c + "".join(chance.choices("LMOPU", k=5)) for c in view.initials or "AB"]
            if self.send(client, "write", text=" ".join(words))["ok"]:
                self.record.writers[" ".join(words)] = guest
        elif you.choices and not you.answer and "vote" in view.actions:
            choice, phrase = chance.choice(you.choices), self.phrase
            if self.send(client, "vote", choice=choice.id)["ok"]:
                self.record.vote(view, guest, choice, phrase)

    def _eagerness(self):
        return 0.02 + (1 - self.view.board.count("_") / len(self.view.board)) ** 2 / 2

    def _move(self, client):
        before, may_undo = deepcopy(self.record.deeds), self.view.style == "turns"
        self.send(client, **self._podium_move(self.view))
        if may_undo and self.chance.random() < 0.2:
            self.settle()
            if self.view.turn in self.clients and self.operate("undo") is None:
                self.record.deeds = before

    def _podium_move(self, view):
        if "solve" in view.actions and self.chance.random() < self._eagerness():
            return {"type": "solve", "text": self.phrase}
        kind = view.actions[0]
        letters = [c for c in view.alphabet if (c in view.vowels) == (kind == "buy")]
        fresh = [c for c in [*letters, *self.phrase] if c in letters and c not in view.called]
        return {"type": kind, "letter": self.chance.choice(fresh or letters), "text": self.phrase}

    def _think_for_a_bot(self, question):
        view = question.view
        if view.turn == question.bot:
            return self._podium_move(view)
        return {"type": "guess", "text": self.phrase} if question.may_guess else None

    def drain(self):
        super().drain()
        view = self.view
        seen = view.boot, view.phase, view.prompt, view.event, view.line
        if view.phase != "lobby" and seen != self._seen:
            self._seen = seen
            self._watch(self.picture)

    def _watch(self, picture):
        view, beat = picture.view, picture.beat
        is_new = (view.boot, beat.number if beat else view.phase) != self._beat
        self._beat = view.boot, beat.number if beat else view.phase
        if is_new and picture.quip:
            self.quips.append(picture.quip)
        if is_new and beat:
            self.captions.append((beat.event.kind, view.line))
            self.record.see(picture)
        if view.phase == "over" or (beat and beat.event.kind == "standings"):
            self.record.rounds[view.puzzle] = picture, [*map(self.you, self.clients.values())]
