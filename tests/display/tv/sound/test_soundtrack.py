from dataclasses import replace

import pytest
from msgspec import structs

from assets.sounds.cues import DINGS, STEPS, Cue, Music
from display.tv.preferences import PreferenceFile
from display.tv.sound import Soundtrack
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import BANKRUPT, FREE_SPIN, LOSE_TURN, Prize, points, prize_wedge
from engine.words.puzzle import make_puzzle
from scripts.scenes import shots
from tests.support.rehearsal import Rehearsal

PUZZLES = [make_puzzle("GOOD MORNING" + "!" * count) for count in range(12)]


class Ear:
    """Stands in for the speaker."""

    def __init__(self):
        self.heard, self.strengths = [], []
        self.opened = False

    def open(self):
        self.opened = True
        return True

    def play(self, cue, strength=1.0):
        self.heard.append(cue)
        self.strengths.append(strength)

    def decode(self, wav):
        raise AssertionError("the voice is off")

    def set_gains(self, gains):
        self.gains = gains

    @property
    def music(self):
        return {music for music, gain in self.gains.music.items() if gain}


class Party:
    def __init__(self, rules="classic", mute=False, **options):
        self.room = Rehearsal(PUZZLES, rules, **options)
        self.ann = self.room.join("Ann")
        self.ear = Ear()
        self.preferences = PreferenceFile()
        self.sound = Soundtrack(mute, self.preferences, speaker=self.ear)
        self.listen()

    def listen(self, seconds=0.3):
        """What is heard over so many seconds, and until the show has caught up."""
        self.ear.heard.clear()
        end = self.room.now + seconds
        while True:
            self.sound.follow(self.room.picture, self.room.now)
            if self.room.now >= end and not self.room.picture.beat:
                return list(self.ear.heard)
            self.room.advance(0.1)

    def do(self, kind, **fields):
        assert self.room.send(self.ann, kind, **fields)["ok"]
        return self.listen(0.6)


def test_a_game_runs_from_the_theme_to_the_fanfare_and_the_finales_music():
    party = Party(rounds=2)
    assert party.ear.music == {Music.THEME}
    assert party.do("start") == [Cue.ROUND]
    party.listen()
    assert party.ear.music == {Music.THINKING}
    assert party.do("solve", text="bad") == [Cue.BUZZER]
    party.do("solve", text="good morning")
    assert party.do("solve", text="good morning") == [Cue.SOLVE, Cue.FANFARE]
    party.listen(2)
    assert party.ear.music == set()
    party.listen(3)
    assert party.ear.music == {Music.FINALE}
    party.do("lobby")
    assert party.ear.music == {Music.THEME}


def test_the_music_tightens_as_the_timer_runs_down_and_stops_for_a_pause():
    party = Party(turn_seconds=30)
    party.do("start")
    heard = []
    for seconds in (8, 9, 10):
        party.listen(seconds)
        heard.append(party.ear.music - {Music.THINKING})
    assert heard == [set(), {Music.PULSE}, {Music.PULSE, Music.RUSH}]
    party.do("pause")
    assert party.ear.music == set()


def test_a_change_to_the_effects_volume_is_heard_at_the_new_volume():
    party = Party()
    before = party.ear.gains.effects
    party.preferences.change(effects_volume=0.5)
    assert party.listen() == [Cue.COUNTDOWN]
    assert party.ear.gains.effects == pytest.approx(before / 4)


@pytest.mark.parametrize(
    ("wedge", "letter", "cues"),
    [
        (BANKRUPT, None, [Cue.BANKRUPT]),
        (LOSE_TURN, None, [Cue.LOSE_TURN]),
        (points(500), "Z", [Cue.LANDED, Cue.BUZZER]),
        (FREE_SPIN, "G", [Cue.LANDED, Cue.TOKEN]),
        (prize_wedge(Prize("A pony")), "G", [Cue.LANDED, Cue.PRIZE]),
    ],
)
def test_each_wedge_is_heard_once(wedge, letter, cues):
    party = Party(structs.replace(RULE_SETS["classic"], wedges=(wedge,) * 4))
    party.do("start")
    assert party.do("spin") + (party.do("call", letter=letter) if letter else []) == cues


