"""The saved game."""
