"""Race, and the Wager that a Race settles."""

from tests.engine.room.examples import do, everything_sent, refusal, scores
from tests.engine.room.party.playing import (
    TRUTH,
    choices,
    choose,
    named,
    playing,
    restart,
    wait_for,
    wait_for_the_end,
    wait_to_be_asked,
)


def hidden(room):
    return room.view.board.count("_")


def with_scores(*points):
    """At the stakes of a Wager, after a Race in which nobody scored."""
    room, *clients = playing(len(points), "race", "wager")
    for client, amount in zip(clients, points, strict=True):
        if amount:
            do(room, clients[0], "adjust", player=room.you(client).player, amount=amount)
    wait_to_be_asked(room, "stake")
    return room, *clients


def test_a_race_pays_more_the_more_is_hidden_and_ends_when_all_have_solved_it():
    room, ann, bo = playing(2, "race")
    assert (hidden(room), room.view.solution_pays, room.view.buzzers) == (14, 3000, ())
    do(room, ann, "guess", text=TRUTH)
    assert room.you(ann).solved
    wait_for(room, lambda _: hidden(room) == 7)
    do(room, bo, "guess", text=TRUTH.lower())
    room.settle()
    assert (room.view.phase, scores(room, ann, bo)) == ("over", [3000, 1750])


def test_a_race_takes_under_a_minute_and_never_shows_the_whole_phrase():
    room, *_ = playing(2, "race")
    began = room.now
    wait_for(room, lambda view: not view.guessing)
    assert room.now - began < 60
    assert min(view.board.count("_") for view in room.states if view.guessing) == 2


def test_the_last_few_get_half_as_long_after_the_last_tile_and_the_timer_says_so():
    for solvers, seconds in ((1, 18), (2, 9)):
        room, *clients = playing(3, "race")
        for client in clients[:solvers]:
            do(room, client, "guess", text=TRUTH)
        wait_for(room, lambda view: view.timer.left <= 18)
        began, shown = room.now, room.view.timer.left
        wait_for(room, lambda view: not view.guessing)
        assert (round(shown), round(room.now - began)) == (seconds, seconds)


def test_a_race_gives_three_tries_and_does_not_wait_for_those_with_none_left():
    room, ann, bo = playing(2, "race", wrong_answers=False)
    for text in ("ONE", "TWO", "THREE"):
        do(room, ann, "guess", text=text)
    assert refusal(room, ann, "guess", text=TRUTH)
    do(room, bo, "guess", text=TRUTH)
    room.settle()
    assert not room.view.guessing


def test_a_pause_or_a_restart_stops_the_tiles_and_gives_no_free_time():
    room, *clients = playing(2, "race")
    wait_for(room, lambda _: hidden(room) == 10)
    room.operate("pause")
    room.advance(100)
    assert (hidden(room), refusal(room, clients[0], "guess", text=TRUTH)) == (10, "paused")
    restart(room, clients)
    assert (hidden(room), room.view.guessing) == (10, True)


def test_a_stake_is_up_to_ones_score_or_1000_and_is_made_on_the_category_alone():
    room, ann, bo = with_scores(4000, 200)
    assert (room.view.category, room.view.board, room.view.guessing) == ("Phrase", "", False)
    assert choices(room, ann) == ["0", "1,000", "2,000", "3,000", "4,000"]
    assert choices(room, bo) == ["0", "250", "500", "750", "1,000"]


def test_a_solver_wins_the_stake_and_the_rest_lose_it_down_to_nothing():
    room, ann, bo, chidi, dee = with_scores(4000, 3000, 200, 100)
    choose(room, {ann: "2,000", bo: "3,000", chidi: "1,000"})
    wait_for(room, lambda view: view.guessing)
    for client in (bo, dee):
        do(room, client, "guess", text=room.phrase)
    wait_for(room, lambda _: room.picture.cards)
    assert scores(room, ann, bo) == [4000, 3000]
    wait_for(room, lambda _: len(room.picture.cards) == 4)
    assert [named(card.authors) for card in room.picture.cards] == [
        ["Dee"],
        ["Chidi"],
        ["Bo"],
        ["Ann"],
    ]
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi, dee) == [2000, 6000, 0, 100]
    assert named(room.picture.winners) == ["Bo"]


def test_nobody_learns_a_stake_before_it_is_opened():
    sent = []
    for stake in ("0", "4,000"):
        room, ann, bo = with_scores(4000, 200)
        choose(room, {ann: stake, bo: "500"})
        room.advance(30)
        room.messages = [letter for letter in room.messages if letter[0] == bo]
        sent.append(everything_sent(room))
    assert sent[0] == sent[1]


def test_a_wager_that_the_host_stops_costs_nobody_anything():
    room, ann, bo = with_scores(4000, 200)
    choose(room, {ann: "4,000", bo: "1,000"})
    do(room, ann, "end")
    wait_for_the_end(room)
    assert scores(room, ann, bo) == [4000, 200]


def test_a_restart_while_the_stakes_are_opened_pays_each_once():
    room, *clients = with_scores(4000, 3000)
    choose(room, {clients[0]: "1,000", clients[1]: "3,000"})
    do(room, clients[1], "guess", text=room.phrase)
    wait_for(room, lambda _: room.picture.cards)
    restart(room, clients)
    wait_for_the_end(room)
    assert scores(room, *clients) == [3000, 6000]


def test_a_team_scores_the_mean_of_its_members_wins_and_losses():
    room, *clients = playing(4, "race", "wager", teams=2, wrong_answers=False)
    for client in clients:
        do(room, client, "guess", text=TRUTH)
    wait_to_be_asked(room, "stake")
    choose(room, dict.fromkeys(clients, "3,000"))
    do(room, clients[0], "guess", text=room.phrase)
    wait_for_the_end(room)
    totals = [player.total for player in room.view.players]
    assert (totals[room.you(clients[0]).seat], sorted(totals)) == (3000, [0, 3000])
