"""What the TV adds in a kiosk: pages of its own, and a QR code beside every scene."""
