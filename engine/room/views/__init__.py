"""What everyone, one guest and the TV may know. This is the one place where secrets stop."""
