"""Drawing, with no knowledge of the game: text, shapes, and the canvas that arranges them."""
