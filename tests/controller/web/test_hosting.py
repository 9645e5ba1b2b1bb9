"""The menu, the host's questions, the owner and the compere, all drawn from offers."""

from playwright.sync_api import expect

from tests.support.parties import flat, names, totals
from tests.support.rehearsal import OWNER_KEY

WORDS = ["TEA", "MILK", "SUGAR", "COFFEE", "BISCUIT", "SAUCER", "KETTLE"]


def test_the_host_sets_up_from_the_cards_and_the_menu(stage):
    ann, _ = stage.open("classic", "Ann", "Bo", phrases=WORDS)
    room, host = stage.room, stage.phone(ann)
    games = host.page.get_by_role("radio").locator("b")
    expect(games).to_have_text(["Take turns", "Party", "About Us", "Everyone"])
    host.tap("More games")
    host.choose("Cutthroat")
    host.tap("Add a bot")
    host.choose("Hard")
    host.tap("Add a bot", "Menu", "Settings")
    host.page.get_by_label("Rounds", exact=True).select_option("2")
    expect(host.page.locator(".item")).to_have_count(5)
    host.tap("More")
    host.page.get_by_role("switch", name="Lock the room").tap()
    host.tap("Puzzle packs")
    host.page.get_by_role("switch").tap()
    expect(host.page.get_by_text("Keep at least 1 switched on.")).to_be_visible()
    expect(host.button("Done")).to_be_disabled()
    host.tap("Back", "Guests", "Rename")
    host.choose("Bo")
    host.page.get_by_label("Name").fill("Ann")
    host.tap("Rename")
    expect(host.page.get_by_role("alert")).to_contain_text("Ann")
    host.page.get_by_label("Name").fill("Bob")
    host.tap("Rename")
    host.sees("menu")
    settings = room.view.settings
    assert (settings.rules, settings.rounds, settings.locked) == ("cutthroat", 2, True)
    assert names(room) == ["Ann", "Bob", "Gizmo (hard)"]


def test_quick_taps_add_up_and_a_confirmation_lapses_with_its_puzzle(stage):
    ann, bo = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS)
    room, host = stage.room, stage.phone(ann)
    host.start()
    host.tap("Menu", "Adjust a score")
    host.choose("Bo")
    host.choose("Total")
    host.button("+500").click(click_count=5)
    host.tap("Adjust a score")
    host.sees("choose")
    assert totals(room) == [0, 2500]

    host.tap("Menu", "Skip puzzle")
    expect(host.page.get_by_text("Skip this puzzle?")).to_be_visible()
    stage.send(ann, "solve", text=room.phrase)
    host.sees("menu")
    host.tap("Close menu")

    stage.send(bo, "solve", text=room.phrase + "E")
    host.sees("choose")
    host.tap("Menu", "Pause", "Menu", "Accept", "Resume")
    expect(host.page.locator(".about")).to_contain_text("Round 3")


def test_the_games_controls_keep_their_places_while_the_tv_plays(stage):
    ann, _ = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS, pace=1)
    host = stage.phone(ann)
    stage.send(ann, "start")
    stage.room.settle()
    stage.show()
    host.tap("Menu")
    expect(host.button("Skip turn")).to_be_enabled()
    rows = host.page.locator(".item b").all_text_contents()
    stage.send(ann, "spin")
    expect(host.button("Skip turn")).to_be_disabled()
    assert host.page.locator(".item b").all_text_contents() == rows


def test_the_owners_link_makes_a_compere_who_runs_a_guests_puzzle_from_one_screen(stage):
    ann, bo = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS, submissions=True, hold=True)
    room, author = stage.room, stage.phone(bo)
    compere = stage.phone(url=f"{stage.url}?key=k#own={OWNER_KEY}")
    compere.sees("lobby")
    assert compere.page.url == f"{stage.url}?key=k"

    author.tap("Write a puzzle")
    author.page.get_by_label("Phrase").fill("<u>lemon</u> curd")
    author.page.get_by_label("Category or clue").fill("<img src=x>")
    author.tap("Done")
    author.sees("lobby")
    author.tap("Write a puzzle")
    expect(author.page.get_by_label("Phrase")).to_be_empty()
    stage.show()
    compere.tap("Use the guest's puzzle", "Start", "Show me the answers")
    expect(compere.page.locator(".answer").first).to_contain_text("<U>LEMON</U> CURD")
    expect(compere.page.locator(".about")).to_contain_text("<img src=x>Written by Bo")
    assert compere.page.locator("u, img:not(.face)").count() == 0
    stage.send(ann, "solve", text=room.phrase)
    compere.tap("Next")
    expect(compere.page.locator(".about")).to_contain_text("Round 2")


def test_a_request_from_a_new_phone_comes_before_other_questions_which_are_counted(stage):
    ann, _ = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS)
    stage.send(ann, "start")
    stage.send(ann, "pause")
    stage.send(stage.room.new_client(), "claim", name="Bo")
    question = stage.phone(ann).page.locator(".ask")
    expect(question).to_contain_text("Approve Bo")
    expect(question).to_contain_text("1 more waiting")


def test_a_far_miss_is_no_question_but_can_be_accepted_from_the_menu(stage):
    ann, bo = stage.open(flat("classic"), "Ann", "Bo", phrases=WORDS)
    stage.send(ann, "start")
    stage.send(ann, "pass")
    stage.send(bo, "solve", text="NOTHING LIKE IT")
    host = stage.phone(ann)
    expect(host.page.locator(".ask")).to_have_count(0)
    host.tap("Menu", "Accept")
    expect(host.page.locator(".about")).to_contain_text("Round 2")


def test_the_host_is_not_among_those_who_can_be_removed(stage):
    ann, *_ = stage.open("classic", "Ann", "Bo", "Cy")
    host = stage.phone(ann)
    host.tap("Menu", "Guests", "Remove")
    expect(host.page.get_by_role("radio")).to_have_text(["Bo", "Cy"])


def test_a_guests_score_is_shown_and_adjusted_in_the_finale_of_everyone(stage):
    ann, bo = stage.open(flat("everyone", "all_play"), "Ann", "Bo")
    stage.send(ann, "start")
    stage.send(bo, "guess", text=stage.room.phrase)
    stage.send(ann, "end")
    host, before = stage.phone(ann), stage.room.you(bo).points
    label = next(offer.label for offer in stage.room.you(ann).offers if offer.type == "adjust")
    host.tap("Menu", label)
    expect(host.page.get_by_role("radio")).to_have_text(["Ann0", f"Bo{before:,}"])
    host.choose("Bo")
    expect(host.button(label)).to_be_disabled()
    host.tap("+500", label)
    host.sees("over")
    assert stage.room.you(bo).points == before + 500
