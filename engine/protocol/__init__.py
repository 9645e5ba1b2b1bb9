"""What travels between the board and its controllers."""
