"""A loopback relay that can fail as Wi-Fi does: silently, with every socket left open."""

import socket
import threading
import time
from contextlib import suppress


class Network:
    def __init__(self, board_port):
        self._board_port = board_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = [self._listener]
        self._cut = threading.Event()
        self.lag = 0
        """Seconds for which each piece from the board is held up."""
        self.bytes_received = 0
        """Everything that has come from the board."""

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def cut(self):
        self._cut.set()

    def mend(self):
        """New connections work again. The old ones stay dead."""
        self._cut = threading.Event()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                try:
                    board = socket.create_connection(("127.0.0.1", self._board_port))
                except ConnectionError:
                    phone.close()
                    continue
                self._sockets += [phone, board]
                for ends in ((phone, board, False), (board, phone, True)):
                    threading.Thread(
                        target=self._carry, args=(*ends, self._cut), daemon=True
                    ).start()

    def _carry(self, source, target, from_board, cut):
        with suppress(OSError):
            while (data := source.recv(65536)) and not cut.is_set():
                if from_board:
                    time.sleep(self.lag)
                    with _COUNTING:
                        self.bytes_received += len(data)
                target.sendall(data)
            if not cut.is_set():
                target.shutdown(socket.SHUT_WR)


_COUNTING = threading.Lock()
