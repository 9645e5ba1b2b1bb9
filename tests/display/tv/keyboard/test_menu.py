import re

import pygame
import pytest

from display.tv.keyboard.keys import Key
from display.tv.keyboard.overlay import Overlay
from display.tv.keyboard.shortcuts import READING_SECONDS
from engine.protocol.offer import Place
from tests.controller.menu.samples import NEW_COMMAND, NEW_COMMAND_FILLED
from tests.display.tv.keyboard.desk import Desk, pack


@pytest.fixture
def lobby():
    desk = Desk()
    desk.ann = desk.room.join("Ann")
    desk.room.join("Bo")
    return desk


@pytest.fixture
def game(lobby):
    lobby.play(Key.ENTER)
    return lobby


def claim(desk, name):
    client = desk.room.new_client()
    desk.room.send(client, "claim", name=name)
    return client


def test_every_offer_is_in_its_section_under_its_own_label(lobby):
    for command in ("start", "pause", "end", "lobby"):
        for offer in lobby.picture().offers:
            open_now = not offer.when or getattr(lobby.view, offer.when)
            if open_now and offer.place is not Place.CUSTOM:
                lobby.reach(offer.type, offer.inputs[0].name if offer.inputs else None)
        assert lobby.room.operate(command) is None
        lobby.room.settle()


def test_a_command_that_the_menu_has_never_seen_is_filled_in_and_sent(game):
    game.more_offers = (NEW_COMMAND,)
    game.use("toast")
    game.choose("Bo")
    game.press("Cheers", Key.ENTER, "12", Key.ENTER)
    game.choose("Off", "Cider", "Nuts", "Olives", "Done", NEW_COMMAND.label)
    assert game.sent == NEW_COMMAND_FILLED | {"puzzle": game.view.puzzle}


@pytest.mark.parametrize(
    ("field", "presses", "value"),
    [
        ("rules", [Key.RIGHT, Key.DOWN, Key.ENTER], "party"),
        ("rounds", [Key.LEFT, Key.LEFT], 3),
        ("teams", [Key.RIGHT], 2),
        ("teams", [Key.ENTER, Key.DOWN, Key.ENTER], 2),
        ("turn_seconds", [Key.RIGHT], 60),
        ("speed", [Key.ENTER], True),
        ("filter", [Key.LEFT, Key.LEFT], False),
        ("locked", [" "], True),
        ("title", [Key.ENTER, "Gran is 90", Key.ENTER], "Gran is 90"),
    ],
)
def test_a_setting_changes_in_place(lobby, field, presses, value):
    offer = lobby.reach("settings", field)
    lobby.press(*presses)
    assert getattr(lobby.view.settings, field) == value
    assert lobby.selected.label == offer.label


def test_a_timer_from_the_command_line_takes_its_place_among_the_usual_ones():
    desk = Desk(turn_seconds=50)
    desk.reach("settings", "turn_seconds")
    assert "50" in desk.selected.value
    desk.press(Key.RIGHT)
    assert desk.view.settings.turn_seconds == 60


def test_rule_sets_say_whom_they_suit_and_one_is_suggested(lobby):
    choices = lobby.use("settings", "rules").inputs[0].choices
    rows = lobby.overlay.sheet.rows[:-1]
    assert [(r.note, r.value) for r in rows] == [(c.note, c.detail) for c in choices if not c.more]
    assert all(row.note and row.value for row in rows)
    assert [row.mark for row in rows if row.mark] == ["Suggested"]
    assert lobby.selected.ticked


def test_a_stray_arrow_changes_nothing_in_the_lobby(lobby):
    before = lobby.view.settings
    lobby.press(Key.DOWN, Key.DOWN, Key.UP)
    assert (lobby.view.settings, lobby.overlay) == (before, Overlay())


def test_up_reads_the_board(game, monkeypatch):
    monkeypatch.setattr(game.switches.sound, "read_board", lambda: game.calls.append("read"))
    game.press(Key.UP)
    assert game.calls == ["read"]


def test_packs_switch_on_and_off_but_one_stays_on(lobby):
    lobby.room.room.add_pack("wedding", pack("I DO"))
    lobby.room.drain()
    lobby.use("settings", "packs")
    lobby.choose("rehearsal")
    assert lobby.overlay.refusal
    lobby.choose("wedding", "rehearsal")
    assert lobby.view.settings.packs == ("wedding",)


def test_enter_says_why_a_game_cannot_start():
    desk = Desk(puzzles=pack()[:2])
    desk.room.join("Ann")
    desk.press(Key.ENTER)
    assert "5 puzzles" in desk.overlay.refusal


