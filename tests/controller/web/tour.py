"""Every screen of the page, from real rooms, with the longest things that they may have to show.

People's own text is in capitals, so any small letters come from the catalogue or the code.
"""

from dataclasses import replace
from itertools import chain

from msgspec import structs

from engine.protocol.private import Claiming, You
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import points
from engine.words.puzzle import make_puzzle
from tests.controller.party_night import PartyNight
from tests.support.parties import flat
from tests.support.rehearsal import OWNER_KEY, Rehearsal

WIDE = "W" * 15
TWO_LINES = "THINGS THAT A PIANIST HAS TO KNOW ABOUT"
LONG_CLUE = " ".join([TWO_LINES] * 5)
PHRASES = [
    "SHARPS AND FLATS ON A GRAND PIANO",
    "TWO HANDS AND A STRONG SUSTAIN PEDAL",
    "MAJOR AND MINOR SCALES BY HEART",
    "TURN THE PAGE WITHOUT STOPPING",
    "PRACTISE SLOWLY AND START AGAIN",
    "COUNT THE RESTS AS WELL AS THE NOTES",
    "SIT UP STRAIGHT ON THE STOOL",
    "START AND FINISH TOGETHER",
]
PUZZLES = [make_puzzle(phrase, TWO_LINES) for phrase in PHRASES]
POLISH = ("PCHNĄĆ W TĘ ŁÓDŹ JEŻA LUB OŚM SKRZYŃ FIG " * 3)[:119] + "!"
SHOW = RULE_SETS["show"]
PARTY_SCENES = {
    "bluffing": "write",
    "knew": "write",
    "bluff_vote": "vote",
    "lie": "reveal",
    "favourite": "watch",
    "race": "race",
    "wrong_try": "race",
    "race_solved": "watch",
    "wrong_answers": "vote",
    "stake": "vote",
    "evening": "over",
    "prompt": "write",
    "about_pick": "pick",
    "author_vote": "vote",
    "unplayed": "over",
}
"""The host's screen at those moments of a `PartyNight` that differ on a phone."""
FLAT = (points(500),) * 4


def gather(language, rules, names, puzzles=PUZZLES, **settings):
    room = Rehearsal(puzzles, rules, language=language, **settings)
    clients = [room.join(name) for name in names]
    room.advance(1)
    return room, *clients


def do(room, client, type, **fields):
    reply = room.send(client, type, **fields)
    assert reply["ok"], reply
    room.settle()
    room.advance(0.3)


def at(room, client, scene, *taps):
    """A stop: the screen expected, the state, the private message, and the buttons to press.

    A button is named by an offer's key, a move's type, a key of the catalogue, or its own text.
    """
    you = [
        letter
        for to, letter in room.messages
        if to == client and isinstance(letter, You | Claiming)
    ]
    private = you[-1] if you else You()
    labels = {offer.key: offer.label for offer in getattr(private, "offers", ())}
    words = room.picture.words
    names = [labels.get(tap) or (words.say(tap) if tap in words else tap) for tap in taps]
    return scene, room.view, private, names


def arriving(language):
    names = [f"{WIDE}0", "BO", "CY", "DI", "EVE", "FAY"]
    room, host, bo, *_, fay = gather(language, "classic", names, title="ANNA’S BRIDAL SHOWER")
    new = room.new_client()
    room.operate("invite_owner")
    yield at(room, new, "join")
    room.operate("cancel_invite")
    room.room.set_link("HTTPS://PARTY.EXAMPLE/ABCD?KEY=PEAR-OTTER", False)
    room.drain()
    yield at(room, host, "lobby")
    do(room, host, "settings", submissions=True)
    yield at(room, fay, "lobby")
    yield at(room, bo, "offer", "submit")
    yield at(room, bo, "menu", "page.menu")
    yield at(room, host, "menu", "page.menu", "section.settings")
    yield at(room, host, "offer", "page.menu", "section.settings", "settings.packs")
    yield at(room, host, "menu", "page.menu", "section.guests")
    yield at(room, host, "offer", "page.menu", "section.guests", "ban", "BO")
    do(room, new, "claim", name="BO")
    yield at(room, new, "join")
    yield at(room, host, "lobby")
    do(room, host, "remove", player=room.you(bo).player)
    yield at(room, bo, "join")
    do(room, host, "settings", teams=2)
    yield at(room, fay, "lobby")


