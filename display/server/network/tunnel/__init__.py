"""A tunnel from the internet to the gateway: cloudflared, or any program that the host names.

`process` is the board's handle on it, and `__main__` is the child that runs the program.
"""
