"""Things for an owner to upload or type."""

import io

from PIL import Image

DOUBTFUL = b"elephant,big and grey\nzebra,black stripes\nlion,has a mane\n"
TABLE = b"Category,Phrase\nFood,Apple pie\nYear,1999\nPlace,The moon\n"


def image(format, width, height, **options):
    file = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, format, **options)
    return file.getvalue()


def typed(phrase, category="", clue="", language="en"):
    return {"phrase": phrase, "category": category, "clue": clue, "language": language}


def packs_on_offer(picture):
    inputs = (each for offer in picture.offers for each in offer.inputs if each.name == "packs")
    return {choice.value for each in inputs for choice in each.choices}
