"""docs/api.md, "Deltas"."""

DIGITS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~"


def checksum(data):
    words = (data[at : at + 4].ljust(4, b"\0") for at in range(0, len(data), 4))
    return sum(int.from_bytes(word, "big") for word in words) % 2**32


def apply_delta(old, delta):
    at = 0

    def number_and_sign():
        nonlocal at
        number = 0
        while delta[at] in DIGITS:
            number = number * 64 + DIGITS.index(delta[at])
            at += 1
        at += 1
        return number, chr(delta[at - 1])

    length, _ = number_and_sign()
    new = b""
    while True:
        number, sign = number_and_sign()
        if sign == "@":
            offset, _ = number_and_sign()
            new += old[offset : offset + number]
        elif sign == ":":
            new += delta[at : at + number]
            at += number
        elif sign == ";" and len(new) == length and checksum(new) == number:
            return new
        else:
            raise ValueError("The delta does not fit the last view.")
