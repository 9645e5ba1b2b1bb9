"""The one process that faces the network: it serves the page and relays guests' MQTT packets.

`process` is the board's handle on it. Everything else runs in the child, from `__main__`.
"""
