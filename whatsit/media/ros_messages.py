"""The kinds of ROS message that hold a picture, brought to the fields of `sensor_msgs`."""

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


def _types(store: Stores, time: str) -> Any:
    types = get_typestore(store)
    for kind, fields in _OTHERS.items():
        types.register(get_types_from_msg(fields.format(time=time).replace("; ", "\n"), kind))
    return types


_READERS = {
    "ros1": _types(Stores.ROS1_NOETIC, "time").deserialize_ros1,
    "cdr": _types(Stores.ROS2_HUMBLE, "builtin_interfaces/Time").deserialize_cdr,
}


def read_message(data: bytes, kind: str, encoding: str) -> Any:
    """It has `stamp` and `frame_id`, and a `format` that is None for raw pixels."""
    if kind not in _KINDS or encoding not in _READERS:
        raise InputError(f"{kind} in {encoding} cannot be read; record it as a sensor_msgs image")
    try:
        fields = vars(_READERS[encoding](data, kind))
    except Exception as error:  # Its generated code lets through whatever it trips on.
        raise InputError(f"the message is damaged: {error}") from error
    header = vars(fields["header"]) if "header" in fields else {"stamp": fields["timestamp"]}
    return SimpleNamespace(**{"format": None, "is_bigendian": False} | header | fields)
