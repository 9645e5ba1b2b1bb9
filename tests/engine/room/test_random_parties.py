"""Whatever everyone does, with sleeping phones and restarts, a guest gets what they expect."""

import pytest

from engine.protocol.codec import encode
from engine.room.flow.vacancies import free_seat
from engine.room.timers.presence import HOST_GRACE
from tests.engine.room.random_party import PARTIES, RandomParty
from tests.support.offers import is_queued

HARMLESS = {"sleep_or_wake", "restart", "claim", "pick", "guess", "react", "away", "pause"}


def no_secret_gets_out(party):
    room, view = party.room, party.room.view
    if view.phase == "playing" and not room.picture.beat and "_" in view.board:
        secrets = [room.phrase, *(puzzle.phrase for puzzle in room.game.deck)]
        assert not any(secret.encode() in encode(view) for secret in secrets)
        assert view.board == room.game.round.board
    for client in party.clients:
        you = party.you(client)
        assert not you or not you.answers or (you.owner and you.compere)


def the_podiums_make_sense(party):
    players = party.room.view.players
    assert len({player.id for player in players}) == len(players) <= 4
    assert all(player.total >= 0 and player.round_points >= 0 for player in players)
    for you in filter(None, map(party.you, party.clients)):
        assert you.seat is None or players[you.seat].status != "vacant"
        assert you.points >= 0


def i_keep_my_place_or_am_told_why(party, client, before):
    """`before` is the guest as they were, and whether the leaderboard had given out the seats."""
    (was, lent), you, state = before, party.you(client), party.state
    now, (sender, action) = state.guests.with_client(client), party.last
    if was is None or was.left or sender == client:
        return
    if now is None:
        assert action not in HARMLESS or (action, you.reason, was.present) == (
            "claim",
            "moved",
            False,
        )
        assert (you.role, bool(you.reason), bool(you.status)) == ("none", True, True)
    elif now.id == was.id and not (lent or state.roster.lent or was.watching):
        lost_seat = was.seat is not None and now.seat is None
        lost_place = was.queued_at is not None and now.queued_at is None and now.seat is None
        if lost_seat or lost_place:
            assert you.news or is_queued(you), party.last
            assert action not in HARMLESS or not was.expected or not now.expected
        elif was.seat is not None and state.results.games and not state.roster.teams:
            assert now.seat == was.seat or action == "settings" or now.news or was_on_team(party)


def was_on_team(party):
    return any(player.team for view in party.room.states[-6:] for player in view.players)


def the_queue_is_honoured(party, queue_before):
    state = party.state
    waiting = [g for g in state.guests.queue if g.expected and g.seat is None and not g.is_bot]
    if state.roster.teams or state.roster.lent:
        return
    assert not waiting or free_seat(state) is None
    seated = {guest.id for guest in state.guests.seated if not guest.is_bot}
    awake = {guest.id for guest in waiting if guest.present}
    for place, guest in enumerate(queue_before):
        passed_over = {ahead.id for ahead in queue_before[:place] if ahead.present} & awake
        assert guest.id not in seated or not passed_over or was_on_team(party)


def there_is_a_way_on(party):
    room, state = party.room, party.state
    view = room.view
    if view.phase == "playing" and not room.picture.beat:
        assert view.actions or view.paused or view.held or (view.step == "race" and view.guessing)
    host = state.guests.get(view.host)
    is_anyone_there = any(guest.client and guest.present for guest in state.guests)
    if is_anyone_there and not state.access.owners and not (view.public and host is None):
        assert host.present or room.now - host.absent_since <= HOST_GRACE + 0.01


@pytest.mark.parametrize(("rules", "seed"), PARTIES)
def test_a_party_survives_anything(rules, seed):
    party = RandomParty(rules, seed + 200)
    for _ in range(300):
        guests, lent = party.state.guests, party.state.roster.lent
        party.step()
        no_secret_gets_out(party)
        the_podiums_make_sense(party)
        for client in party.clients:
            i_keep_my_place_or_am_told_why(party, client, (guests.with_client(client), lent))
        if not lent:
            the_queue_is_honoured(party, guests.queue)
        there_is_a_way_on(party)
    party.finish()
    revs = [state.rev for state in party.room.states]
    assert revs == sorted(set(revs))


@pytest.mark.parametrize(("rules", "seed"), PARTIES)
def test_a_kiosk_returns_to_its_demonstration_whenever_everyone_walks_off(rules, seed):
    """But for the owner's own player at the keyboard, who never walks off."""
    party = RandomParty(rules, seed + 400, avoid={"add_seat"}, pace=1, kiosk=True)
    for _ in range(4):
        for _ in range(25):
            party.step()
        for client in party.clients:
            party.room.connection(client, False)
        left_at = party.room.now
        while not party.room.view.demo:
            assert party.room.now - left_at < 10 * 60
            party.room.advance(15)
