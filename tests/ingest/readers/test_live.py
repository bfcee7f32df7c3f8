"""RTSP from mediamtx, MJPEG from a web server, and MQTT from Mosquitto."""

import base64
import json
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from threading import Event, Thread

import av
import pytest
from paho.mqtt.publish import single

from tests.support.photos import CAT, GROUND, VISITED, saved
from tests.support.servers import eventually, free_port, mqtt_server, on_sqlite, rtsp_server
from tests.support.watching import following
from whatsit.media.decoding import decode

SCENES = [GROUND] * 5 + [VISITED] * 2


def count(query, source):
    return sum(n for (n,) in query(f"SELECT accepted FROM sources WHERE source = '{source}'"))


def error(query, source):
    return next(iter(query(f"SELECT error FROM sources WHERE source = '{source}'")), [None])[0]


@contextmanager
def rtsp_camera(folder, port):
    def publish():
        url, options = f"rtsp://127.0.0.1:{port}/cam", {"rtsp_transport": "tcp"}
        with av.open(url, "w", "rtsp", options) as container:
            stream = container.add_stream("libx264", 10, {"tune": "zerolatency", "g": "5"})
            stream.codec_context.width, stream.codec_context.height = GROUND.size
            for image in cycle(SCENES):
                container.mux(stream.encode(av.VideoFrame.from_image(image)))
                if done.wait(0.1):
                    return

    with rtsp_server(folder, port):
        done = Event()
        (thread := Thread(target=publish)).start()
        try:
            yield
        finally:
            done.set()
            thread.join()


class Mjpeg(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(ConnectionError):
            for data in cycle(saved(image, "JPEG") for image in SCENES):
                head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(data)}\r\n\r\n"
                self.wfile.write(head.encode() + data + b"\r\n")
                time.sleep(0.1)


@pytest.fixture
def mjpeg_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Mjpeg) as server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{server.server_port}/video"
        server.shutdown()


@on_sqlite
def test_one_camera_drops_and_returns_while_the_other_goes_on(
    deployment, query, mjpeg_url, tmp_path, caplog, capfd
):
    port = free_port()
    gate = {"from": f"rtsp://admin:hunter2@127.0.0.1:{port}/cam", "name": "gate", "fps": 10}
    with following(deployment, gate, {"from": mjpeg_url, "name": "yard", "fps": 10}):
        with rtsp_camera(tmp_path, port):
            eventually(lambda: count(query, "gate") > 2 and not error(query, "gate"))
        complaint = eventually(lambda: error(query, "gate"))
        gate_before, yard_before = count(query, "gate"), count(query, "yard")
        eventually(lambda: count(query, "yard") > yard_before + 2)
        with rtsp_camera(tmp_path, port):
            eventually(lambda: count(query, "gate") > gate_before and not error(query, "gate"))
            eventually(lambda: len(query("SELECT source FROM sources WHERE skipped > 0")) == 2)
    boxed = query("SELECT DISTINCT source FROM frames WHERE box_left > 0.4 ORDER BY 1")
    assert boxed == [("gate",), ("yard",)]
    told = [complaint, caplog.text, capfd.readouterr(), query("SELECT * FROM frames")]
    assert "hunter2" not in repr(told)


@on_sqlite
def test_a_wrong_password_is_told_and_not_shown(deployment, query, tmp_path, caplog):
    port = free_port()
    camera = {"from": f"rtsp://admin:hunter3@127.0.0.1:{port}/cam"}
    with rtsp_server(tmp_path, port), following(deployment, camera):
        assert "401" in eventually(lambda: error(query, f"127.0.0.1:{port}/cam"))
    assert "hunter3" not in caplog.text + repr(query("SELECT * FROM sources"))


@on_sqlite
def test_each_mqtt_topic_is_a_source_of_bytes_or_json(deployment, query, tmp_path):
    def publish(topic, payload, **options):
        single(topic, payload, qos=1, hostname="127.0.0.1", port=port, **options)

    wrapped = {"image_b64": base64.b64encode(CAT.read_bytes()).decode(), "metadata": {"x": "4"}}
    with mqtt_server(tmp_path, port := free_port()) as url:
        publish("cams/old", saved(GROUND), retain=True)
        with following(deployment, {"from": f"{url}/cams/#"}):
            eventually(lambda: count(query, "cams/old"))
            publish("cams/door", saved(VISITED, "JPEG"))
            publish("cams/robot", json.dumps(wrapped))
            publish("cams/status", "online")
            eventually(lambda: query("SELECT 1 FROM failures"))
    frames = query("SELECT source, pace, metadata ->> 'x', image FROM frames WHERE image > ''")
    assert sorted(row[:3] for row in frames) == [
        ("cams/door", "live", None),
        ("cams/old", "backfill", None),
        ("cams/robot", "live", "4"),
    ]
    assert decode(deployment.store.get("images", min(frames)[3])).size == VISITED.size
    assert query("SELECT source FROM failures") == [("cams/status",)]
