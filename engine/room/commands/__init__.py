"""The commands. Each module here is imported, and adds its own to the table."""
