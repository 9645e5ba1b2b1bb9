"""The programs that turn text into sound. Each is a process of its own, and is given the text on
its standard input, never as an argument or through a shell."""
