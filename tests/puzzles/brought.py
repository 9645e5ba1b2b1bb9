"""Model-written lists, as hosts bring them. Each has its first puzzle and how many there are."""

import json

from tests.puzzles.support import xlsx

LISTS = {
    "a form's responses": (
        "Timestamp,Your name,A phrase that sums up Dana,Which part of her life is it from?\n"
        "3/2/2025 9:14:02,Priya,Always five minutes late,Work\n"
        '3/2/2025 9:40:55,Tom,"Coffee first, questions later",Work\n'
        "3/3/2025 18:01:10,Mum,Muddy boots in the hall,Childhood\n"
        "3/4/2025 7:22:41,Leo,Queen of the spreadsheet,Work\n"
        "3/4/2025 8:05:13,Ines,Lost in Lisbon again,Travel\n",
        ("Work", "ALWAYS FIVE MINUTES LATE"),
        5,
    ),
    "a chatbot's answer": (
        "Sure! Here are some puzzles for your baby shower:\n\n"
        "### Around the Nursery\n"
        "1. **Rocking chair**\n2. **Night light**\n3. **Changing table**\n\n"
        "### Things Parents Say\n1. **Is she asleep yet?**\n2. **Your turn**\n\n"
        "Let me know if you would like more!\n",
        ("Around the Nursery", "ROCKING CHAIR"),
        5,
    ),
    "a pub quiz": (
        "ROUND 1 - GEOGRAPHY\n\n1. Which river runs through Vienna?\nAnswer: The Danube\n\n"
        "2. What is the capital of Ghana?\nAnswer: Accra\n\nROUND 2 - FOOD\n\n"
        "1. What is tofu made from?\nAnswer: Soya beans\n\n"
        "2. Which nut is in pesto?\nAnswer: Pine nut\n",
        ("ROUND 1 - GEOGRAPHY", "THE DANUBE"),
        4,
    ),
    "a quiz for a course": (
        "Which planet is nearest the sun?\nA. Venus\nB. Mercury\nC. Mars\nANSWER: B\n\n"
        "What do tadpoles become?\nA. Frogs\nB. Eels\nC. Newts\nANSWER: A\n",
        ("Which planet is nearest the sun?", "MERCURY"),
        2,
    ),
    "a quiz site's template": (
        xlsx(
            {
                "Sheet1": [
                    ("", "Quiz template"),
                    ("", "Add questions, at least two answers and a time limit."),
                    (),
                    ("", "Question - max 120 characters", "Answer 1 - max 75", "Answer 2 - max 75",
                     "Time limit (sec)", "Correct answer(s) - choose one"),
                    (1, "Who fixes the printer?", "Nobody", "Marta", 20, 2),
                    (2, "Where is the stapler?", "Third floor", "The fridge", 20, 1),
                ]
            }
        ),
        ("Who fixes the printer?", "MARTA"),
        2,
    ),
    "a trivia service's JSON": (
        json.dumps(
            {
                "response_code": 0,
                "results": [
                    {"type": "multiple", "difficulty": "easy", "category": "Nature",
                     "question": f"What is a young {adult} called?", "correct_answer": young,
                     "incorrect_answers": ["Pup", "Kit", "Calf"]}
                    for adult, young in (("swan", "Cygnet"), ("hare", "Leveret"))
                ],
            }
        ),
        ("Nature", "CYGNET"),
        2,
    ),
    "a spelling list": (
        "Year 3 Spellings - Autumn\n\nWeek 1: because, friend, island, answer\n"
        "Week 2: breath, caught, eight, guard\nWeek 3: heart, length, minute, often\n",
        ("Week 1", "BECAUSE"),
        12,
    ),
    "words with their translations": (
        "Unidad 4 - La casa\nla cocina = kitchen\nel salón = living room\n"
        "el baño = bathroom\nla escalera = stairs\nel tejado = roof\n",
        ("Unidad 4 - La casa", "LA COCINA"),
        5,
    ),
    "a phone's checklist": (
        "Hen do ideas\n☐ Something borrowed\n☑ Bottomless brunch\n☐ Last fling\n☐ Dancing shoes\n",
        (None, "SOMETHING BORROWED"),
        4,
    ),
    "songs and their singers": (
        "Title\tArtist\tYear\nPaper Moon Parade\tThe Lanterns\t1984\n"
        "Slow Train Home\tAda Vale\t1991\nSalt on the Wind\tHarbour Kids\t2003\n",
        ("The Lanterns", "PAPER MOON PARADE"),
        3,
    ),
    "a crossword maker's input": (
        "SLEIGH Santa's ride\nTINSEL Shiny strands on the tree\nCAROL A song at the door\n"
        "STOCKING Hung by the fire\nHOLLY Prickly, with red berries\n",
        ("Santa's ride", "SLEIGH"),
        5,
    ),
    "a game host's sheet": (
        "Round;Category;Puzzle;Letters;Used?\nToss-up;Thing;GARDEN HOSE;10;x\n"
        "1;Place;CORNER BAKERY;12;\n;;;;\nBonus;Phrase;MIND THE GAP;10;\n",
        ("Thing", "GARDEN HOSE"),
        3,
    ),
    "a glossary": (
        "Evaporation: liquid turns to vapour, usually with heat\n"
        "Condensation: vapour cools into droplets\nPrecipitation: rain, snow, sleet or hail\n"
        "Runoff: water that flows over the ground\n",
        ("liquid turns to vapour, usually with heat", "EVAPORATION"),
        4,
    ),
    "a program's array": (
        'const words = [\n  "pumpkin patch",\n'
        '  "haunted house",\n  "candy corn",\n  "full moon"\n];\n',
        (None, "PUMPKIN PATCH"),
        4,
    ),
    "a YAML file": (
        "animals:\n  - red panda\n  - sea otter\nsports:\n  - table tennis\n  - water polo\n",
        ("animals", "RED PANDA"),
        4,
    ),
    "a sheet with merged categories": (
        xlsx(
            {
                "Reunion": [
                    ("Class of 99 Reunion",),
                    ("Topic", "Saying", "Who said it"),
                    ("Teachers", "Walk do not run", "Mr Obi"),
                    ("", "See me after class", "Ms Hart"),
                    ("Canteen", "Chips with everything", "Everyone"),
                    ("", "No seconds", "Mrs Day"),
                ]
            }
        ),
        ("Teachers", "WALK DO NOT RUN"),
        4,
    ),
    "questions and answers on a line": (
        "1) Where was Grandad born? Cork\n2) What was his first job? Paper boy\n"
        "3) What does he grow? Runner beans\n4) Name his boat. The Mary Ann\n"
        "5) Who is his hero? Nan\n",
        ("Where was Grandad born?", "CORK"),
        4,
    ),
    "a French teacher's export": (
        "Mot;Nature;Définition\r\nbrouillard;nom;nuage près du sol\r\n"
        "grêle;nom;pluie gelée\r\néclaircie;nom;le soleil revient\r\n".encode("cp1252"),
        ("nuage près du sol", "BROUILLARD"),
        3,
    ),
    "a group chat": (
        "[14/06/2025, 19:02:11] Sam: Dad dancing\n[14/06/2025, 19:03:40] Jo: Burnt sausages\n"
        "[14/06/2025, 19:07:02] Sam: Socks and sandals\n"
        "[14/06/2025, 19:09:15] Kit: Ask your mother\n",
        (None, "DAD DANCING"),
        4,
    ),
    "quotations with their sources": (
        '"We need a bigger tent" — Uncle Raj\n"It is only a shower" — Mum\n'
        '"I know a shortcut" — Dad\n"Are we there yet?" — Everyone\n',
        ("Uncle Raj", "WE NEED A BIGGER TENT"),
        4,
    ),
}  # fmt: skip
