import pytest

from display.tv.keyboard.keys import Key
from display.tv.keyboard.menu.home import home
from display.tv.keyboard.menu.items import Ask, Open, Send
from display.tv.keyboard.overlay import Overlay
from engine.protocol.view import Settings
from engine.room.commands.hosting import HOSTING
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


def commands_under(page, picture):
    for item in page.items:
        match item.action:
            case Send(command):
                yield command
            case Ask():
                yield item.action.command("1")
            case Open(inner):
                yield from commands_under(inner(picture), picture)


def test_every_host_command_and_setting_is_in_the_menu(lobby):
    lobby.room.room.add_pack("wedding", pack("I DO"))
    lobby.room.drain()
    pictures = [lobby.picture()]
    lobby.play(Key.ENTER)
    claim(lobby, "Bo")
    lobby.room.send(lobby.ann, "solve", text="I DOO")
    lobby.room.settle()
    for command in ("pause", "end"):
        pictures.append(lobby.picture())
        lobby.room.operate(command)
    lobby.room.settle()
    commands = [c for p in [*pictures, lobby.picture()] for c in commands_under(home(p), p)]
    assert {command["type"] for command in commands} == set(HOSTING)
    fields = {field for c in commands if c["type"] == "settings" for field in c}
    assert fields == {"type", *vars(Settings())}


@pytest.mark.parametrize(
    ("label", "presses", "field", "value"),
    [
        ("Rules", [Key.RIGHT], "rules", "cutthroat"),
        ("Rules", [Key.LEFT], "rules", "show"),
        ("Rounds", [Key.LEFT, Key.LEFT], "rounds", 3),
        ("Teams", [Key.ENTER], "teams", 2),
        ("Timer", [Key.LEFT] * 3, "turn_seconds", 0),
        ("Speed Wheel", [Key.ENTER], "speed", True),
        ("Family filter", [Key.LEFT, Key.LEFT], "filter", False),
        ("Lock the room", [" "], "locked", True),
    ],
)
def test_a_setting_changes_in_place(lobby, label, presses, field, value):
    lobby.go_to(label)
    lobby.press(*presses)
    assert getattr(lobby.view.settings, field) == value
    assert lobby.selected.label == label


def test_a_timer_from_the_command_line_takes_its_place_among_the_usual_ones():
    desk = Desk(turn_seconds=50)
    desk.go_to("Timer")
    assert desk.selected.value == "50 s"
    desk.press(Key.RIGHT)
    assert desk.view.settings.turn_seconds == 60


def test_packs_switch_on_and_off_but_one_stays_on(lobby):
    lobby.room.room.add_pack("wedding", pack("I DO"))
    lobby.room.drain()
    lobby.choose("Puzzle packs", "Wedding")
    assert lobby.overlay.refusal == "Turn another pack on first."
    lobby.choose("Rehearsal", "Wedding")
    assert lobby.view.settings.packs == ("rehearsal",)


def test_bots_are_offered_until_the_seats_are_full(lobby):
    lobby.choose("Add a computer player", "Hard", "Add a computer player", "Easy")
    assert [name.split()[-1] for name in lobby.names[2:]] == ["(hard)", "(easy)"]
    assert "Add a computer player" not in lobby.labels


def test_a_refused_start_leaves_the_menu_open_with_the_reason():
    desk = Desk(puzzles=pack()[:2])
    desk.room.join("Ann")
    desk.choose("Start the game")
    assert desk.overlay.sheet
    assert "needs 5 puzzles" in desk.overlay.refusal


def test_a_guest_is_found_among_hundreds_by_paging_or_typing_and_renamed(lobby):
    for number in range(250):
        lobby.room.join(f"Guest {number}")
    lobby.choose("Guests")
    lobby.press(Key.UP, Key.PAGE_DOWN, Key.PAGE_UP)
    assert lobby.selected.label == "Guest 241"
    lobby.press("ST 177x")
    lobby.press(Key.ENTER)
    assert lobby.overlay.sheet.note == "Nobody has that name."
    lobby.press(Key.BACKSPACE, Key.ENTER)
    lobby.choose("Rename")
    lobby.press("Zoë", Key.ENTER)
    names = [guest.name for guest in lobby.picture().menu.guests]
    assert ("Zoë" in names, "Guest 177" in names) == (True, False)


