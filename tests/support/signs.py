"""Text and codes to put on photographs."""

import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont


def with_text(photo, text, at, size=28):
    """`at` is the middle of a white sign, in fractions."""
    photo, font = photo.copy(), ImageFont.load_default(size)
    pen, middle = ImageDraw.Draw(photo), np.multiply(at, photo.size).tolist()
    pen.rectangle(np.add(pen.textbbox(middle, text, font, "mm"), [-8, -8, 8, 8]).tolist(), "white")
    pen.text(middle, text, "black", font, "mm")
    return photo


def with_code(photo, text, at, form="QRCode"):
    """`at` is its top left corner, in pixels."""
    code = zxingcpp.create_barcode(text, getattr(zxingcpp.BarcodeFormat, form)).to_image(scale=3)
    photo = photo.copy()
    photo.paste(Image.fromarray(np.asarray(code)), at)
    return photo