def taking_turns(language):
    prize = next(wedge for wedge in SHOW.wedges if wedge.kind == "prize")
    order = ("toss_up", "standard", "speed", "bonus")
    rules = structs.replace(SHOW, wedges=(prize,) * 99 + FLAT, order=order)
    room, host, bo, *_, eve = gather(language, rules, [f"{WIDE}0", "BO", "CY", "DI", "EVE"])
    do(room, host, "start")
    yield at(room, bo, "buzz")
    do(room, bo, "buzz")
    room.advance(1)
    room.settle()
    yield at(room, bo, "solve")
    do(room, bo, "solve", text=room.phrase + "X")
    yield at(room, host, "buzz")
    do(room, host, "buzz")
    room.advance(1)
    room.settle()
    yield at(room, host, "solve")
    do(room, host, "solve", text=room.phrase)
    yield at(room, host, "choose")
    room.send(host, "spin")
    yield at(room, host, "watch")
    room.settle()
    do(room, eve, "pick", letter="T")
    yield at(room, eve, "pick")
    yield at(room, host, "consonant")
    do(room, host, "call", letter="T")
    do(room, eve, "guess", text=room.phrase)
    yield at(room, eve, "watch")
    yield at(room, bo, "guess", "page.guess", "S")
    yield at(room, host, "buy", "buy")
    yield at(room, host, "menu", "page.menu")
    yield at(room, host, "offer", "page.menu", "adjust", "BO")
    do(room, host, "solve", text=room.phrase + "X")
    yield at(room, host, "watch")
    do(room, host, "accept")
    yield at(room, bo, "spin")
    do(room, bo, "spin")
    yield at(room, bo, "letter")
    do(room, bo, "call", letter="T")
    do(room, bo, "solve", text=room.phrase)
    for type, letter in [("call", "B"), ("call", "C"), ("call", "D"), ("buy", "I")]:
        do(room, room.client_up, type, letter=letter)
    winner = room.client_up
    yield at(room, winner, "solve")
    yield at(room, winner, "give_up", "page.give_up")
    do(room, winner, "solve", text=room.phrase)
    yield at(room, winner, "won")
    yield at(room, eve, "over")


def all_playing(language):
    puzzles = [replace(puzzle, category="MUSIC", clue=LONG_CLUE) for puzzle in PUZZLES]
    names = [f"{WIDE}0", "BO", "CY", "DI", "EVE", "FAY"]
    room, *guests = gather(language, "everyone", names, puzzles, hold=True)
    compere = room.new_client()
    room.connection(compere, True)
    do(room, compere, "own", code=OWNER_KEY)
    do(room, compere, "show_answers")
    do(room, compere, "start")
    yield at(room, room.client_up, "spin")
    yield at(room, next(guest for guest in guests if guest != room.client_up), "watch")
    do(room, room.client_up, "spin")
    yield at(room, guests[0], "pick")
    yield at(room, guests[0], "guess", "page.solve")
    for guest, letter in zip(guests, "TTTSSQ", strict=True):
        do(room, guest, "pick", letter=letter)
    solver, misser = [guest for guest in guests if guest != room.client_up][:2]
    do(room, solver, "guess", text=room.phrase)
    do(room, misser, "guess", text="NO")
    yield at(room, solver, "watch")
    yield at(room, compere, "compere")
    do(room, room.client_up, "spin")
    yield at(room, misser, "pick")


def in_teams(language):
    puzzles = [make_puzzle(POLISH, TWO_LINES, "pl")]
    rules = flat("classic", "standard")
    room, *guests = gather(language, rules, [f"{WIDE}0", "BO", "CY", "DI"], puzzles, teams=2)
    do(room, guests[0], "start")
    up = room.client_up
    mate = next(g for g in guests if g != up and room.you(g).seat == room.you(up).seat)
    yield at(room, mate, "watch")
    yield at(room, mate, "suggest", "page.suggest")
    do(room, mate, "suggest", text=POLISH)
    yield at(room, up, "choose")
    yield at(room, up, "solve", "solve")


def telling(language):
    puzzles = [replace(puzzle, story=" ".join([LONG_CLUE] * 5)) for puzzle in PUZZLES]
    room, host, bo = gather(language, "classic", [f"{WIDE}0", "BO"], puzzles)
    do(room, host, "start")
    do(room, room.client_up, "solve", text=room.phrase)
    yield at(room, host, "story")
    yield at(room, bo, "story")


def hosts_scene(evening, scene):
    """Who wins depends on the language, since each has prompts of its own."""
    return "won" if scene == "over" and evening.room.you(evening.host).won else scene


def partying(language):
    """The host's phone has the most on it, since they can strike what the others wrote."""
    evening = PartyNight(language=language, rounds=("bluff", "race", "wager"))
    for moment in chain(evening.party(), evening.rematch()):
        if scene := PARTY_SCENES.get(moment):
            yield at(evening.room, evening.host, hosts_scene(evening, scene))


def all_about_us(language):
    evening = PartyNight(language=language, rounds=("about_us",))
    for moment in evening.about_us():
        if scene := PARTY_SCENES.get(moment):
            yield at(evening.room, evening.host, hosts_scene(evening, scene))


TOURS = [arriving, taking_turns, all_playing, in_teams, telling, partying, all_about_us]
