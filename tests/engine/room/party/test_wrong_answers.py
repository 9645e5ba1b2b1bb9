"""Wrong answers on the TV, and the room's favourite."""

from engine.rules.sets import EVERYONE
from tests.engine.room.examples import do, everything_sent, refusal, scores
from tests.engine.room.party.playing import (
    TRUTH,
    cards,
    choices,
    choose,
    playing,
    wait_for,
    wait_for_the_end,
    wait_to_be_asked,
)


def after_guessing(room, guesses):
    for client, texts in guesses.items():
        for text in texts:
            do(room, client, "guess", text=text)
    wait_for(room, lambda view: view.wrong_answers or view.phase == "over")
    room.settle()
    return sorted(answer.text for answer in room.view.wrong_answers)


def test_up_to_four_are_shown_with_no_names_and_everyone_has_one_before_anyone_has_two():
    room, ann, bo, chidi = playing(3, "race")
    many = {ann: ["CAT ONE", "CAT TWO", "CAT SIX"], bo: ["DOG ONE", "DOG TWO"], chidi: ["EEL"]}
    shown = after_guessing(room, many)
    assert (len(shown), {text[:3] for text in shown}) == (4, {"CAT", "DOG", "EEL"})
    assert {answer.author for answer in room.view.wrong_answers} == {None}
    assert not any(card.authors for card in room.picture.cards)


def test_slips_and_the_right_answer_are_left_out():
    room, ann, bo = playing(2, "race")
    assert after_guessing(room, {ann: ["SWEAT CHERY PIE", TRUTH], bo: ["SWEET POTATO PIE"]}) == [
        "SWEET POTATO PIE"
    ]


def test_the_favourites_author_is_named_and_earns_200_and_the_others_stay_unknown():
    room, ann, bo, chidi = playing(3, "race")
    after_guessing(room, {ann: ["CAT"], bo: ["DOG"]})
    assert choices(room, ann) == ["DOG"]
    for client, text in {ann: "DOG", bo: "CAT", chidi: "DOG"}.items():
        do(room, client, "vote", choice=cards(room)[text].id)
    assert {each.text: each.author for each in room.view.wrong_answers} == {
        "CAT": None,
        "DOG": "Bo",
    }
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi) == [0, 200, 0]


def test_games_that_differ_only_in_who_was_wrong_send_the_same_to_others():
    sent = []
    for first, second in (("CAT", "DOG"), ("DOG", "CAT")):
        room, ann, bo, chidi = playing(3, "race")
        after_guessing(room, {bo: [first], chidi: [second]})
        room.messages = [letter for letter in room.messages if letter[0] == ann]
        sent.append(everything_sent(room))
    assert sent[0] == sent[1]


def test_guests_are_told_beforehand_and_an_offensive_guess_costs_no_try():
    room, ann, _ = playing(2, "race")
    [offer] = (offer for offer in room.you(ann).offers if offer.type == "guess")
    assert offer.note == "Wrong answers may be shown on the TV."
    assert (refusal(room, ann, "guess", text="shit"), room.you(ann).tries) == ("bad_answer", 3)


def test_other_games_show_them_only_if_the_host_turns_it_on():
    for is_on in (False, True):
        room, ann, _ = playing(2, "all_play", rules=EVERYONE, wrong_answers=is_on)
        assert after_guessing(room, {ann: ["CAT"]}) == ["CAT"] * is_on


def test_they_cannot_be_turned_on_once_guests_have_guessed_unwarned():
    room, ann, _ = playing(2, "all_play", rules=EVERYONE)
    assert refusal(room, ann, "settings", wrong_answers=True) == "not_now"


def test_a_kiosk_shows_nothing_that_strangers_wrote_unless_its_owner_allows_it():
    for is_allowed in (False, True):
        allowed = {"wrong_answers": is_allowed, "submissions": is_allowed}
        room, ann, *_ = playing(3, "race", kiosk=True, **allowed)
        assert after_guessing(room, {ann: ["CAT"]}) == ["CAT"] * is_allowed
        room, *_ = playing(3, "bluff", kiosk=True, **allowed)
        assert room.view.round_kind == ("bluff" if is_allowed else "all_play")


def test_the_host_strikes_one_with_one_command():
    room, ann, bo, chidi = playing(3, "race")
    after_guessing(room, {bo: ["CAT"], chidi: ["DOG"]})
    [offer] = (o for o in room.you(ann).offers if o.type == "strike" and o.note == "CAT")
    assert not offer.confirm
    do(room, ann, "strike", card=cards(room)["CAT"].id)
    assert ([each.text for each in room.view.wrong_answers], list(cards(room))) == (["DOG"],) * 2


def test_an_idle_phone_holds_one_vote_for_its_whole_time_and_the_next_for_a_third():
    room, ann, bo, _ = playing(3, "race", "race")
    waits = []
    for number in (1, 2):
        wait_for(room, lambda view, number=number: view.round == number and view.guessing)
        after_guessing(room, {ann: ["CAT"], bo: ["DOG"]})
        wait_to_be_asked(room, "wrong_answers")
        began = room.now
        choose(room, {ann: "DOG", bo: "CAT"})
        wait_for(room, lambda view: not view.actions)
        waits.append(round(room.now - began))
    assert waits == [12, 4]
