"""What each command does, grouped by who may send it. A handler that refuses changes nothing."""
