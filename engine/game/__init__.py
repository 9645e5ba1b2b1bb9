"""The game itself: `apply(game, move)`, with no clock, no network and no names."""
