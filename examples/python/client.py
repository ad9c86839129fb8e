"""A client written from docs/api.md. Field numbers are those of proto/orrery/platform/v1/socket.proto."""

import itertools
import json
import random
import socket
import time
import urllib.error
import urllib.request
import uuid
from collections import Counter

from delta import apply_delta
from protobuf_wire import Message, encode
from web_socket import WebSocket

HELLO, CALL, WATCH, UNWATCH, PING = 1, 2, 3, 4, 5
QUIET_SECONDS = 5
MAX_TRIES = 20


class Refusal(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


def tries():
    """Yields once for each try, after a wait that grows."""
    for failures in range(MAX_TRIES):
        yield
        time.sleep(min(3, 0.1 * 2**failures) * random.uniform(0.5, 1))
    raise Refusal("unavailable", "Orrery is not answering.")


def post(url, method, body, token=""):
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
    request = urllib.request.Request(f"{url}/api/{method}", json.dumps(body).encode(), headers)
    for _ in tries():
        try:
            return json.load(urllib.request.urlopen(request, timeout=30))
        except urllib.error.HTTPError as error:
            if error.code < 500 and error.code != 429:
                refusal = json.load(error)
                raise Refusal(refusal["code"], refusal["message"]) from None
        except OSError:
            pass


class Client:
    def __init__(self, url, token):
        self.url, self.token = url, token
        self.ids = itertools.count(1)
        # What a new socket must be sent: every watch, and the call that has no answer yet.
        self.standing = {}
        self.views, self.answers = {}, {}
        self.counts = Counter()
        self.connect()

    def connect(self):
        for _ in tries():
            try:
                self.socket = WebSocket(self.url, "/socket", QUIET_SECONDS)
                self.socket.send(encode({HELLO: {1: self.token}}))
                self.clock_offset_ms = Message(self.socket.receive()).integer(3) - time.time() * 1000
                for frame in self.standing.values():
                    self.socket.send(frame)
                self.counts["sockets"] += 1
                return
            except OSError as error:
                if getattr(error, "code", None) == 4401:
                    raise Refusal("unauthenticated", "The session has ended.") from None

    def send(self, frame):
        try:
            self.socket.send(frame)
        except OSError:
            self.connect()

    def receive(self):
        try:
            try:
                frame = Message(self.socket.receive())
            except socket.timeout:
                self.socket.send(encode({PING: 1}))
                frame = Message(self.socket.receive())
        except OSError:
            return self.connect()
        for update in frame.messages(1):
            if update.integer(1) in self.standing:
                self.update_view(update.integer(1), update)
        for answer in frame.messages(2):
            self.answers[answer.integer(1)] = answer

    def update_view(self, watch_id, update):
        if update.has(2):
            self.views[watch_id] = update.data(2)
        elif update.has(3):
            self.views[watch_id] = apply_delta(self.views[watch_id], update.data(3))
            self.counts["deltas"] += 1
        elif update.has(4) and update.message(4).text(1) != "unavailable":
            raise Refusal(update.message(4).text(1), update.message(4).text(2))

    def call(self, method, fields):
        call_id = next(self.ids)
        frame = encode({CALL: {1: call_id, 2: method, 3: fields, 4: str(uuid.uuid4())}})
        for _ in tries():
            self.standing[call_id] = frame
            self.send(frame)
            while call_id not in self.answers:
                self.receive()
            del self.standing[call_id]
            answer = self.answers.pop(call_id)
            if not answer.has(3):
                return answer.message(2)
            if answer.message(3).text(1) not in ("unavailable", "rate_limited"):
                raise Refusal(answer.message(3).text(1), answer.message(3).text(2))

    def watch(self, method, fields):
        watch_id = next(self.ids)
        self.standing[watch_id] = encode({WATCH: {1: watch_id, 2: method, 3: fields}})
        self.send(self.standing[watch_id])
        return watch_id

    def unwatch(self, watch_id):
        del self.standing[watch_id]
        self.send(encode({UNWATCH: watch_id}))

    def until(self, watch_id, passes=lambda view: True):
        """The first view of a watch that passes a test, the present one included."""
        while watch_id not in self.views or not passes(Message(self.views[watch_id])):
            self.receive()
        return Message(self.views[watch_id])

    def server_now_ms(self):
        return time.time() * 1000 + self.clock_offset_ms
