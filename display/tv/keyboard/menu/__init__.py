"""The host's menu. Pages are functions of the picture, so they follow the room while open."""
