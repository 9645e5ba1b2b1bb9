"""The disk: how it moves, what is written on it, and how it is painted."""
