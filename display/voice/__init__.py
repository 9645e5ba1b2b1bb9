"""The spoken host: what it says (`script`), when (`schedule`), and with what (`speech`)."""
