"""Colours and sounds, as plain data."""
