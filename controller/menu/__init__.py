"""The room's offers as a menu, for the terminal and the TV's keyboard. It knows no command."""
