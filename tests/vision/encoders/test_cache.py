import numpy as np

from whatsit.vision.encoders.cache import ArrayCache


def test_arrays_come_back_whole_whatever_their_layout_and_are_computed_once(tmp_path):
    strided, asked = np.arange(24).reshape(3, 2, 4).transpose(1, 0, 2), []

    def compute(wanted):
        asked.append(wanted)
        return [{"row": strided[i]} for i in wanted]

    ArrayCache(tmp_path / "cache").fetch([b"a"], compute)
    rows = ArrayCache(tmp_path / "cache").fetch([b"a", b"b"], compute)
    assert [arrays["row"].tolist() for arrays in rows] == strided.tolist()
    assert asked == [[0], [1]]
