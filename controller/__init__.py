"""Everything on a guest's side of the broker."""
