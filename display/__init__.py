"""The board: the command line, the host's processes and the TV."""
