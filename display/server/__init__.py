"""What runs on the host's machine besides the TV."""
