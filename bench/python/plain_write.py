"""A WebSocket relay that frames a message once and calls write() on each socket.

It shows the least that delivering a message can cost.
"""

import base64
import hashlib
import os
import selectors
import socket
import sys

GUID = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"


def handshake(client: socket.socket) -> bytes | None:
    """Answers the upgrade request and returns its path, or None if the client was only probing the port."""
    request = client.recv(4096)
    if not request:
        return None
    key = request.partition(b"Sec-WebSocket-Key: ")[2].split()[0]
    accept = base64.b64encode(hashlib.sha1(key + GUID).digest())
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    client.sendall(
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Accept: %b\r\n\r\n" % accept
    )
    return request.split()[1]


def unmasked(frame: bytes) -> bytes:
    """Turns a client's masked frame, with a payload of 126 to 65,535 bytes, into a server's frame."""
    mask, payload = frame[4:8], frame[8:]
    return b"\x81\x7e" + frame[2:4] + bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))


def serve(port: int) -> None:
    listener = socket.create_server(("127.0.0.1", port), backlog=1024)
    selector = selectors.DefaultSelector()
    selector.register(listener, selectors.EVENT_READ)
    rooms: dict[bytes, set[int]] = {}
    while True:
        for key, _ in selector.select():
            if key.fileobj is listener:
                client = listener.accept()[0]
                if path := handshake(client):
                    rooms.setdefault(path, set()).add(client.fileno())
                    selector.register(client, selectors.EVENT_READ, rooms[path])
            elif received := os.read(key.fd, 4096):
                frame = unmasked(received)
                for descriptor in key.data:
                    os.write(descriptor, frame)
            else:
                key.data.remove(key.fd)
                selector.unregister(key.fileobj)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
