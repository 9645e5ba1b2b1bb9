"""The kinds of round, one module each."""
