"""Picking, guessing and All Play, and the line between them and a guest's own turn."""

from playwright.sync_api import expect

from tests.support.parties import flat

ONE_ROUND = flat("classic", "standard")


def test_the_audience_picks_and_guesses_and_is_told_what_it_earned_and_its_place(stage):
    ann, bo, cy, _, eve = stage.open(ONE_ROUND, "Ann", "Bo", "Cy", "Di", "Eve")
    eve = stage.phone(eve)
    stage.send(ann, "start")
    eve.tap("Queue for a seat")
    expect(eve.page.get_by_text("You are in the queue for a seat.")).to_be_visible()
    eve.tap("Heart")
    stage.send(ann, "spin")
    eve.tap("M")
    expect(eve.button("M")).to_have_attribute("aria-pressed", "true")
    assert eve.sent[-1]["spin_number"] == stage.room.view.spin_number
    stage.send(bo, "pick", letter="G")
    stage.send(cy, "pick", letter="G")
    stage.send(ann, "call", letter="G")
    expect(eve.page.locator(".chips")).to_have_text("M ?")
    expect(eve.page.locator("header")).to_contain_text("4th, 100 behind 1st")

    eve.tap("Guess")
    eve.type("oodm")
    stage.send(ann, "spin")
    stage.send(ann, "call", letter="M")
    expect(eve.page.locator("header")).to_contain_text("4th, 50 behind 2nd")
    eve.type("ornin\n")
    expect(eve.page.locator(".earnings")).to_contain_text("Guess locked in · 2 tries leftM +50")
    stage.send(ann, "solve", text="good morning")
    expect(eve.page.locator("header")).to_contain_text("2nd, 100 behind 1st800")


def test_in_all_play_a_half_typed_answer_outlasts_a_pick_and_the_verdict_is_private(stage):
    clients = stage.open(flat("everyone", "all_play"), "Ann", "Bo", "Cy")
    stage.send(clients[0], "start")
    spinner = stage.room.client_up
    phone = stage.phone(spinner)
    phone.sees("spin")
    phone.tap("Solve")
    phone.type("goodmo")
    stage.send(spinner, "spin")
    phone.type("r")
    phone.tap("Pick now")
    phone.tap("O")
    expect(phone.page.get_by_role("heading")).to_have_text("1,000 · You picked O")
    phone.tap("Solve")
    phone.type("nink\n")
    expect(phone.page.locator(".verdict")).to_have_text("That’s not it. 2 tries left.")
    phone.tap("Solve")
    expect(phone.button("Lock it in")).to_be_disabled()
    phone.tap("Previous tile")
    phone.type("g\n")
    earned = phone.page.locator(".verdict")
    expect(earned).to_contain_text("You got it! +")
    assert earned.text_content().endswith(f"{stage.room.you(spinner).earned:,}")
    expect(phone.button("Solve")).to_have_count(0)


def test_a_guest_swaps_teams_and_a_suggested_solution_fills_the_blanks(stage):
    ann, bo, *_ = stage.open(ONE_ROUND, "Ann", "Bo", "Cy", "Di", teams=2)
    host, bo = stage.phone(ann), stage.phone(bo)
    bo.tap("Swap teams")
    bo.choose("Red Circles")
    expect(bo.page.get_by_role("listitem").first).to_contain_text("Ann, Bo and Cy")
    stage.send(ann, "start")
    bo.tap("Suggest")
    bo.tap("Suggest a solution")
    bo.type("goodmorning\n")
    expect(bo.page.get_by_role("alert")).to_have_text("Sent to Ann")
    stage.show()
    host.tap("Bo: GOOD MORNING")
    host.tap("Lock it in")
    host.sees("won")


def test_a_pause_stops_the_disk_and_only_those_with_a_buzzer_are_told_to_buzz(stage):
    rules, phrases = flat("show", "toss_up", "standard"), ["GOOD MORNING", "GOOD EVENING"]
    ann, *_, eve = stage.open(rules, "Ann", "Bo", "Cy", "Di", "Eve", phrases=phrases, pace=1)
    room, eve = stage.room, stage.phone(eve)
    stage.send(ann, "start")
    room.settle()
    stage.show()
    expect(eve.page.get_by_role("heading")).to_have_text("Who will buzz first?")
    expect(eve.page.get_by_text(room.view.lesson)).to_be_visible()
    for type, fields in [("buzz", {}), ("solve", {"text": room.phrase})]:
        stage.send(ann, type, **fields)
        room.settle()
    stage.send(ann, "spin")
    eve.sees("pick")
    stage.send(ann, "pause")
    expect(eve.page.get_by_role("heading")).to_have_text("Paused")
    assert not eve.page.locator(".whirl, .keys").count()


def test_a_latecomer_joins_a_team_in_one_tap_and_the_standings_show_totals(stage):
    rules, phrases = flat("classic", "standard", "standard"), ["TEA", "MILK"]
    ann, _ = stage.open(rules, "Ann", "Bo", phrases=phrases, teams=2, pace=1)
    room = stage.room
    stage.send(ann, "start")
    room.settle()
    late = stage.phone(room.join("Lou"))
    late.tap("Join a team")
    expect(late.page.locator("header")).to_contain_text("Red Circles")
    stage.send(room.client_up, "solve", text=room.phrase)
    while room.view.event.kind != "standings":
        room.next_beat()
    stage.show()
    expect(late.page.get_by_role("listitem")).to_have_text(["Red Circles2,000", "Blue Triangles0"])


def test_the_pick_screen_says_what_a_pick_pays_and_what_pays_nothing(stage):
    ann, bo, cy = stage.open(
        flat("everyone", "all_play", "all_play"),
        "Ann",
        "Bo",
        "Cy",
        phrases=["GOOD MORNING", "GOOD EVENING"],
    )
    room = stage.room
    stage.send(ann, "start")
    stage.send(room.client_up, "spin")
    for client, letter in [(ann, "N"), (bo, "G"), (cy, "G")]:
        stage.send(client, "pick", letter=letter)
    stage.send(room.client_up, "spin")
    phone = stage.phone(ann)
    note = phone.page.locator(".prompt .note")
    expect(phone.page.get_by_role("heading")).to_have_text("500 · Pick a letter")
    expect(note).to_have_text("A new consonant pays 50 a tile")
    phone.tap("O")
    expect(note).to_have_text("Vowels pay nothing")
    phone.tap("N")
    expect(note).to_have_text("A letter pays you only once")
    stage.send(ann, "guess", text=room.phrase)
    expect(note).to_have_text("After solving, picks pay nothing")


def test_teams_in_all_play_see_their_points_during_the_round(stage):
    ann, *others = stage.open(flat("everyone", "all_play"), "Ann", "Bo", "Cy", "Di", teams=2)
    stage.send(ann, "start")
    stage.send(stage.room.client_up, "spin")
    for client in (ann, *others):
        stage.send(client, "pick", letter="G")
    expect(stage.phone(ann).page.locator("header .score b")).to_have_text("200")


def test_a_player_who_is_locked_out_of_a_toss_up_is_told(stage):
    rules, phrases = flat("show", "toss_up", "standard"), ["GOOD MORNING", "GOOD EVENING"]
    ann, *_ = stage.open(rules, "Ann", "Bo", "Cy", phrases=phrases, pace=1)
    for type, fields in [("start", {}), ("buzz", {}), ("solve", {"text": "NO"})]:
        stage.send(ann, type, **fields)
        stage.room.advance(1)
        stage.room.settle()
    expect(stage.phone(ann).page.locator(".prompt .note")).to_contain_text("out of this toss-up")
