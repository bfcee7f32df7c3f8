"""The other ends of events: a subscriber to an MQTT broker, and a webhook's server."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.servers import eventually
from whatsit.system.mqtt import Address, connected


@contextmanager
def subscribed(url):
    """Yield a list that fills with the messages on the URL's topic."""
    messages, states, address = [], [], Address.of(url)

    def subscribe(client, fault):
        client.on_subscribe = lambda *_: states.append("subscribed")
        client.on_message = lambda _, __, message: messages.append(message)
        client.subscribe(address.topic, qos=1)

    with connected(address, subscribe):
        eventually(lambda: states)
        yield messages


class Hook:
    """It answers with `statuses` in turn, and then with 204. It hangs while `is_up` is clear."""

    def __init__(self, *statuses):
        self.statuses, self.posts, self.taken = list(statuses), [], []
        self.is_up = threading.Event()
        self.is_up.set()

    def __enter__(self):
        hook = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                hook.posts.append((body, dict(self.headers)))
                hook.is_up.wait()
                status = hook.statuses.pop(0) if hook.statuses else 204
                hook.taken += [json.loads(body)] * (status == 204)
                self.send_response(status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A poster may give up, or be killed.
        self.url = f"http://127.0.0.1:{self._server.server_port}/hunter2"
        threading.Thread(target=self._server.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *_):
        self.is_up.set()
        self._server.shutdown()
        self._server.server_close()
