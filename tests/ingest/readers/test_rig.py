"""Poses, intrinsics and depth from bags, each checked by where it puts a mug."""

import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from tests.support.bags import MOUNT, Bag
from tests.support.rooms import MUG, figure_of, pose_at
from whatsit.media.depth_maps import unpacked
from whatsit.media.masking import rotate_box
from whatsit.scene.positions import locate

FRONT_OF_MUG = pytest.approx([MUG.x, MUG.y - 0.05, 0.78], abs=0.03)


def mug_in(frame, rotation=0):
    assert frame.position_error is None
    box = rotate_box(figure_of(pose_at(0.025), MUG).box, rotation)
    return locate(box, frame.geometry, unpacked(frame.geometry.depth)).centre.tolist()


@pytest.mark.parametrize("is_ros1", [False, True])
@pytest.mark.parametrize("by", ["tf", "odometry", "pose"])
def test_the_pose_comes_from_whatever_the_bag_has(tmp_path, is_ros1, by):
    frame = Bag(tmp_path, is_ros1).drives(by).depth().frame()
    assert (frame.geometry.map, mug_in(frame)) == ("map", FRONT_OF_MUG)
    assert frame.geometry.pose == pytest.approx(pose_at(0.025))


@pytest.mark.parametrize("beside", [0, 0.1])
@pytest.mark.parametrize("form", ["32FC1", "16UC1; compressedDepth png", "32FC1; compressedDepth"])
def test_depth_is_aligned_or_not_and_raw_or_compressed(tmp_path, form, beside):
    frame = Bag(tmp_path).drives().depth(form, beside).frame(["/cam/color/image/compressed"])
    assert mug_in(frame) == FRONT_OF_MUG


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_positions_follow_a_turned_picture(tmp_path, rotation):
    assert mug_in(Bag(tmp_path).drives().depth().frame(rotation=rotation), rotation) == FRONT_OF_MUG


def test_odometry_is_a_map_of_its_own_in_each_run(tmp_path):
    names = []
    for run, root in enumerate(("odom", "odom", "map")):
        (folder := tmp_path / str(run)).mkdir()
        bag = Bag(folder).drives("odometry", root)
        names.append(bag.frame(map_name="depot").geometry.map)
    assert [name.partition("@")[0] for name in set(names[:2])] == ["odom"] * 2
    assert names[2] == "depot"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda bag: bag.drives(times=[1]), "from map to base_link is stale"),
        (lambda bag: bag.drives(times=[]), "none leads from 'base_link' to a map"),
        (lambda bag: bag.drives(length=0), "not a rotation"),
        (lambda bag: bag.link("map", "eye", MOUNT), "no camera_info"),
        (lambda bag: bag.drives().depth(seconds=0.6), "no depth image is within"),
        (lambda bag: bag.drives().depth(change=lambda x: x[:, :100].copy()), "wrong size"),
        (lambda bag: bag.drives().depth("32FC1", change=lambda x: 1000 * x), "unit is wrong"),
    ],
)
def test_a_fault_costs_only_the_positions(tmp_path, spoil, cause):
    frame = spoil(Bag(tmp_path)).frame()
    assert frame.geometry is None
    assert cause in frame.position_error


def test_depth_that_looks_elsewhere_is_not_used(tmp_path):
    aside = np.eye(4)
    aside[:3, :3] = Rotation.from_euler("y", 55, degrees=True).as_matrix()
    frame = (
        Bag(tmp_path)
        .drives()
        .depth(beside=0.1, seconds=0.5)
        .link("eye", "depth_eye", aside)
        .frame()
    )
    assert (frame.geometry.depth, frame.position_error) == (None, None)


def test_check_says_what_was_found_and_what_is_lacking(tmp_path, whatsit, monkeypatch):
    monkeypatch.setattr("whatsit.cli.check._load_probe", lambda: lambda _: None)
    found = json.loads(whatsit("ingest", Bag(tmp_path).drives().write(), "--check", "--json").out)
    assert found["geometry"] == {
        "pose": "the transforms, on the map 'map'",
        "intrinsics": "/cam/color/camera_info",
        "depth": "lacking",
    }
