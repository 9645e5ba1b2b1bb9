"""Letters, puzzles and the tile board."""
