"""The data files inside the package, and the encoder that they were made with."""

from pathlib import Path

DEFAULT_ENCODER = "google/siglip-base-patch16-224"

_DATA = Path(__file__).parent.parent / "data"
LEXICON = _DATA / "lexicon.json.gz"
STARTER_CORPUS = _DATA / "starter-corpus.safetensors"
CAPTIONER = _DATA / "captioner.safetensors"
