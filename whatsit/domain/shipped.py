"""The data files inside the package, and the models that they were made with."""

from pathlib import Path

DEFAULT_ENCODER = "google/siglip-base-patch16-224"
DEFAULT_DETECTOR = "facebook/detr-resnet-50"
DEFAULT_FINDER = "google/owlvit-base-patch32"

_DATA = Path(__file__).parent.parent / "data"
OPEN_VOCABULARY_WEIGHTS = _DATA / "open-vocabulary-scores.json"
LEXICON = _DATA / "lexicon.json.gz"
STARTER_CORPUS = _DATA / "starter-corpus.safetensors"
CAPTIONER = _DATA / "captioner.safetensors"
PROPOSER = _DATA / "proposer.safetensors"
BOX_SCORES = _DATA / "box-scores.json"
WORD_SCORES = _DATA / "word-scores.json"
SEARCH_SCORES = _DATA / "search-scores.json"
COLOUR_SCORES = _DATA / "colour-scores.json"
TRACK_SCORES = _DATA / "track-scores.json"
UPRIGHT = _DATA / "upright.safetensors"
TRAP_ANIMALS = _DATA / "trap-animals.toml"
TRAP_SCORES = _DATA / "trap-scores.json"
TRAP_REGIONS = _DATA / "trap-regions.toml"
SCIENTIFIC_NAMES = _DATA / "scientific-names.json.gz"
