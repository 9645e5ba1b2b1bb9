"""What runs the network: the broker, the gateway, and how phones find them."""
