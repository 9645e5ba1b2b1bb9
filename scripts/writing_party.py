"""Guests who bluff, vote, race and stake, for the scenes of the rounds that everyone writes in."""

from collections.abc import Callable

from engine.game.state import StepName
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.view import Phase
from scripts.shots import THINKING_SECONDS, Party, Reel

_RACE_STRIDE = 9
_WORDS = """
All Angry Avocado Badger Biscuits Bring Cheese Confused Custard Dad's Dancing Ducks Eat Eels
Emotional Fancy Ferret Free Goats Grandma's Gravy Hamster Haunted Hot In Inflatable Is Jam Jelly
Jogging Kazoo Kebab Kittens Llamas Lost Lukewarm Marmalade Mild My Nervous Never Noodles Octopus
Onions Our Panic Pickled Pigeons Queen Questionable Quietly Regret Rubber Runny Socks Soup
Suspicious Tiny Toast Trousers Uncle Under Unicycle Very Vicar Volcano Waffles Wet With X-ray Xmas
Xylophone Yodelling Yoghurt Your Zebra Zips Zoo
"""
_SCP = (
    "Salted caramel popcorn",
    "Soggy cheese pancakes",
    "Slow cooked pigeon",
    "Suspiciously cheap prawns",
    "Sticky cherry pudding",
    "Somebody's cold pizza",
)
_WRONG = ("A PIGEON IN A RAINCOAT", "MY UNCLE'S SECRET TUBA", "SEVEN ANGRY GEESE", "TAX RETURN")
_ABOUT = (
    "A RUBBER DUCK",
    "COLD PIZZA",
    "TWELVE HOUSEPLANTS",
    "THE WRONG TRAIN",
    "KARAOKE",
    "A VERY LONG NAP",
    "NINE KINDS OF CHEESE",
    "BAGPIPES",
)


def _starting_with(letter: str) -> list[str]:
    return [word for word in _WORDS.split() if word[0] == letter]


class WritingParty(Party):
    """`stretch` makes what they write as long as it may be."""

    stretch: Callable[[str, int], str] = staticmethod(lambda text, _most: text)

    def play(self, until: Callable[[Picture], object] = lambda _: False) -> Reel:
        """Plays a game to its end, or to the first picture that passes the test."""
        room = self.room
        room.operate("start")
        self.wait(0)
        while room.view.phase == Phase.PLAYING and not until(picture := self.reel[-1][1]):
            if beat := picture.beat:
                room.advance(beat.started + beat.seconds - room.now)
            elif room.view.step == StepName.RACE:
                self._race()
            elif room.view.step in (StepName.SPIN, StepName.PICK):
                self._all_play()
            elif picture.cards_seconds:
                self._give_hearts(picture)
            else:
                self._all_answer()
            self.wait(0)
        return self.reel

    def _all_play(self) -> None:
        """Most solve it after one spin."""
        if self.room.view.called:
            self._solve(0.8)
        elif self.room.view.picking:
            self._guess_wrongly()
        self._play_along()
        self.wait(0)
        self._move()

    def _solve(self, share: float) -> None:
        phrase = self.room.phrase
        for client in self.clients:
            if self._chance.random() < share:
                self.room.send(client, "guess", text=phrase)

    def _choices(self) -> dict[str, list[str]]:
        """Phones are told only now, since telling them after every move is slow."""
        told = self.room.told
        told |= {to: you for to, you in self.room.room.private_messages() if isinstance(you, You)}
        return {client: [choice.id for choice in told[client].choices] for client in self.clients}

    def _vote(self, client: str, choices: list[str]) -> None:
        if choices:  # Some cards are more tempting than others.
            weights = [1 + 3 * (sum(map(ord, choice)) % 3 == 0) for choice in choices]
            self.room.send(client, "vote", choice=self._chance.choices(choices, weights)[0])

    def _text(self, writer: int) -> str:
        if initials := self.room.view.initials:
            if initials == "SCP" and writer < len(_SCP):
                return _SCP[writer]
            words = (self._chance.choice(_starting_with(letter)) for letter in initials)
            return self.stretch(" ".join(words), 50)
        return self.stretch(_ABOUT[writer % len(_ABOUT)], 32)

    def _all_answer(self) -> None:
        room, prompt, choices = self.room, self.room.view.prompt, self._choices()
        for writer, client in enumerate(self._chance.sample(self.clients, len(self.clients))):
            if writer == len(self.clients) * 2 // 3:
                room.advance(THINKING_SECONDS)
                self.wait(THINKING_SECONDS)
            if room.view.prompt != prompt:
                return
            if room.view.step == StepName.WRITE:
                if writer == len(_SCP) and room.view.initials:  # One knows it.
                    room.send(client, "write", text=room.phrase)
                room.send(client, "write", text=self._text(writer))
            else:
                self._vote(client, choices[client])
        while room.view.prompt == prompt and room.view.timer:
            room.advance(room.room.due() - room.now)

    def _give_hearts(self, picture: Picture) -> None:
        room = self.room
        if picture.spotlight is None:
            for client, choices in self._choices().items():
                if self._chance.random() < 0.8:
                    self._vote(client, choices)
            self.wait(0)
        room.advance(max(picture.cards_since + picture.cards_seconds - room.now, 0.01))

    def _race(self) -> None:
        if not set(self.room.view.board) - set("_ "):
            self._guess_wrongly()
        self._solve(0.7 - self._hidden())
        self.room.advance(_RACE_STRIDE)

    def _guess_wrongly(self) -> None:
        for client, text in zip(self.clients, _WRONG, strict=False):
            self.room.send(client, "guess", text=self.stretch(text, 60))
