"""The room: guests, seats, timers and pacing around a game. Time is passed in; there is no I/O."""
