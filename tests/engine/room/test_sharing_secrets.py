"""A parent who plays for a grandparent sees both their screens, and must gain nothing by it."""

from tests.engine.room.examples import LONG, do, example
from tests.engine.room.party.playing import wait_for, wait_for_the_end
from tests.engine.room.test_sharing import add, as_, on_device
from tests.support.parties import gathered


def with_gran(phones, rules="everyone", **options):
    """Ann also plays for Gran. Gives the room, and each guest's client by their id."""

    def add_gran(room):
        add(room, next(c for c, you in room.told.items() if you.name == "Ann"), "Gran")

    room, *clients = example(phones, rules, before=add_gran, **options)
    return room, {you.player: c for c in clients for you in on_device(room, c).values()}


def everyone(room, clients):
    return {you.player: you for c in clients.values() for you in on_device(room, c).values()}


def until(room, question):
    while room.view.question != question:
        room.advance(1)


def test_two_ballots_on_one_device_do_not_single_out_the_truth_or_pay_each_other():
    room, clients = with_gran(8, changes={"order": ("bluff",)})
    bluffs = {p: f"B{c} L{c} T{c} N{c}" for p, c in zip(clients, "ABCDEFGHI", strict=True)}
    for player, client in clients.items():
        assert as_(room, client, player, "write", text=bluffs[player])["ok"]
    until(room, "bluff_vote")
    ann, gran = on_device(room, clients["p1"]).values()
    offered = {each.text for each in ann.choices}
    assert (ann.choices, len(offered), LONG in offered) == (gran.choices, 6, True)
    assert offered.isdisjoint({bluffs[ann.player], bluffs[gran.player]})


def test_a_heart_cannot_go_to_someone_on_the_same_device():
    room, clients = with_gran(3, wrong_answers=True)
    for player, text in (("p4", "NOT A CLUE"), ("p2", "NO IDEA")):
        assert as_(room, clients[player], player, "guess", text=text)["ok"]
    for player, client in clients.items():
        assert as_(room, client, player, "guess", text=LONG)["ok"]
    until(room, "wrong_answers")
    offered = {p: {each.text for each in y.choices} for p, y in everyone(room, clients).items()}
    assert (offered["p1"], offered["p3"]) == ({"NO IDEA"}, {"NO IDEA", "NOT A CLUE"})


def about_gran(ann_uses_it):
    """Only Gran writes. Bo solves it and names her, and Chidi does neither."""
    room, clients = with_gran(3, "about_us")
    assert as_(room, clients["p4"], "p4", "write", text="A RUBBER DUCK")["ok"]
    while not room.view.guessing:
        room.advance(1)
    solvers = ("p1", "p2") if ann_uses_it else ("p2",)
    for player in solvers:
        do(room, clients[player], "guess", text="A RUBBER DUCK")
    while room.view.question != "author":
        room.advance(1)
        room.operate("resume")
    for player in solvers:
        do(room, clients[player], "vote", choice="p4")
    while not room.you(clients["p2"]).points:
        room.advance(1)
    return [you.points for _, you in sorted(everyone(room, clients).items())]


def test_whoever_shares_an_authors_device_gets_the_average_whatever_they_do():
    ann, bo, chidi, gran = about_gran(ann_uses_it=True)
    assert (ann, chidi, gran) == (bo / 2, 0, 2000)
    assert about_gran(ann_uses_it=False) == [ann, bo, chidi, gran]


def test_a_puzzle_that_one_of_them_submits_is_sat_out_by_both():
    room, ann, bo, _ = gathered(3, "everyone", submissions=True, approval=False)
    (gran,) = add(room, ann, "Gran")
    assert as_(room, ann, gran, "submit", phrase="A RUBBER DUCK", category="Thing")["ok"]
    do(room, ann, "start")
    assert room.phrase == "A RUBBER DUCK"
    assert [you.sits_out for you in (*on_device(room, ann).values(), room.you(bo))] == [
        True,
        True,
        False,
    ]


def test_adding_a_guest_while_everyone_writes_gives_nobody_a_puzzle_that_they_know():
    room, ann, *_ = example(4, "about_us")
    (gran,) = add(room, ann, "Gran")
    assert as_(room, ann, gran, "write", text="A RUBBER DUCK")["ok"]
    wait_for(room, lambda view: view.guessing)
    do(room, ann, "guess", text="A RUBBER DUCK")
    wait_for_the_end(room)
    assert room.you(ann).points == 0
