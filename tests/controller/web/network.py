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
        self.websockets = "work"
        """Or "hang", as in some Safaris, or are "refused", as by some filters."""
        self.websockets_tried = self.websockets_given_up = 0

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
                self._sockets.append(phone)
                threading.Thread(target=self._connect, args=(phone, self._cut), daemon=True).start()

    def _connect(self, phone, cut):
        try:
            if b"Upgrade: websocket" in phone.recv(65536, socket.MSG_PEEK):
                self.websockets_tried += 1
                if self.websockets == "hang":
                    while phone.recv(65536):
                        pass
                    self.websockets_given_up += 1
                if self.websockets != "work":
                    raise ConnectionRefusedError
            board = socket.create_connection(("127.0.0.1", self._board_port))
        except OSError:
            phone.close()
            return
        self._sockets.append(board)
        threading.Thread(target=self._carry, args=(board, phone, True, cut), daemon=True).start()
        self._carry(phone, board, False, cut)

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
