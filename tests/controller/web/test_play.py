"""What taps, flicks and keys do."""

from playwright.sync_api import expect

from tests.controller.web.party import NO_PENALTIES, names


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(phone, *steps):
    devtools = phone.context.new_cdp_session(phone.page)
    for kind, *point in steps:
        points = [dict(zip("xy", point, strict=True))] if point else []
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_turn_by_flick_tap_and_hardware_keyboard(party):
    party.open("--turn-seconds", 600, puzzles=[("Food", "CRÈME BRÛLÉE & 2 SPOONS")])
    ann = party.phone("Ann")
    ann.page.evaluate("() => { window.buzzes = []; navigator.vibrate = (it) => buzzes.push(it); }")
    ann.start()
    expect(ann.button("Buy a vowel")).to_be_disabled()
    expect(ann.page.get_by_role("timer")).to_have_text("599")
    assert [120, 60, 120] in ann.page.evaluate("buzzes")

    x, y = centre(ann.button("Spin"))
    touch(ann, ("touchStart", x, y), ("touchMove", x + 60, y - 40), ("touchEnd",))
    ann.sees("consonant")
    ann.page.keyboard.press("r")
    ann.buy("E")
    expect(ann.page.locator("header")).to_contain_text("750")
    expect(ann.page.get_by_role("img")).to_have_accessible_name(
        "Puzzle: 1 blank, R, È, 1 blank, E. Next word: 1 blank, R, 2 blank, É, E. "
        "Next word: &. Next word: 2. Next word: 6 blank"
    )

    ann.tap("Solve")
    expect(ann.button("R")).to_be_disabled()
    ann.page.keyboard.type("xreme brulee spoonz")
    ann.page.keyboard.press("Backspace")
    expect(ann.button("Lock it in")).to_be_disabled()
    ann.page.keyboard.press("s")
    ann.page.locator(".board").get_by_text("X").tap()
    ann.page.keyboard.press("c")
    ann.page.keyboard.press("Enter")
    ann.sees("won")


def test_a_double_tap_counts_once_and_a_new_state_spoils_no_tap_or_typing(party):
    party.open()
    ann, late = party.phone("Ann"), party.phone()
    late.page.get_by_label("Your name").press_sequentially("Ch")
    ann.start()
    ann.tap("Menu")
    ann.button("End game").dblclick()
    ann.tap("Close menu")
    ann.spin()
    ann.sees("consonant")
    ann.page.locator("#shield").wait_for(state="hidden")
    x, y = centre(ann.button("G"))
    ann.page.mouse.move(x, y)
    ann.page.mouse.down()
    party.guest("Bo")
    party.until(lambda state: names(state) == ["Ann", "Bo"])
    ann.page.wait_for_timeout(100)
    ann.page.mouse.up()
    assert party.until(lambda state: state["called"])["called"] == ["G"]

    late.page.keyboard.type("idi\n")
    expect(late.page.locator("header")).to_contain_text("Chidi")


def test_the_buzzer_goes_on_touch_down_and_pings_are_answered(party):
    puzzles = [("Saying", "A STITCH IN TIME SAVES NINE"), ("Saying", "LOOK BEFORE YOU LEAP")]
    party.open(rules='order = ["toss_up", "standard"]', puzzles=puzzles)
    ann, sent = party.phone(), []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))
    ann.page.reload()
    ann.join("Ann")
    ann.start()
    ann.sees("buzz")
    ann.page.locator("#shield").wait_for(state="hidden")
    touch(ann, ("touchStart", *centre(ann.button("Buzz"))))
    ann.sees("solve")
    assert any(b'"type":"pong"' in frame for frame in sent)


def test_names_and_puzzles_stay_text(party):
    party.open(puzzles=[("<xmp x=1>Greeting", "<XMP X=1>GOOD MORNING")])
    host = party.phone("<u>Ann</u>")
    party.guest("<img src=x>")
    expect(host.page.get_by_role("listitem").nth(1)).to_have_text("<img src=x>")
    host.start()
    expect(host.page.locator("header")).to_contain_text("<u>Ann</u>")
    expect(host.page.locator(".board")).to_contain_text("=1>")
    expect(host.page.locator(".category")).to_contain_text("<xmp x=1>Greeting")
    assert host.page.locator("u, img, xmp").count() == 0
    host.tap("Menu")
    host.tap("Guests")
    expect(host.button("Edit <img src=x>")).to_be_visible()
    assert host.page.locator("u, img, xmp").count() == 0


def test_the_audience_guesses_as_tiles_turn_reacts_and_queues(party):
    party.open()
    ann, *_ = (party.guest(name) for name in ("Ann", "Bo", "Cy", "Di"))
    eve = party.phone("Eve")
    assert ann.ask("start")["ok"]
    eve.tap("Queue for a seat")
    expect(eve.button("Leave the queue")).to_be_visible()
    eve.tap("heart")
    eve.tap("Guess")
    eve.page.keyboard.type("goodm")
    party.move(ann, "spin")
    party.move(ann, "call", letter="N")
    expect(eve.button("N")).to_be_disabled()
    eve.page.keyboard.type("orning\n")
    expect(eve.page.get_by_text("2 guesses left · locked in GOOD MORNING")).to_be_visible()
    party.move(ann, "solve", text="good morning")
    expect(eve.page.get_by_text("Audience champion: Eve")).to_be_visible()


