"""Computer opponents. They see the public view and a general word list, and nothing else."""

from engine.bots.lexicon import Lexicon
from engine.bots.moves import decide

__all__ = ["Lexicon", "decide"]
