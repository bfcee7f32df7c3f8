"""A trained SuperCap with its words: loading it, saving it, and writing captions."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

import safetensors.torch
import torch

from whatsit.vision.beam import beam_search
from whatsit.vision.supercap import Architecture, SuperCap
from whatsit.vision.superpixels import Regions
from whatsit.vision.vocabulary import Vocabulary


@dataclass(frozen=True)
class Captioner:
    model: SuperCap
    vocabulary: Vocabulary
    encoder: str  # The identity of the encoder whose features it was trained on.
    identity: str = "unsaved"

    @torch.inference_mode()
    def caption(self, regions: Regions) -> list[str]:
        vectors, boxes = (
            torch.from_numpy(array).to(self.model.feature_mean)
            for array in (regions.vectors, regions.boxes)
        )
        words = beam_search(self.model, self.model.encode(vectors, boxes))
        return [self.vocabulary.decode(ids) for ids in words.tolist()]

    def save(self, path: Path) -> None:
        """Write one safetensors file, in half precision, with the rest in its header."""
        about = {
            "architecture": asdict(self.model.architecture),
            "words": self.vocabulary.words,
            "encoder": self.encoder,
        }
        weights = {name: tensor.half() for name, tensor in self.model.state_dict().items()}
        path.write_bytes(safetensors.torch.save(weights, {"supercap": json.dumps(about)}))

    @classmethod
    def load(cls, path: Path, device: torch.device) -> "Captioner":
        with safetensors.safe_open(path, "pt") as file:
            about = json.loads(file.metadata()["supercap"])
        model = SuperCap(Architecture(**about["architecture"]))
        model.load_state_dict(safetensors.torch.load_file(path))
        return cls(
            model=model.to(device).eval(),
            vocabulary=Vocabulary(about["words"]),
            encoder=about["encoder"],
            identity=f"supercap-{hashlib.sha256(path.read_bytes()).hexdigest()[:12]}",
        )
