"""Splits a file of each format into records: lines, rows or JSON values."""
