"""The lobby and the finale."""

from playwright.sync_api import expect

from tests.support.parties import flat

ONE_ROUND = flat("classic", "standard")


def test_a_tap_changes_a_guests_face_and_it_follows_them_to_the_finale(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    phone, first = stage.phone(bo), stage.room.you(bo).face
    phone.tap("Tap for another face")
    portrait = phone.page.locator(".portrait img")
    expect(portrait).not_to_have_attribute("src", f"faces/{first}.svg")
    assert portrait.evaluate("it => it.decode().then(() => it.naturalWidth)")
    stage.send(ann, "start")
    stage.send(ann, "solve", text=stage.room.phrase)
    mine = phone.page.get_by_role("listitem").filter(has_text="Bo").locator("img")
    expect(mine).to_have_attribute("src", f"faces/{stage.room.you(bo).face}.svg")


def test_the_finale_has_one_winner_one_score_and_the_last_answer(stage):
    ann, bo, *_, eve = stage.open(ONE_ROUND, "Ann", "Bo", "Cy", "Di", "Eve")
    stage.send(ann, "start")
    stage.send(eve, "guess", text="good morning")
    stage.send(ann, "solve", text="good morning")
    winner, loser, watcher = map(stage.phone, (ann, bo, eve))
    expect(winner.page.get_by_role("heading", level=1)).to_have_text("You win!")
    expect(loser.page.get_by_role("heading", level=1)).to_have_text("Ann wins!")
    expect(loser.page.get_by_role("listitem")).to_have_text(["Annwinner2,000", "Bo0", "Cy0", "Di0"])
    expect(loser.page.locator(".sheet")).to_contain_text("The last answerGOOD MORNING")
    expect(loser.page.locator("main")).not_to_contain_text("leaderboard")
    expect(watcher.page.locator("main")).to_contain_text(stage.room.view.leaderboard.champion)


def test_nobody_wins_a_game_in_which_nobody_scored(stage):
    ann, _ = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    stage.send(ann, "end")
    phone = stage.phone(ann)
    phone.sees("over")
    expect(phone.page.get_by_text("winner")).to_have_count(0)


def test_the_host_copies_the_link_without_https(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann")
    link = "https://party.example/ABCD?key=pear-otter"
    stage.room.room.set_link(link, True)
    stage.room.drain()
    stage.room.operate("make_host", player=stage.room.you(ann).player)
    host = stage.phone(ann)
    host.tap("Copy link")
    expect(host.page.get_by_role("alert")).to_have_text("Link copied")
    host.tap("Menu", "Guests", "Rename")
    host.page.get_by_role("textbox").press("ControlOrMeta+V")
    expect(host.page.get_by_role("textbox")).to_have_value(link[:16])


def test_the_screen_stays_awake_during_a_game_where_the_browser_can(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann")
    phone = stage.phone(ann)
    assert phone.page.evaluate("!navigator.wakeLock")  # It needs HTTPS.
    phone.page.evaluate("""() => {
      window.locks = [];
      const release = () => locks.push("released");
      navigator.wakeLock = { request: async (kind) => locks.push(kind) && { release } };
    }""")
    stage.send(ann, "start")
    stage.send(ann, "spin")
    assert phone.page.evaluate("locks") == ["screen"]
    phone.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    stage.show()
    stage.send(ann, "end")
    assert phone.page.evaluate("locks") == ["screen", "released"] * 2
