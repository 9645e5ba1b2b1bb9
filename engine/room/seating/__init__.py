"""Who sits where: podiums, teams and the queue for a seat."""
