"""The device's way of cutting and resizing, on CPU tensors, against Pillow's."""

import numpy as np
import pytest
import torch

from tests.support.photos import CAT, COFFEE, ROCKET, picture
from whatsit.vision.encoders.pictures import ROWS_AT_ONCE, DevicePictures, HostPictures, Resampling

CPU = torch.device("cpu")


@pytest.mark.parametrize("resample", [Resampling.BOX, Resampling.BILINEAR, Resampling.BICUBIC])
def test_any_boxes_of_pictures_of_any_size_are_cut_as_pillow_cuts_them(resample):
    images = [picture(CAT), picture(COFFEE).resize((90, 700)), picture(ROCKET).resize((1, 1))]
    rows = np.array([1, 0, 1, 2, 0])
    boxes = np.array(
        [[0, 0, 1, 1], [0.4, 0.4, 0.45, 0.5], [0.5, 0.1, 1.2, 0.9], [0, 0, 1, 1], [-1, 0, 0.5, 1]],
        np.float32,
    )
    both = DevicePictures.of(images, CPU), HostPictures(images)
    ours, theirs = (each.cut(rows, boxes, (48, 32), resample).float() for each in both)
    assert ours.shape == (5, 32, 48, 3)
    assert (ours - theirs).abs().mean(dim=(1, 2, 3)).max() < 0.5


def test_a_crowded_picture_is_cut_a_few_boxes_at_a_time_with_the_same_result():
    lefts = np.linspace(0, 0.5, count := 3 * ROWS_AT_ONCE // 160, dtype=np.float32)
    boxes, rows = np.stack([lefts, lefts, lefts + 0.3, lefts + 0.4], axis=1), np.zeros(count, int)
    both = DevicePictures.of([picture(CAT)], CPU), HostPictures([picture(CAT)])
    ours, theirs = (each.cut(rows, boxes, (160, 160), Resampling.BICUBIC).float() for each in both)
    assert (ours - theirs).abs().mean(dim=(1, 2, 3)).max() < 0.5


def test_a_panorama_keeps_its_shape_though_it_is_held_squashed():
    panorama = picture(COFFEE).resize((3000, 200))
    pictures = DevicePictures.of([picture(CAT), panorama], CPU)
    assert pictures.sizes[1].tolist() == [3000, 200]
    assert np.abs(np.asarray(pictures.image(1), float) - panorama).mean() < 2
