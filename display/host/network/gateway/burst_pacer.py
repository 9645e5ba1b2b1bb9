"""Spreads out a crowd's commands, so that a contestant's move finds no queue inside the broker.

This is courtesy and not a guard: it only glances at a packet, and a guest could disguise one.
"""

import re

GAP_SECONDS = 0.002
"""A little longer than the embedded broker takes over a join and its replies."""
AT_ONCE = 8
LONGEST_WAIT = 0.8
_CAN_WAIT = re.compile(rb'"type": ?"(join|react)"')


class BurstPacer:
    def __init__(self) -> None:
        self._latest_turn = 0.0

    def wait_for(self, packet: bytes, now: float) -> float:
        """Books the packet a turn, and gives the seconds until then."""
        if not _CAN_WAIT.search(packet):
            return 0.0
        turn = max(self._latest_turn, now - AT_ONCE * GAP_SECONDS) + GAP_SECONDS
        self._latest_turn = min(turn, now + LONGEST_WAIT)
        return max(self._latest_turn - now, 0.0)
