"""A host with no ideas."""

from playwright.sync_api import expect

from tests.controller.web.owner import steps

ANSWER = """Here you go! 🎉

| Category | Phrase | Story |
|---|---|---|
| Craving | **Pickles** | All spring. |

Want more?"""


def test_answers_and_a_chat_assistants_list_each_become_an_event(event):
    owner = event.open()
    page, shelf = owner.page, event.board.server.belongings.events
    owner.tap("New event", "Wedding")
    page.get_by_label("Where did they first meet?").fill("On a bus")
    page.get_by_label("Where are they off to next?").fill("Peru")
    page.reload()
    owner.tap("Make 2 puzzles")
    steps.shows(owner, "On a bus", "Peru")
    categories = [puzzle.category for puzzle in shelf.named("Wedding").read().puzzles]
    assert categories == ["How they met", "The honeymoon"]

    owner.tap("Back", "New event")
    steps.go_to(owner, "Ask a chat assistant")
    page.get_by_label("Name of the event").fill("Mia's shower")
    page.get_by_label("What should it know?").fill("She craves pickles")
    owner.tap("Copy the request")
    pasted = page.get_by_label("The assistant's answer")
    pasted.press("ControlOrMeta+v")
    assert "Mia's shower\nAbout it: She craves pickles" in pasted.input_value()
    owner.tap("Read the answer")
    expect(page.locator(".refusal")).to_contain_text("still the request")
    pasted.fill(ANSWER)
    owner.tap("Read the answer", "Save as an event")
    page.locator("#adder").wait_for()
    (puzzle,) = shelf.named("Mia's shower").read().puzzles
    assert (puzzle.category, puzzle.phrase, puzzle.story) == ("Craving", "PICKLES", "All spring.")

    owner.tap("Back", "New event")
    steps.go_to(owner, "Ask a chat assistant")
    expect(page.get_by_label("What should it know?")).to_be_empty()