def test_a_guest_is_found_among_a_hundred_by_paging_or_typing_and_renamed(lobby):
    for number in range(100):
        lobby.room.join(f"Guest {number}")
    lobby.use("rename")
    lobby.press(Key.UP, Key.PAGE_DOWN, Key.PAGE_UP)
    assert lobby.selected.label == "Guest 91"
    lobby.press("ST 77x", Key.ENTER)
    assert lobby.overlay.sheet.note == "Nothing has that name."
    lobby.press(Key.BACKSPACE, Key.ENTER, "Zoë", Key.ENTER)
    names = [guest.name for guest in lobby.picture().menu.guests]
    assert ("Zoë" in names, "Guest 77" in names) == (True, False)


def test_the_cursor_stays_on_its_guest_and_enter_does_nothing_once_they_go(lobby):
    lobby.use("rename")
    lobby.go_to("Bo")
    lobby.room.join("Cy")
    lobby.room.send(lobby.ann, "leave")
    assert lobby.selected.label == "Bo"
    lobby.room.operate("remove", player="p2")
    lobby.press(Key.ENTER)
    assert (lobby.overlay.entry, lobby.overlay.sheet.selected) == (None, None)


def test_a_guest_whose_phone_is_away_is_marked(lobby):
    lobby.room.connection(lobby.ann, False)
    lobby.room.advance(1)
    lobby.use("rename")
    assert [(row.label, row.value) for row in lobby.overlay.sheet.rows] == [
        ("Ann", "away"),
        ("Bo", ""),
    ]


def test_a_question_about_a_guest_names_them_and_goes_when_they_do(lobby):
    lobby.use("remove")
    lobby.choose("Bo")
    assert "Bo" in lobby.overlay.sheet.title
    lobby.room.operate("remove", player="p2")
    assert "Bo" not in lobby.overlay.sheet.title


@pytest.mark.parametrize(
    ("kind", "done"),
    [
        ("end", lambda view: view.phase == "over"),
        ("skip_puzzle", lambda view: view.notice and "skipped" in view.notice.text),
        ("call_time", lambda view: view.style == "speed"),
    ],
)
def test_what_cannot_be_undone_needs_more_than_a_doubled_enter(game, kind, done):
    game.use(kind)
    game.play(Key.ENTER)
    assert not done(game.view)
    game.choose(game.use(kind).label)
    game.room.settle()
    assert done(game.view)
    assert game.overlay == Overlay()


def test_a_skip_meant_for_one_puzzle_never_falls_on_the_next(game):
    game.use("skip_puzzle")
    game.room.send(game.ann, "solve", text="GOOD MORNING")
    game.room.settle()
    assert game.overlay.sheet.title == "Host's menu"
    assert "moved on" in game.overlay.refusal


def test_a_skip_meant_for_one_player_never_falls_on_the_next(game):
    game.reach("skip_turn")
    game.room.send(game.ann, "pass")
    game.room.settle()
    game.play(Key.ENTER)
    assert game.view.turn == game.view.players[1].id


def test_a_misspelt_solution_can_be_accepted(game):
    game.room.send(game.ann, "solve", text="GOOD MORNIGN")
    game.room.settle()
    assert game.overlay.question is None
    assert "GOOD MORNIGN" in game.use("accept").note
    game.room.settle()
    assert game.view.players[0].total == 2000


@pytest.mark.parametrize(("key", "role"), [("y", "contestant"), ("N", "none")])
def test_y_and_n_answer_a_claim_whose_code_is_shown(game, key, role):
    assert not game.press(key)
    client = claim(game, "Bo")
    assert game.picture().menu.claims[0].code in game.overlay.question.text
    game.press(key)
    assert (game.room.you(client).role, game.overlay.question) == (role, None)


def test_a_question_says_that_more_wait_and_a_doubled_y_answers_only_the_first(game):
    game.room.join("Cy")
    bo, cy = claim(game, "Bo"), claim(game, "Cy")
    assert game.overlay.question.more == "+1 waiting"
    game.press("yy")
    assert (game.room.you(bo).name, game.overlay.question.more) == ("Bo", "")
    game.room.advance(READING_SECONDS)
    game.press("y")
    assert game.room.you(cy).name == "Cy"


