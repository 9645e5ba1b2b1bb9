"""What the data folder keeps: the game in progress, and apart from it the results and history."""
