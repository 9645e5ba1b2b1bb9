"""Measurements, each a ratio within one run."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
