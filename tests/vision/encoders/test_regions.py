import numpy as np
import pytest
import torch
import transformers
from PIL import Image
from skimage.metrics import contingency_table
from skimage.segmentation import slic

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET, picture
from tests.support.tiny import save_tiny_blip
from whatsit.vision.encoders.features import FeatureExtractor
from whatsit.vision.encoders.image_encoder import ImageEncoder
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import Regions, bounding_boxes, superpixel_masks


def batch_of(*paths):
    small = [picture(path).resize((56, 56), Image.Resampling.BOX) for path in paths]
    return torch.from_numpy(np.stack(small))


@pytest.mark.parametrize("count", [10, 25])
@pytest.mark.parametrize(("is_tidied", "share"), [(False, 0.98), (True, 0.85)])
def test_superpixels_are_those_of_scikit_image(count, is_tidied, share):
    """Ours leave out its last step, which joins stray pieces to their neighbours."""
    pixels, agreed = batch_of(ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET), []
    for image, masks in zip(pixels.numpy(), superpixel_masks(pixels, 14, [count]), strict=True):
        theirs = slic(
            image, count, compactness=25, sigma=1, start_label=0, enforce_connectivity=is_tidied
        )
        shared = contingency_table(masks.argmax(dim=0).numpy(), theirs).toarray()
        agreed.append(min(shared.max(axis=0).sum(), shared.max(axis=1).sum()) / theirs.size)
    assert np.mean(agreed) > share


def test_an_images_superpixels_do_not_depend_on_its_batch():
    pixels = torch.cat([batch_of(CAT, COFFEE), torch.zeros(1, 56, 56, 3, dtype=torch.uint8)])
    together = superpixel_masks(pixels, 14, (10, 25))
    assert (together.sum(dim=1) == 2).all()
    assert torch.equal(superpixel_masks(pixels[1:2], 14, (10, 25))[0], together[1])


def test_each_resolution_divides_the_whole_image():
    masks = superpixel_masks(batch_of(COFFEE), grid=14, resolutions=(10, 25))[0]
    assert (masks[:10].sum(axis=0) == 1).all()
    assert (masks[10:].sum(axis=0) == 1).all()


def test_a_box_encloses_its_mask_and_an_empty_mask_has_none():
    masks = torch.zeros(2, 4, 4)
    masks[0, 1, 2:] = 1
    assert bounding_boxes(masks).tolist() == [[0.5, 0.25, 1, 0.5], [0, 0, 0, 0]]


@pytest.mark.parametrize("kind", ["crops", "patches"])
def test_a_cut_out_region_describes_what_is_in_its_box(pipeline, kind):
    pair = picture(CAT).resize((600, 400)).crop((0, 0, 1200, 400))
    pair.paste(picture(COFFEE), (600, 0))
    extractor = FeatureExtractor(pipeline.encoder, RegionSpec(kind, (5,)))
    regions = extractor.extract(HostPictures([pair])).regions
    present = regions.boxes[0, 1:].any(dim=1)
    vectors, boxes = (each[0, 1:][present].numpy() for each in (regions.vectors, regions.boxes))
    texts = pipeline.encoder.embed_texts(["a photo of a cat", "a photo of a cup of coffee"])
    on_right = (boxes[:, 0] + boxes[:, 2]) / 2 > 0.5
    assert (vectors @ texts.T).argmax(axis=1).tolist() == on_right.tolist()
    assert set(on_right) == {False, True}


@pytest.mark.parametrize(("resolutions", "rows"), [((), [0]), ((25,), [0, *range(11, 36)])])
def test_pooled_resolutions_are_chosen_from_the_one_pass(resolutions, rows):
    numbered = np.arange(36)[None]
    chosen = RegionSpec(resolutions=resolutions).select(Regions(numbered, numbered))
    assert chosen.vectors.tolist() == chosen.boxes.tolist() == [rows]


def test_blip_gives_the_features_that_transformers_gives(tmp_path):
    folder = save_tiny_blip(tmp_path)
    pixels = transformers.AutoImageProcessor.from_pretrained(folder)(picture(CAT)).pixel_values[0]
    model = transformers.BlipForConditionalGeneration.from_pretrained(folder)
    theirs = model.vision_model(torch.as_tensor(pixels)[None]).pooler_output[0].detach().numpy()
    encoder = ImageEncoder(folder, "cpu")
    ours = encoder.encode_images([encoder.prepare(picture(n)) for n in (CAT, COFFEE)]).vectors
    same, other = ours @ theirs / np.linalg.norm(theirs)
    assert same > 0.999 > other
