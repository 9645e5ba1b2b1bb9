"""Turns each kind of file into sheets."""
