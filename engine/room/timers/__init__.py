"""Everything that happens without being asked for. Nobody can hold up the room.

Alarms are worked out afresh from the state each time, so none is ever left set by mistake.
"""
