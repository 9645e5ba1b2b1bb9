"""Every sound of the show, synthesised with the standard library alone.

To listen to them: `python -m assets.sounds > sounds.tar`, which holds one WAV file for each.
"""
