"""What runs the room: its thread, its clock, and what it is given at the start."""
