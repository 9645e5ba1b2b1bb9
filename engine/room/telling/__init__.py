"""What the room says about itself."""