@pytest.mark.parametrize(("last", "cue"), [("solve", Cue.BONUS_WON), ("pass", Cue.BONUS_LOST)])
def test_the_extras_have_sounds_of_their_own(last, cue):
    party = Party("show", rounds=2)
    party.do("start")
    assert party.do("buzz") == [Cue.BUZZ_IN]
    assert party.do("pass") == [Cue.UNSOLVED, Cue.ROUND]
    party.do("buzz")
    party.do("solve", text="good morning")
    assert party.do("call_time") == [Cue.TIME_CALLED]
    for _ in range(2):
        party.do("spin")
        party.do("call", letter="G")
        party.do("solve", text="good morning")
    for letter in "BCF":
        party.do("call", letter=letter)
    party.do("buy", letter="A")
    assert party.do(last, text="good morning") == [Cue.ENVELOPE, cue, Cue.FANFARE]


def test_arrivals_chime_except_the_audience_during_a_game():
    party = Party(bots=3)
    assert party.listen() == []
    for name in "BCDE":
        party.room.join(name)
    assert set(party.listen()) == {Cue.JOIN}
    party.do("start")
    party.room.join("Late")
    assert party.listen() == []


def test_a_claim_gets_the_hosts_attention():
    party = Party()
    party.room.send(party.room.new_client(), "claim", name="Ann")
    assert party.listen() == [Cue.NOTICE]


def test_the_last_five_seconds_are_counted_unless_paused():
    party = Party(turn_seconds=10)
    party.do("start")
    assert party.listen(4) == []
    party.do("pause")
    assert party.listen(20) == []
    party.room.operate("resume")
    assert party.listen(7) == [Cue.COUNTDOWN] * 5 + [Cue.BUZZER]


def test_the_dings_of_each_letter_climb_from_the_bottom():
    party = Party()
    for _ in range(3):
        party.sound.ding()
    assert party.ear.heard == list(DINGS[:3])
    party.do("start")
    party.sound.ding()
    assert party.ear.heard[-1] == DINGS[0]


def test_a_harder_peg_ticks_louder_and_the_softest_is_still_heard():
    party = Party()
    for strength in (0, 0.5, 7):
        party.sound.tick(strength)
    soft, middling, hard = party.ear.strengths
    assert 0 < soft < middling < hard == 1


def test_a_muted_board_opens_no_device_until_it_is_unmuted():
    party = Party(mute=True)
    assert (party.ear.opened, party.ear.gains.effects, party.ear.music) == (False, 0, set())
    party.sound.toggle_mute()
    party.listen()
    assert party.ear.opened
    assert party.ear.gains.effects > 0


def test_the_volume_stays_in_range_and_only_turning_it_up_ends_a_mute():
    party = Party(mute=True)
    party.sound.change_volume(-5)
    assert (party.sound.volume, party.sound.muted) == (0, True)
    party.sound.change_volume(5)
    party.listen()
    assert (party.sound.volume, party.sound.muted, party.ear.gains.effects) == (1, False, 1)


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_demonstration_is_silent_only_on_a_kiosk(kiosk):
    party = Party()
    picture = party.room.picture
    view = structs.replace(picture.view, kiosk=kiosk, demo=True)
    party.sound.follow(replace(picture, view=view), 9)
    assert (not party.ear.music, not party.ear.gains.effects) == (kiosk, kiosk)


def heard_of(name, **changes):
    """What is heard while a card has the spotlight."""
    picture, ear = shots()[name].with_view(**changes).picture, Ear()
    sound = Soundtrack(False, PreferenceFile(), speaker=ear)
    for step in range(int(picture.cards_seconds * 20)):
        sound.follow(picture, picture.cards_since + step / 20)
    return ear.heard


def test_each_face_under_a_card_is_a_step_up_and_then_the_drum_rolls():
    votes = next(card.votes for card in reversed(shots()["bluff-chosen"].picture.cards))
    assert heard_of("bluff-chosen") == [Cue.DEAL, *STEPS[:votes], Cue.ROLL]


def test_a_lie_is_stamped_before_its_author_is_named_and_paid():
    assert heard_of("bluff-lie") == [Cue.LIE, Cue.CULPRIT, Cue.COINS]
    assert heard_of("bluff-lie", paused=True) == []
