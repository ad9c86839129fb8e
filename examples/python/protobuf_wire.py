"""Enough of protobuf for this example. A real client generates its messages from proto/."""

from collections import defaultdict


def varint(number):
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + varint(rest) if rest else bytes([low])


def read_varint(stream):
    byte = next(stream)
    return byte & 0x7F | (read_varint(stream) << 7 if byte & 0x80 else 0)


def encode(fields):
    """From {field number: an int, a str, bytes or another such dict}."""
    message = b""
    for number, value in fields.items():
        if isinstance(value, int):
            message += varint(number << 3) + varint(value)
            continue
        data = encode(value) if isinstance(value, dict) else value.encode() if isinstance(value, str) else value
        message += varint(number << 3 | 2) + varint(len(data)) + data
    return message


class Message:
    """A decoded message, whose fields are read by number."""

    def __init__(self, data):
        self.fields = defaultdict(list)
        stream = iter(data)
        while True:
            try:
                number, wire_type = divmod(read_varint(stream), 8)
            except StopIteration:
                return
            if wire_type == 0:
                self.fields[number].append(read_varint(stream))
            else:
                size = read_varint(stream) if wire_type == 2 else {1: 8, 5: 4}[wire_type]
                self.fields[number].append(bytes([next(stream) for _ in range(size)]))

    def has(self, number):
        return bool(self.fields[number])

    def integer(self, number):
        return self.fields[number][-1] if self.has(number) else 0

    def data(self, number):
        return self.fields[number][-1] if self.has(number) else b""

    def text(self, number):
        return self.data(number).decode()

    def message(self, number):
        return Message(self.data(number))

    def messages(self, number):
        return [Message(data) for data in self.fields[number]]
