"""Finds the phrase and the category in records, whatever format they came from."""
