"""Every sound of the show, synthesised from written notes. Only `cues` is free of NumPy.

To listen to them: `python -m assets.sounds FOLDER`, which writes one WAV file for each.
"""
