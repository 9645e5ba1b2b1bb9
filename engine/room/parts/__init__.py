"""The room's state, in parts.

Only a part's own methods assign to its fields, and no value in a field is ever changed in place.
So a shallow copy of the parts is a checkpoint: the gate goes back to one when a command fails, and
comparing with one shows what has to be saved and published.
"""