def test_a_guest_swaps_teams_and_a_suggested_solution_fills_the_blanks(party):
    party.open()
    host, bo = party.phone("Ann"), party.phone("Bo")
    for name in ("Cy", "Di", "Eve"):
        party.guest(name)
    host.tap("Play in teams")
    bo.page.get_by_role("button", name="Swap to").tap()
    party.until(lambda state: [team["members"] for team in state["players"]] == [4, 1])
    host.start()
    bo.tap("Suggest a solution")
    bo.page.keyboard.type("goodmorning\n")
    expect(host.page.get_by_text("Bo: GOOD MORNING")).to_be_visible()
    host.tap("Solve")
    host.tap("Lock it in")
    bo.sees("won")


def test_the_host_runs_the_party_from_the_menu(party):
    puzzles = [("Word", word) for word in ("TEA", "MILK", "SUGAR", "COFFEE", "BISCUIT")]
    party.open(puzzles=puzzles, rules=NO_PENALTIES)
    host, bo = party.phone("Ann"), party.guest("Bo")

    def tap(*labels):
        for label in labels:
            host.tap(label)

    tap("Settings")
    host.page.get_by_label("Rounds").select_option("2")
    host.page.get_by_label("Seconds a turn").select_option("120")
    host.page.get_by_role("switch", name="Lock the room").tap()
    wanted = {"rounds": 2, "turn_seconds": 120, "locked": True}
    party.until(lambda state: wanted.items() <= state["settings"].items())
    expect(host.page.get_by_label("Rounds")).to_have_value("2")
    tap("Guests", "Edit Bo")
    host.page.get_by_label("New name").fill("Bob")
    tap("hard", "Rename", "Edit Gizmo (hard)", "Remove", "Remove: sure?")
    host.page.get_by_label("Name", exact=True).fill("Gran")
    tap("Add", "Close menu")
    party.until(lambda state: names(state) == ["Ann", "Bob", "Gran"])

    host.start()
    tap("Menu", "Give to Bob", "Pause")
    party.until(lambda state: state["paused"] and state["players"][1]["total"] == 500)
    tap("Resume", "Menu", "Skip turn")
    party.move(bo, "solve", text=party.answer() + "E")
    tap("Accept")
    puzzle = party.until(lambda state: state["round"] == 2)["puzzle"]
    tap("Menu", "Skip puzzle", "Skip puzzle: sure?")
    party.until(lambda state: state["puzzle"] != puzzle)
    tap("Menu", "Call time", "Call time: sure?")
    party.until(lambda state: state["round_kind"] == "speed")
    tap("Menu", "End game", "End game: sure?")
    expect(host.page.get_by_role("heading")).to_have_text("Bob wins!")
    tap("Back to the lobby")
    host.sees("lobby")


def test_a_latecomer_joins_a_team_in_one_tap(party):
    party.open()
    ann, _ = party.guest("Ann"), party.phone("Bo")
    assert ann.ask("settings", teams=2)["ok"]
    assert ann.ask("start", prompt=party.until(lambda it: it["settings"]["teams"])["prompt"])["ok"]
    expect(party.phones[0].page.get_by_text("You play for your team")).to_be_visible()
    late = party.phone("Lou")
    late.tap("Join a team")
    expect(late.page.locator("header")).to_contain_text("Red Circles")


def test_a_pause_stops_the_disk_and_the_standings_show_totals(party):
    puzzles = [("Word", "TEA"), ("Word", "MILK")]
    party.open("--pace", 1, puzzles=puzzles, rules=f"{NO_PENALTIES}rounds = 2")
    ann, bo = party.guest("Ann"), party.phone("Bo")
    assert ann.ask("start")["ok"]
    party.move(ann, "spin")
    assert ann.ask("pause")["ok"]
    expect(bo.page.get_by_role("heading")).to_have_text("Paused")
    assert not bo.page.locator(".whirl").count()
    assert ann.ask("resume")["ok"]
    party.move(ann, "call", letter="Z")
    bo.solve(party.answer())
    expect(bo.page.get_by_role("listitem")).to_have_text(["Ann0", "Bo2,000"])


def test_a_guest_with_no_buzzer_is_not_told_to_buzz(party):
    puzzles = [("Saying", "A STITCH IN TIME SAVES NINE"), ("Saying", "LOOK BEFORE YOU LEAP")]
    party.open("--pace", 1, rules='order = ["toss_up", "standard"]', puzzles=puzzles)
    ann, *_ = [party.guest(name) for name in ("Ann", "Bo", "Cy", "Di")]
    eve = party.phone("Eve")
    assert ann.ask("start")["ok"]
    expect(eve.page.get_by_role("heading")).to_have_text("Who will buzz first?")