def test_removing_a_guest_returns_to_the_list(lobby):
    lobby.choose("Guests", "Bo", "Remove", "Remove")
    assert lobby.names == lobby.labels == ["Ann"]


def test_the_cursor_stays_on_its_guest_as_others_come_and_go(lobby):
    lobby.choose("Guests")
    lobby.go_to("Bo")
    lobby.room.join("Cy")
    lobby.room.send(lobby.ann, "leave")
    assert lobby.selected.label == "Bo"


def test_a_question_about_a_guest_goes_when_they_do(lobby):
    lobby.choose("Guests", "Ann", "Remove")
    lobby.room.operate("remove", player=lobby.view.players[0].id)
    assert lobby.overlay.sheet.title == "Guests"


@pytest.mark.parametrize(
    ("label", "done"),
    [
        ("End the game", lambda view: view.phase == "over"),
        ("Skip this puzzle", lambda view: view.notice and "skipped" in view.notice.text),
        ("Call time", lambda view: view.round_kind == "speed"),
    ],
)
def test_what_cannot_be_undone_needs_more_than_a_doubled_enter(game, label, done):
    game.choose(label)
    game.play(Key.ENTER)
    assert not done(game.view)
    game.choose(label, label)
    game.room.settle()
    assert done(game.view)
    assert game.overlay == Overlay()


def test_a_skip_meant_for_one_puzzle_never_falls_on_the_next(game):
    game.choose("Skip this puzzle")
    game.room.send(game.ann, "solve", text="GOOD MORNING")
    game.room.settle()
    assert game.overlay.sheet.title == "Host's menu"


def test_a_misspelt_solution_can_be_accepted(game):
    game.room.send(game.ann, "solve", text="GOOD MORNIGN")
    game.room.settle()
    game.go_to("Accept the last answer")
    assert "GOOD MORNIGN" in game.overlay.sheet.note
    game.play(Key.ENTER)
    assert game.view.players[0].total == 2000


def test_a_skip_meant_for_one_player_never_falls_on_the_next(game):
    game.go_to("Skip Ann's turn")
    game.room.send(game.ann, "pass")
    game.room.settle()
    game.play(Key.ENTER)
    assert game.view.turn == game.view.players[1].id


def test_a_score_goes_up_or_down_by_a_whole_number(game):
    game.choose("Adjust a score", "Bo")
    game.press("1.5", Key.ENTER)
    assert "whole number" in game.overlay.refusal
    game.play(Key.DELETE, "$1,500", Key.ENTER)
    game.play(Key.ENTER, "-200", Key.ENTER)
    assert game.view.players[1].total == 1300


@pytest.mark.parametrize(("key", "role"), [("y", "contestant"), ("N", "none")])
def test_y_and_n_answer_a_claim(game, key, role):
    assert not game.press(key)
    client = claim(game, "Bo")
    assert "Bo" in game.overlay.question.text
    game.press(key)
    assert (game.room.you(client).role, game.overlay.question) == (role, None)


def test_a_contestants_n_is_a_letter_and_the_claim_waits_in_the_menu():
    desk = Desk().start("Ann")
    desk.room.join("Bo")
    client = claim(desk, "Bo")
    desk.press("n")
    assert desk.overlay.question.legend == (("Tab", "answer"),)
    desk.choose("Approve Bo's new phone")
    assert desk.room.you(client).name == "Bo"


def test_hurried_escapes_close_the_menu_without_reaching_the_window(lobby):
    lobby.choose("Guests", "Bo")
    for _ in range(6):
        assert lobby.press(Key.ESCAPE)
        lobby.room.advance(0.3)
    assert lobby.overlay == Overlay()
    lobby.room.advance(1)
    assert not lobby.press(Key.ESCAPE)
