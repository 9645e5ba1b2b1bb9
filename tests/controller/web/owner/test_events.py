"""Two whole events, run from the owner's browser: a bridal shower and a lesson."""

from collections import Counter

from playwright.sync_api import expect

from engine.game.rounds.all_play import MOST_FOR_A_SOLUTION
from tests.controller.web.owner import steps
from tests.display.server.saving.support import sheets_in

SHOWER = [
    ("How we met", "A RAINY BUS STOP"),
    ("How we met", "ONE UMBRELLA"),
    ("First date", "BURNT LASAGNE"),
    ("Home", "THE TINY FLAT"),
    ("Pets", "A CAT CALLED MONDAY"),
    ("Travel", "TWO WEEKS IN PERU"),
    ("The question", "ON A FERRIS WHEEL"),
    ("The end", "HAPPILY EVER AFTER"),
]
WORDS = {"la fenêtre": "window", "une école": "school", "le château": "castle"}


def test_a_shower_is_written_rehearsed_and_after_a_restart_presented_in_order(event):
    owner = event.open("--rules", "classic")
    steps.new_event(owner, "Shower")
    for category, phrase in [SHOWER[-1], *SHOWER[:-1]]:
        steps.type_puzzle(owner, phrase.capitalize(), category)
    expect(owner.page.locator(".listed")).to_have_count(8)
    owner.tap("Edit puzzle 1")
    owner.page.get_by_label("Place in the list").fill("8")
    owner.tap("Save")
    steps.shows(owner, *(phrase for _, phrase in SHOWER))

    owner.tap("Play Shower")
    event.gather("Stand-in")
    owner.start()
    for _, phrase in SHOWER[:2]:
        event.do(event.up(), "solve", text=phrase)
    assert event.until(lambda state: state["round"] == 3)["category"] == SHOWER[2][0]
    steps.end_game(owner)
    event.until(lambda state: state["phase"] == "over")
    event.quit()

    owner = event.open()
    event.gather(*(f"Guest {letter}" for letter in "ABCDEFGHIJKLMNO"))
    owner.tap("Close menu")
    steps.menu(owner, "Settings")
    owner.tap("More")
    owner.page.get_by_role("switch", name="Wait after each puzzle").tap()
    owner.tap("Close menu")
    owner.start()
    owner.tap("Show me the answers")
    solvers = []
    for number, (category, phrase) in enumerate(SHOWER, 1):
        state = event.until(lambda state, number=number: state["round"] == number)
        assert (state["category"], state["rounds"]) == (category, 8)
        expect(owner.page.locator(".answer").first).to_contain_text(phrase)
        solvers.append(event.up())
        if number == 3:
            event.do(solvers[-1], "pass")
            assert event.up() != solvers[-1]
            passed = event.until(bool)["prompt"]
            owner.tap("Undo last move")
            event.until(lambda state, passed=passed: state["prompt"] != passed)
        event.do(solvers[-1], "solve", text=phrase)
        assert event.until(lambda state: state["held"])["answers_seen"]
        owner.tap("Next")
    finale = event.until(lambda state: state["phase"] == "over")
    assert [player["total"] for player in finale["players"]] == [4000] * 4

    _, party = event.board.server.belongings.results.read()[0].values()
    assert [(p.phrase, p.solvers[0].name) for p in party.game.puzzles] == [
        (phrase, solver) for (_, phrase), solver in zip(SHOWER, solvers, strict=True)
    ]
    assert {guest.name for guest in party.game.guests} == set(event.guests)


def test_a_vocabulary_list_is_played_by_named_teams_and_its_results_match_a_tally(event):
    owner = event.open()
    event.gather("Zoë", "=1+1", "Ann", "Bo")
    owner.tap("Paste or choose a file")
    rows = "".join(f"{word};{meaning}\r\n" for word, meaning in WORDS.items())
    steps.choose_file(owner, "Unit 3.csv", f"Phrase;Category\r\n{rows}".encode("utf-8-sig"))
    steps.shows(owner, *WORDS)
    owner.tap("Save as an event")
    owner.tap("Play Unit 3")
    owner.choose("Everyone")
    steps.menu(owner, "Settings")
    owner.page.get_by_label("Teams").select_option(index=1)
    owner.tap("Guests")
    for old, new in [("Red Circles", "Hiboux"), ("Blue Triangles", "Renards")]:
        owner.tap("Name a team")
        owner.page.get_by_role("radio", name=old).tap()
        owner.page.get_by_role("textbox").fill(new)
        owner.tap("Name a team")
    owner.tap("Close menu")
    lobby = event.until(lambda state: state["players"][1]["name"] == "Renards")
    teams = {name: team["name"] for team in lobby["players"] for name in team["names"]}
    owner.start()

    # Each word is solved before any letter turns, by these pupils in this order.
    solved = {"LA FENÊTRE": ["Bo", "Ann", "Zoë", "=1+1"], "UNE ÉCOLE": ["=1+1", "Zoë", "Ann"]}
    tally = Counter()
    for number, (word, pupils) in enumerate(solved.items(), 1):
        state = event.until(lambda s, number=number: s["round"] == number and s["actions"])
        for pupil in pupils:
            event.do(pupil, "guess", text=word)
            tally[pupil] += MOST_FOR_A_SOLUTION
    event.do(next(n for n, guest in event.guests.items() if guest.player == state["turn"]), "spin")
    event.until(lambda state: state["step"] == "pick")
    for pupil in event.guests:
        event.guests[pupil].ask("pick", letter="A", puzzle=state["puzzle"])
    event.until(lambda state: state["round"] == 3)
    steps.end_game(owner)
    event.until(lambda state: state["phase"] == "over")

    steps.tools(owner)
    steps.go_to(owner, "Results")
    owner.page.locator(".opener").tap()
    expect(owner.page.locator(".scored", has_text="LE CHÂTEAU")).to_contain_text("Not finished")
    name, data = steps.downloaded(owner, "Download")
    assert name.endswith(".xlsx")
    table = sheets_in(data)["Everything"]

    def column(kind, *headings):
        chosen = (row for row in table if row["Kind"] == kind)
        return [tuple(str(row[heading]) for heading in headings) for row in chosen]

    assert set(column("Guest", "Name", "Team", "Points")) == {
        (pupil, teams[pupil], str(points)) for pupil, points in tally.items()
    }
    assert dict(column("Podium", "Name", "Points")) == {
        team: str(sum(tally[pupil] for pupil in teams if teams[pupil] == team) // 2)
        for team in ("Hiboux", "Renards")
    }
    assert column("Solved", "Phrase", "Name", "Letters hidden (%)") == [
        (word, pupil, "100") for word, pupils in solved.items() for pupil in pupils
    ]
    assert column("Not finished", "Phrase", "Category") == [("LE CHÂTEAU", "castle")]

    expect(owner.page.locator(".by-puzzle tbody tr").first).to_contain_text("Bo1 of 2")
    owner.page.get_by_role("button", name="Play the missed ones again").tap()
    lobby = event.until(lambda state: state["phase"] == "lobby")
    assert (lobby["settings"]["packs"], lobby["settings"]["rounds"]) == (["Missed ones"], 1)
