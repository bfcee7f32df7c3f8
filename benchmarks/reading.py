"""How many labels and plates are read exactly: `python -m benchmarks.reading PHOTOS FONTS`.

Each is rendered onto a photograph, with perspective, blur, glare and JPEG's noise. FONTS is a
folder of TrueType files. `--zoom` enlarges the photographs, and `--out` keeps those misread.
"""

from io import BytesIO
from pathlib import Path
from statistics import fmean
from string import ascii_uppercase, digits

import numpy as np
import typer
import zxingcpp
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from skimage.transform import ProjectiveTransform

from whatsit.domain.texts import text_key
from whatsit.media.decoding import decode, decode_whole
from whatsit.scene.texts import without_clock
from whatsit.vision.attributes.reading import Reader

# A and 9 stand for any letter and any digit. Plates have no I, O or Q, which look like digits.
FORMS = {
    "plate": ["AA99 AAA", "AAA-9999", "9AAA999", "AA 999 AA"],
    "label": ["99", "AA-99", "A-99-999", "BAY 9", "SKU 999999", "LOT 99A99"],
    "code": ["https://example.com/999999", "AA9999999"],
}
LETTERS = [letter for letter in ascii_uppercase if letter not in "IOQ"]
INKS = ("black", "white"), ("black", "gold"), ("white", "navy"), ("white", "firebrick")
HEIGHTS = 14, 48  # Of the characters, in pixels. A code is six times as high.


def drawn(kind: str, text: str, font: Path, rng: np.random.Generator) -> Image.Image:
    if kind == "code":
        form = zxingcpp.BarcodeFormat.QRCode if "/" in text else zxingcpp.BarcodeFormat.Code128
        code = np.asarray(zxingcpp.create_barcode(text, form).to_image(scale=8))
        return Image.fromarray(code).convert("RGB")
    face, (ink, paper) = ImageFont.truetype(font, 100), INKS[rng.integers(len(INKS))]
    sign = Image.new("RGB", (round(face.getlength(text)) + 60, 130), paper)
    pen = ImageDraw.Draw(sign)
    pen.text((sign.width / 2, sign.height / 2), text, ink, face, anchor="mm")
    pen.rectangle((2, 2, sign.width - 3, sign.height - 3), outline=ink, width=4)
    return sign


def placed(sign: Image.Image, height: float, photo: Image.Image, rng: np.random.Generator) -> bytes:
    scale = min(height / sign.height, 0.7 * photo.width / sign.width)
    sign = sign.resize((round(scale * sign.width), round(scale * sign.height)), Image.LANCZOS)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * sign.size
    turn, lean = np.radians(rng.uniform(-15, 15)), rng.uniform(-0.15, 0.15)
    moved = (corners - corners.mean(axis=0)) * (rng.uniform(0.7, 1), 1)
    moved[:, 1] *= 1 + lean * np.sign(moved[:, 0])
    moved = moved @ np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    reach = np.abs(moved).max(axis=0).clip(max=np.array(photo.size) / 2)
    moved += (middle := rng.uniform(reach, photo.size - reach))
    matrix = ProjectiveTransform.from_estimate(moved, corners).params
    data = (matrix / matrix[2, 2]).ravel()[:8]
    warped = sign.convert("RGBA").transform(photo.size, Image.PERSPECTIVE, data, Image.BICUBIC)
    photo = Image.alpha_composite(photo.convert("RGBA"), warped).convert("RGB")
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.1))), float)
    spot = middle + rng.uniform(-0.5, 0.5, 2) * sign.size
    distances = np.hypot(*(np.indices(photo.size).T - spot).T).T
    glare = rng.uniform(0.2, 0.7) * np.exp(-((distances / sign.height) ** 2))[..., None]
    lit = pixels * (1 - glare) + 255 * glare + rng.normal(0, 4, pixels.shape)
    Image.fromarray(lit.clip(0, 255).astype(np.uint8)).save(file := BytesIO(), "JPEG", quality=75)
    return file.getvalue()


def main(
    photos: Path,
    fonts: Path,
    count: int = 150,
    seed: int = 1,
    zoom: int = 1,
    out: Path | None = None,
) -> None:
    reader, rng, faces = Reader(), np.random.default_rng(seed), sorted(fonts.glob("*.ttf"))
    paths, right = sorted(photos.iterdir()), {kind: [] for kind in FORMS}
    for number in range(count):
        kind = ["plate", "label", "plate", "label", "code"][number % 5]
        form, signs = rng.choice(FORMS[kind]), {"A": LETTERS, "9": [*digits]}
        words = [
            x
            if x.isalpha() and {*x} != {"A"}
            else "".join(rng.choice(signs.get(c, [c])) for c in x)
            for x in form.split()
        ]
        text, height = " ".join(words), np.exp(rng.uniform(*np.log(HEIGHTS)))
        sign = drawn(kind, text, rng.choice(faces), rng)
        photo = decode(rng.choice(paths).read_bytes())
        photo = photo.resize([zoom * side for side in photo.size])
        image = decode_whole(
            data := placed(sign, height * (6 if kind == "code" else 1.8), photo, rng)
        )
        found = reader.codes(image) if kind == "code" else without_clock(reader.lines(image))
        right[kind].append(text_key(text) in [text_key(each.text) for each in found])
        if out and not right[kind][-1]:
            (out / f"{number}.jpg").write_bytes(data)
            print(number, text, f"{height:.0f} px", [each.text for each in found])
    for kind, own in right.items():
        print(f"{kind}s: {sum(own)} of {len(own)}, {fmean(own):.0%}")


if __name__ == "__main__":
    typer.run(main)
