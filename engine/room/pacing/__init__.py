"""Time: playing moments out, asking for decisions, and what happens when nobody answers."""
