"""Reading ROS messages. Those that hold a picture are brought to the fields of `sensor_msgs`."""

from types import SimpleNamespace
from typing import Any

from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from whatsit.domain.errors import InputError

_STAMPED = "{time} timestamp; string frame_id"
_OTHERS = {
    "foxglove_msgs/msg/CompressedImage": f"{_STAMPED}; uint8[] data; string format",
    "foxglove_msgs/msg/CompressedVideo": f"{_STAMPED}; uint8[] data; string format",
    "foxglove_msgs/msg/RawImage": f"{_STAMPED}; uint32 width; uint32 height; string encoding; "
    "uint32 step; uint8[] data",
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": "std_msgs/Header header; int32 width; "
    "int32 height; string format; uint64 pts; uint8 flags; bool is_bigendian; uint8[] data",
}
_KINDS = {"sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage", *_OTHERS}
_TRANSFORMS = "tf2_msgs/msg/TFMessage", "tf/msg/tfMessage"
GEOMETRY_KINDS = {
    *_TRANSFORMS,
    "sensor_msgs/msg/CameraInfo",
    "nav_msgs/msg/Odometry",
    "geometry_msgs/msg/PoseStamped",
    "geometry_msgs/msg/PoseWithCovarianceStamped",
}


def _types(store: Stores, time: str) -> Any:
    types = get_typestore(store)
    for kind, fields in _OTHERS.items():
        types.register(get_types_from_msg(fields.format(time=time).replace("; ", "\n"), kind))
    for kind in {*_TRANSFORMS} - types.types.keys():
        types.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", kind))
    return types


_READERS = {
    "ros1": _types(Stores.ROS1_NOETIC, "time").deserialize_ros1,
    "cdr": _types(Stores.ROS2_HUMBLE, "builtin_interfaces/Time").deserialize_cdr,
}


def read_message(data: bytes, kind: str, encoding: str) -> Any:
    """It has `stamp` and `frame_id`, and a `format` that is None for raw pixels."""
    if kind not in _KINDS or encoding not in _READERS:
        raise InputError(f"{kind} in {encoding} cannot be read; record it as a sensor_msgs image")
    fields = vars(read_fields(data, kind, encoding))
    header = vars(fields["header"]) if "header" in fields else {"stamp": fields["timestamp"]}
    return SimpleNamespace(**{"format": None, "is_bigendian": False} | header | fields)


def read_fields(data: bytes, kind: str, encoding: str) -> Any:
    try:
        return _READERS[encoding](data, kind)
    except Exception as error:  # Its generated code lets through whatever it trips on.
        raise InputError(f"the message is damaged: {error}") from error