def test_a_players_n_is_a_letter_and_the_claim_waits_in_the_menu():
    desk = Desk().start("Ann")
    desk.room.join("Bo")
    client = claim(desk, "Bo")
    desk.press("n")
    assert desk.overlay.question.legend == (("Tab", "Answer"),)
    desk.press(Key.TAB, Key.ENTER)
    desk.choose(desk.offer("approve").label)
    assert desk.room.you(client).name == "Bo"


def test_hurried_escapes_close_the_menu_without_reaching_the_window(lobby):
    lobby.use("rename")
    for _ in range(6):
        assert lobby.press(Key.ESCAPE)
        lobby.room.advance(0.3)
    assert lobby.overlay == Overlay()
    lobby.room.advance(1)
    assert not lobby.press(Key.ESCAPE)


def test_the_tvs_own_rows_change_its_preferences(lobby):
    lobby.choose("Screen", "Large print", "Next network address")
    assert "Next screen" in lobby.labels
    lobby.press(Key.ESCAPE)
    lobby.choose("Sound", "Spoken host")
    lobby.go_to("Music")
    lobby.press(Key.RIGHT, *[Key.LEFT] * 3)
    now = lobby.switches.preferences.current
    assert (now.large_print, now.voice, now.music_volume, now.voice_volume) == (True, True, 0.7, 1)
    assert (lobby.selected.value, lobby.calls) == ("70%", ["next address"])


def test_one_key_opens_the_owners_page(lobby):
    lobby.press("o")
    assert lobby.calls == ["owner's page"]


def test_the_game_is_chosen_from_a_few_cards_on_the_first_page(lobby):
    lobby.choose("Game")
    assert lobby.labels == ["Take turns", "Party", "About Us", "Everyone", "More"]
    lobby.choose("More", "Cutthroat")
    assert (lobby.view.settings.rules, lobby.selected.value) == ("cutthroat", "Cutthroat")
    lobby.press(Key.ENTER)
    assert (lobby.selected.label, lobby.selected.ticked) == ("Cutthroat", True)


def test_settings_shows_five_and_more(lobby):
    lobby.choose("Settings")
    assert (len(lobby.labels), lobby.labels[-1]) == (6, "More")


def test_no_page_says_owner_or_compere(lobby):
    for offer in lobby.picture().offers:
        assert not re.search("(?i)owner|compere", f"{offer.label} {offer.note} {offer.confirm}")


def test_the_menu_adds_players_who_have_no_phone(lobby):
    lobby.choose("Add a keyboard player")
    lobby.press("Gran", Key.ENTER, Key.ENTER)
    assert (lobby.names[-1], lobby.labels[0]) == ("Gran", "Start")


def test_the_host_is_changed_from_the_menu(lobby):
    offer = lobby.use("make_host")
    lobby.choose("Bo", *[offer.label] * bool(offer.confirm))
    assert lobby.view.host == "p2"


def test_adjust_shows_the_scores_and_starts_on_no_amount_of_nothing(game):
    game.room.operate("adjust", seat=1, amount=700)
    game.room.settle()
    game.use("adjust")
    assert "700" in game.overlay.sheet.rows[1].value
    game.choose("Bo")
    game.play(Key.ENTER, Key.ENTER)
    assert game.sent["type"] == "adjust"
    assert game.sent["amount"] != 0


def test_a_phone_becomes_the_owners_only_by_a_choice_in_the_menu(lobby):
    lobby.use("invite_owner")
    lobby.room.send(lobby.ann, "own")
    allow = lobby.offer("approve_owner")
    assert allow.inputs[0].value in lobby.overlay.question.text
    lobby.press("yY", Key.TAB, *[Key.ENTER] * 5, Key.TAB)
    assert not lobby.room.you(lobby.ann).owner
    lobby.press(Key.TAB, Key.ENTER)
    lobby.choose(allow.label)
    assert lobby.room.you(lobby.ann).owner


def test_the_link_is_copied_to_the_clipboard(lobby, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", lobby.calls.append)
    lobby.choose("Guests", "Copy the link")
    assert lobby.calls == [lobby.sign.join_url]
    assert "copied" in lobby.overlay.receipt


def test_going_online_names_the_company_first_and_the_link_can_be_renewed(lobby):
    room = lobby.room.room
    online = lobby.use("go_online")
    assert ("Cloudflare" in lobby.overlay.sheet.text, room.door.tunnel) == (True, False)
    lobby.choose(online.label)
    assert room.door.tunnel
    key = room.door.key
    lobby.choose(lobby.use("new_link").label)
    assert room.door.key != key
    local = lobby.use("go_local")
    lobby.choose(*[local.label] * bool(local.confirm))
    assert not room.door.tunnel
