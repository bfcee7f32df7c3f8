"""SLIC (Achanta et al., 2012) for a batch, with a fixed number of steps of fixed shapes.

It follows scikit-image's, which it is tested against. Shapes: B images, each S by S, which is P
pixels, and K superpixels.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

COMPACTNESS, SIGMA, ITERATIONS = 25, 1, 10
# From linear sRGB to XYZ, as shares of the white of daylight, and from their cube roots to CIELAB.
_TO_XYZ = (
    (0.433953, 0.376219, 0.189828),
    (0.212671, 0.71516, 0.072169),
    (0.017758, 0.109477, 0.872765),
)
_TO_LAB = (0, 116, 0), (500, -500, 0), (0, 200, -200)


def slic(images: Tensor, resolutions: Sequence[int]) -> Tensor:
    """Take floats (B, 3, S, S). Return a mask (B, sum(resolutions), S, S) for each superpixel.

    Each resolution's come largest first. Where there are fewer than asked, the rest are empty.
    """
    colours = _blurred(_lab(images)).flatten(2) / COMPACTNESS
    masks = torch.cat([_cluster(colours, images.shape[-1], count) for count in resolutions], dim=1)
    return masks.view(len(masks), -1, *images.shape[-2:])


def _cluster(colours: Tensor, side: int, count: int) -> Tensor:
    """K-means in colour and place, from a grid of seeds. Return masks (B, count, P)."""
    spacing = side / math.sqrt(count)
    step, axis = max(1, round(spacing)), torch.arange(side, device=colours.device).float()
    places = torch.cartesian_prod(axis, axis).T / step
    ticks = axis[int(spacing // 2) :: step]
    seeds = torch.cartesian_prod(ticks, ticks) / step
    points = torch.cat([places.expand(len(colours), -1, -1), colours], dim=1)  # (B, 5, P)
    centres = torch.cat([seeds, seeds.new_zeros(len(seeds), 3)], dim=1).expand(len(colours), -1, -1)
    for _ in range(ITERATIONS - 1):
        members = _members(centres, points)
        sizes = members.sum(dim=-1, keepdim=True)
        centres = torch.where(sizes > 0, members @ points.mT / sizes, centres)
    members = _members(centres, points)
    members *= members.cumsum(dim=1) == 1  # A tie goes to the first.
    largest = members.sum(dim=-1).argsort(descending=True, stable=True)[:, :count]
    masks = members.take_along_dim(largest[..., None], dim=1)
    return torch.nn.functional.pad(masks, (0, 0, 0, count - masks.shape[1]))


def _members(centres: Tensor, points: Tensor) -> Tensor:
    """Return (B, K, P), with 1 at each pixel's nearest centre."""
    nearness = torch.baddbmm(centres.square().sum(dim=-1, keepdim=True), centres, points, beta=-0.5)
    return nearness.eq_(nearness.amax(dim=1, keepdim=True))


def _lab(images: Tensor) -> Tensor:
    """Each image is first stretched to its full range."""
    low, high = images.amin(dim=(1, 2, 3), keepdim=True), images.amax(dim=(1, 2, 3), keepdim=True)
    rgb = (images - low) / (high - low).clamp(min=1e-6)
    linear = torch.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = _mixed(_TO_XYZ, linear)
    return _mixed(_TO_LAB, torch.where(xyz > 0.008856, xyz ** (1 / 3), 7.787 * xyz + 16 / 116))


def _mixed(matrix: Sequence[Sequence[float]], channels: Tensor) -> Tensor:
    return (channels.new_tensor(matrix) @ channels.flatten(2)).view_as(channels)


def _blurred(images: Tensor) -> Tensor:
    axis = torch.arange(images.shape[-1], device=images.device)
    offsets = (axis[:, None] - axis) / SIGMA
    weights = torch.exp(-offsets.square() / 2) * (offsets.abs() <= 4)
    weights /= weights.sum(dim=1, keepdim=True)
    return weights @ images @ weights.T
