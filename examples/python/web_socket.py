"""Enough of RFC 6455 for this example, which then needs nothing installed. A real client uses a library."""

import base64
import os
import socket
import ssl
import struct
from urllib.parse import urlsplit

BINARY, CLOSE, PING, PONG = 2, 8, 9, 10


class Closed(ConnectionError):
    def __init__(self, code):
        super().__init__(f"The socket closed with {code}.")
        self.code = code


class WebSocket:
    def __init__(self, url, path, timeout):
        place = urlsplit(url)
        is_secure = place.scheme == "https"
        self.socket = socket.create_connection((place.hostname, place.port or (443 if is_secure else 80)), timeout)
        if is_secure:
            self.socket = ssl.create_default_context().wrap_socket(self.socket, server_hostname=place.hostname)
        self.unread = b""
        key = base64.b64encode(os.urandom(16)).decode()
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {place.netloc}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        while b"\r\n\r\n" not in self.unread:
            self.peek(len(self.unread) + 1)
        head, self.unread = self.unread.split(b"\r\n\r\n", 1)
        if head.split()[1] != b"101":
            raise ConnectionError(head.splitlines()[0].decode())

    def peek(self, count):
        while len(self.unread) < count:
            chunk = self.socket.recv(65536)
            if not chunk:
                raise Closed(1006)
            self.unread += chunk
        return self.unread[:count]

    def send(self, data, opcode=BINARY):
        size, mask = len(data), os.urandom(4)
        code, extra = (size, 0) if size < 126 else (126, 2) if size < 65536 else (127, 8)
        head = bytes([0x80 | opcode, 0x80 | code]) + (size.to_bytes(extra, "big") if extra else b"")
        self.socket.sendall(head + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(data)))

    def receive(self):
        """The next message. Raises socket.timeout, having lost nothing, when the line is silent."""
        while True:
            first, size = self.peek(2)
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (int.from_bytes(self.peek(start)[2:], "big") if start > 2 else size)
            data, self.unread = self.peek(end)[start:], self.unread[end:]
            if first & 0x0F == BINARY:
                return data
            if first & 0x0F == PING:
                self.send(data, PONG)
            if first & 0x0F == CLOSE:
                raise Closed(struct.unpack(">H", data[:2])[0] if data else 1005)
