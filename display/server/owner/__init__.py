"""What only the owner may see or change: lists of puzzles, the title picture and results."""
