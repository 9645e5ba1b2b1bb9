"""The terminal controller: live at a terminal, line by line in a pipe."""
