"""The kinds of wedge that are more than a value, one module each."""
