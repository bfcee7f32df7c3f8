"""Small bags with poses, intrinsics and depth, of the room in `rooms`."""

import struct

import numpy as np
from PIL import Image
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from scipy.spatial.transform import Rotation

from tests.support.photos import saved
from tests.support.rooms import INTRINSICS, MUG, TABLE, depth_of, pose_at
from tests.support.scenes import SIZE, YARD
from tests.support.watching import MONDAY
from whatsit.domain.frames import Frame
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.bags import bag_frames

START = int(MONDAY.timestamp()) * 10**9
MOUNT = pose_at(0)  # On a robot that drives along x at 0.1 m/s.


def shifted(x):
    pose = np.eye(4)
    pose[0, 3] = x
    return pose


class Bag:
    """Its first picture is at 0.25 s, between two poses."""

    def __init__(self, folder, is_ros1=False):
        self.is_ros1, self.path, self.said = is_ros1, folder / ("a.bag" if is_ros1 else "a"), []
        self.store = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_HUMBLE)
        if "tf2_msgs/msg/TFMessage" not in self.store.types:
            text = "geometry_msgs/TransformStamped[] transforms"
            self.store.register(get_types_from_msg(text, "tf2_msgs/msg/TFMessage"))
        jpeg = np.frombuffer(saved(YARD, "JPEG"), "u1")
        self.put(
            "/cam/color/image/compressed", 0.25, "eye", "sensor_msgs/CompressedImage", "jpeg", jpeg
        )

    def make(self, kind, *fields):
        return self.store.types[kind.replace("/", "/msg/")](*fields)

    def header(self, seconds, frame):
        stamp = self.make("builtin_interfaces/Time", *divmod(START + round(seconds * 1e9), 10**9))
        return self.make("std_msgs/Header", *[0] * self.is_ros1, stamp, frame)

    def put(self, topic, seconds, frame, kind, *fields):
        self.said.append((seconds, topic, self.make(kind, self.header(seconds, frame), *fields)))

    def rigid(self, kind, first, pose, length=1):
        turn = length * Rotation.from_matrix(pose[:3, :3]).as_quat()
        parts = self.make(first, *pose[:3, 3]), self.make("geometry_msgs/Quaternion", *turn)
        return self.make(f"geometry_msgs/{kind}", *parts)

    def link(self, parent, child, pose, seconds=None, length=1):
        move = self.rigid("Transform", "geometry_msgs/Vector3", pose, length)
        one = self.make(
            "geometry_msgs/TransformStamped", self.header(seconds or 0, parent), child, move
        )
        topic = "/tf_static" if seconds is None else "/tf"
        self.said.append((seconds or 0, topic, self.make("tf2_msgs/TFMessage", [one])))
        return self

    def drives(self, by="tf", root="map", times=(0, 0.5), length=1):
        for seconds in times:
            pose = self.rigid("Pose", "geometry_msgs/Point", shifted(seconds / 10))
            if by == "tf":
                self.link(root, "base_link", shifted(seconds / 10), seconds, length)
            elif by == "pose":
                self.put("/pose", seconds, root, "geometry_msgs/PoseStamped", pose)
                self.put("/goal_pose", seconds, "elsewhere", "geometry_msgs/PoseStamped", pose)
            else:
                still = [self.make("geometry_msgs/Vector3", 0, 0, 0)] * 2
                twist = self.make("geometry_msgs/Twist", *still)
                parts = (("Pose", pose), ("Twist", twist))
                both = (
                    self.make(f"geometry_msgs/{k}WithCovariance", x, np.zeros(36)) for k, x in parts
                )
                self.put("/odom", seconds, root, "nav_msgs/Odometry", "base_link", *both)
        return self.link("base_link", "eye", MOUNT).info("color", "eye")

    def info(self, sensor, frame):
        fx, fy, cx, cy = INTRINSICS
        k = np.array([fx, 0, cx, 0, fy, cy, 0, 0, 1.0])
        whole = self.make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
        fields = (
            *SIZE[::-1],
            "plumb_bob",
            np.zeros(5),
            k,
            np.eye(3).ravel(),
            np.zeros(12),
            0,
            0,
            whole,
        )
        self.put(f"/cam/{sensor}/camera_info", 0, frame, "sensor_msgs/CameraInfo", *fields)
        return self

    def depth(self, form="16UC1", beside=0, change=lambda metres: metres, seconds=0.25):
        metres, frame = change(depth_of(pose_at(0.025 + beside), TABLE, MUG)), "eye"
        if beside:
            self.link("eye", frame := "depth_eye", shifted(beside)).info("depth", frame)
        samples = metres if form.startswith("32F") else (1000 * metres).astype("u2")
        if "compressed" in form:
            coded = (10100 / metres - 1000).astype("u2") if form.startswith("32F") else samples
            data = struct.pack("<iff", 0, 10100, -1000) + saved(Image.fromarray(coded))
            fields = "sensor_msgs/CompressedImage", form, np.frombuffer(data, "u1")
        else:
            row = samples.shape[1] * samples.itemsize
            fields = "sensor_msgs/Image", *samples.shape, form, 0, row, samples.view("u1").ravel()
        self.put("/cam/depth/image", seconds, frame, *fields)
        return self

    def write(self):
        serialise = self.store.serialize_ros1 if self.is_ros1 else self.store.serialize_cdr
        writer, topics = (
            rosbag1.Writer(self.path) if self.is_ros1 else rosbag2.Writer(self.path, version=9),
            {},
        )
        with writer:
            for seconds, topic, said in sorted(self.said, key=lambda each: each[0]):
                kind = said.__msgtype__
                if topic not in topics:
                    topics[topic] = writer.add_connection(topic, kind, typestore=self.store)
                writer.write(topics[topic], START + round(seconds * 1e9), serialise(said, kind))
        return self.path

    def frame(self, topics=(), map_name=None, **sampling):
        read = bag_frames(self.write(), Frame("", b""), Sampling(**sampling), topics, map_name)
        (frame,) = (each for each in read if isinstance(each, Frame))
        return frame


def write_patrol(path, seconds, image, metres):
    """A camera looks three times at a flat picture, which is that far away."""
    bag = Bag(path.parent)
    bag.path, bag.said = path, []
    bag.link("map", "eye", MOUNT).info("color", "eye")
    for step in range(3):  # Each is cut differently, or the change gate would skip it.
        jpeg = saved(image.resize((360, 240)).crop((16 * step, 0, 16 * step + 320, 240)), "JPEG")
        fields = "sensor_msgs/CompressedImage", "jpeg", np.frombuffer(jpeg, "u1")
        bag.put("/cam/color/image", seconds + step, "eye", *fields)
        bag.depth(change=lambda depth: np.full_like(depth, metres), seconds=seconds + step)
    bag.write()
