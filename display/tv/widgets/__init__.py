"""The pieces that scenes are made of. Each takes a box, and draws within it."""
