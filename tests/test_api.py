import numpy as np
import pytest

import whatsit
from tests.support.photos import CAT, MOTORCYCLE, picture


@pytest.fixture(scope="module")
def describer():
    return whatsit.Describer()


def test_any_form_of_an_image_is_described_with_no_database(describer, tmp_path):
    forms = [CAT, str(CAT), CAT.read_bytes(), picture(CAT), np.asarray(picture(CAT)), MOTORCYCLE]
    *cats, motorcycle = describer.describe_all(forms)
    assert [cat.label for cat in cats] == ["cat"] * 5
    assert "animal" in cats[0].kinds
    assert "motorcycle" in motorcycle.caption
    assert 0 < motorcycle.confidence <= 1
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("image", "cause"), [("gone.jpg", "gone.jpg: No such file"), (b"", "empty"), (7, "int")]
)
def test_a_bad_image_raises_an_input_error(describer, image, cause):
    with pytest.raises(whatsit.InputError, match=cause):
        describer.describe(image)


def test_captions_can_be_turned_off():
    description = whatsit.Describer(captions=False).describe(CAT)
    assert (description.label, description.caption) == ("cat", None)
