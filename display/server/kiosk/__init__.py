"""What a board needs to be left alone: high scores, and a watchdog."""
