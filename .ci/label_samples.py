"""Label a photo and a video in the current folder, with the `whatsit` beside this Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

import av
import skimage.data
from PIL import Image

Image.fromarray(skimage.data.chelsea()).save("photo.jpg")
motorcycle, *_ = skimage.data.stereo_motorcycle()
with av.open("video.mp4", "w") as video:
    stream = video.add_stream("libx264", 1, width=640, height=480)
    video.mux(stream.encode(av.VideoFrame.from_image(Image.fromarray(motorcycle))))
    video.mux(stream.encode())

settings = {name: value for name, value in os.environ.items() if not name.startswith("WHATSIT_")}
settings |= {"WHATSIT_HOME": "home", "WHATSIT_CACHE": "cache"}
# What PyAV deprecates today is what its next version breaks.
settings["PYTHONWARNINGS"] = "error::DeprecationWarning:whatsit.media.video"
command = [Path(sys.executable).with_name("whatsit"), "label", "photo.jpg", "video.mp4", "--json"]
run = subprocess.run(command, env=settings, capture_output=True, text=True)
print(sys.version, run.stdout, run.stderr, sep="\n")
run.check_returncode()
assert "leaked" not in run.stderr, "a library complains at the exit"
rows = [json.loads(line) for line in run.stdout.splitlines()]
labels = {row["path"]: row["label"] for row in rows}
assert labels == {"photo.jpg": "cat", "video.mp4": "motorcycle"}, labels
assert all(row["label"] in [thing["label"] for thing in row["things"]] for row in rows), rows
assert all(row["label"] in row["caption"] for row in rows), "a caption does not name its subject"
