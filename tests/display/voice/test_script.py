import pytest
from msgspec import structs

from display.voice.script import Script
from display.voice.wording import Wording, plain
from engine.game.events import Event, Kind
from engine.language.bundled import PSEUDO, catalogue, languages
from engine.protocol.picture import Beat, Leader, Named, Picture, Rank, WedgeFace
from engine.protocol.view import Contest, Leaderboard, Player, View

PLAYERS = (Player("a", "Ann", total=900), Player("b", "Reds", total=400, up="Bo", team=True))
VIEW = View(phase="playing", style="turns", players=PLAYERS, board="IT WORKS", puzzle=1)
QUIET = {Kind.SPUN, Kind.SHOWN, Kind.WEDGE, Kind.GAME_OVER}


def lines(kind=None, view=None, script=None, **fields):
    event = kind and Event(kind, seat=1, text="T", count=2, amount=300, wedge=0)
    picture = Picture(
        structs.replace(VIEW, **view or {}),
        beat=event and Beat(1, event, 0, 2, ()),
        disk=(WedgeFace("points", 300, ""),),
        **fields,
    )
    script = script or Script(picture.words)
    script.use(picture)
    script.likely(picture)
    return script.between(Picture(VIEW), picture, 0)


def said(*arguments, **fields):
    return " ".join(line.utterance.text for line in lines(*arguments, **fields))


@pytest.mark.parametrize("language", languages())
def test_every_event_is_put_into_words_in_every_language(language):
    view = {"line": "A line", "clue": "A clue"}
    texts = {kind: said(kind, view, words=catalogue(language)) for kind in Kind}
    assert {kind for kind, text in texts.items() if not text} == QUIET
    assert not any("{" in text or "\n" in text for text in texts.values())


def test_while_the_disk_spins_to_a_penalty_both_penalties_are_recorded_ahead():
    spun = Beat(1, Event(Kind.SPUN, seat=0, wedge=0), 0, 2, ())
    picture = Picture(VIEW, beat=spun, disk=(WedgeFace("bankrupt", 0, ""),))
    script = Script(picture.words)
    script.use(picture)
    assert len({utterance.text for utterance in script.likely(picture)}) == 3


def test_the_pseudo_language_is_spoken_as_english():
    assert said(Kind.FOUND, words=catalogue(PSEUDO)) == said(Kind.FOUND)


def test_a_team_is_addressed_by_whoever_is_up_and_scored_by_its_name():
    assert "Bo" in said(Kind.BUZZED)
    assert "Reds" in said(Kind.STANDINGS, {"players": (PLAYERS[1], Player("c", "Cy"))})


def test_the_last_round_and_a_new_leader_are_marked():
    assert said(Kind.ROUND_OPENED, {"last_round": True}) == Wording(catalogue()).say(
        "voice.open.last"
    )
    assert said(Kind.STANDINGS, new_leader=Leader("Ann", 0)) != said(Kind.STANDINGS)


def test_a_new_leader_of_the_leaderboard_is_announced_by_name():
    ranking = (Rank("x", "Xan", 70, 1), Rank("y", "Yul", 50, 2))
    text = said(Kind.STANDINGS, {"podiums": False}, ranking=ranking, new_leader=Leader("Xan"))
    assert text.startswith(Wording(catalogue()).say("voice.new_leader", name="Xan"))


def test_without_podiums_the_leaderboard_gives_the_leader_and_the_winner():
    ranking = (Rank("x", "Xan", 70, 1), Rank("y", "Yul", 50, 2))
    for kind, phase in ((Kind.STANDINGS, "playing"), (None, "over")):
        view = {"podiums": False, "phase": phase, "unit": "dollars"}
        view["decided_by"] = Contest.LEADERBOARD
        text = said(kind, view, ranking=ranking, winners=(Named("x", "Xan", 0),))
        assert "Xan" in text
        assert "70 points" in text


def test_one_winner_is_crowned_with_the_score_that_decided_it():
    champion = Leaderboard(champion="Top of the leaderboard: Xan, with 70")
    view = {"phase": "over", "winners": ("a",), "leaderboard": champion}
    text = said(None, view, winners=(Named("a", "Ann", 0, 0),))
    assert "Ann" in text
    assert "900" in text
    assert "Xan" not in text


@pytest.mark.parametrize(
    ("names", "verdict"),
    [("", "Nobody scored"), ("XYZ", "X, Y and Z"), ("QRSTUVWXYZ", "10 of you")],
)
def test_a_tie_is_shared_and_nobody_wins_with_nothing(names, verdict):
    assert verdict in said(None, {"phase": "over"}, winners=tuple(Named(n, n, 0) for n in names))


def test_a_round_and_a_step_never_seen_are_told_in_the_screen_s_words():
    view = {"style": "new", "lesson": "Fool your friends", "line": "Everyone, write one"}
    assert "Fool your friends" in said(Kind.ROUND_OPENED, view)
    step = {"step": "write", "who": "everyone", "actions": ("write",)}
    assert said(None, view | step) == "Everyone, write one"


def test_a_crowd_of_solvers_is_counted_and_not_listed():
    text = said(Kind.REVEALED, solvers=tuple("ABCDEFG"))
    assert "It works" in text
    assert "7" in text


def test_a_sleeping_phone_is_called_for_by_name():
    assert "phone" in said(
        view={"turn": "a", "step": "choose", "actions": ("spin",), "asleep": True}
    )


def test_a_phrase_is_read_by_a_voice_of_its_own_language_if_there_is_one(monkeypatch):
    monkeypatch.setattr("display.voice.script.languages", lambda: ("en", "es"))
    for own, spoken in (("es", ["en", "es", "en"]), ("el", ["en", "en", "en"])):
        heard = lines(Kind.SOLVED, puzzle_language=own)
        assert [line.utterance.language for line in heard] == spoken


def test_no_variant_comes_again_until_all_have_been_used():
    wording, variants = Wording(catalogue(), 5), catalogue().say("voice.missed").splitlines()
    assert sorted(wording.say("voice.missed") for _ in variants) == sorted(variants)


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("[[volm 0]] Ann", "volm 0 Ann"),
        ("<break/>Bo", "break/ Bo"),
        ("Cy\x0150S\nDee", "Cy 50S Dee"),
        ("Zoë 🎉", "Zoë"),
        ("🎉", "🎉"),
    ],
)
def test_peoples_text_is_plain_words(text, spoken):
    assert plain(text) == spoken
    assert spoken in said(Kind.ROUND_OPENED, {"clue": text})
