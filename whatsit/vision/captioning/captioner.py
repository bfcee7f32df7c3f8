"""A trained SuperCap with its words: loading it, saving it, and writing captions."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import safetensors.torch
import torch
from torch import Tensor

from whatsit.domain.errors import SettingError
from whatsit.vision.captioning.beam import beam_search
from whatsit.vision.captioning.hints import as_hints, missed_name
from whatsit.vision.captioning.supercap import Architecture, CaptionInputs, Sizes, SuperCap
from whatsit.vision.captioning.vocabulary import Vocabulary
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import Regions
from whatsit.vision.naming.choice import LabelScores
from whatsit.vision.retrieval.corpus import Corpus

FORMAT = 1


class Draft(NamedTuple):
    words: list[str]
    log_probabilities: list[float]  # The decoder's, of each word.
    name: str | None  # That it was made to say. It is one of the words.

    def __str__(self) -> str:
        return " ".join(self.words)


@dataclass(frozen=True)
class Captioner:
    model: SuperCap
    vocabulary: Vocabulary
    region_spec: RegionSpec
    encoder: str  # The identity of the `FeatureExtractor` that it was trained on.
    usual_words: int = 0  # The median length of the captions that it was trained on.
    is_fine_tuned: bool = False  # Then only a user's names are forced into its captions.
    identity: str = "unsaved"

    @property
    def is_grounded(self) -> bool:
        """The paper's own model, and one that is fine-tuned to a user's wording, are left alone."""
        return bool(self.model.architecture.hints) and not self.is_fine_tuned

    @torch.no_grad()  # In inference mode, autocast would cast the weights anew for each word.
    def draft(
        self, regions: Regions, nearest: Tensor, label_scores: Sequence[LabelScores], corpus: Corpus
    ) -> list[Draft]:
        """Write freely, then write again around the label wherever that missed the subject."""
        regions = self.region_spec.select(regions)
        hints = as_hints(nearest, self.model.architecture.hints)
        inputs = CaptionInputs(regions.vectors, regions.boxes, hints)
        drafts = self.write(inputs, [None] * len(hints))
        missed = {
            row: name
            for row, scores in enumerate(label_scores)
            if (name := missed_name(str(drafts[row]), scores, corpus, self.is_fine_tuned))
        }
        if missed and self.model.architecture.hints:
            again = CaptionInputs(*(tensor[list(missed)] for tensor in inputs))
            again.hints[:, 0] = corpus.label_table([[*missed.values()]])[0]
            for row, draft in zip(missed, self.write(again, [*missed.values()]), strict=True):
                drafts[row] = draft
        return drafts

    def write(self, inputs: CaptionInputs, names: Sequence[str | None]) -> list[Draft]:
        model, inputs = self.model, inputs.to(self.model.device)
        ids = beam_search(model, inputs, self.vocabulary, usual_words=self.usual_words)
        scores = model.decode(ids[..., :-1], model.encode(inputs)).float().log_softmax(dim=-1)
        chosen = scores.gather(-1, ids[..., 1:, None])[:, 0, :, 0].tolist()
        words = (
            self.vocabulary.words_of(x, y or "")
            for x, y in zip(ids[:, 0].tolist(), names, strict=True)
        )
        return [
            Draft(x, own[: len(x)], name) for x, own, name in zip(words, chosen, names, strict=True)
        ]

    def save(self, path: Path) -> None:
        """Write one safetensors file, in half precision, with the rest in its header."""
        about = {
            "format": FORMAT,
            "architecture": asdict(self.model.architecture),
            "sizes": asdict(self.model.sizes),
            "words": self.vocabulary.words,
            "extractor": asdict(self.region_spec),
            "encoder": self.encoder,
            "usual_words": self.usual_words,
            "is_fine_tuned": self.is_fine_tuned,
        }
        weights = {name: tensor.half() for name, tensor in self.model.state_dict().items()}
        path.write_bytes(safetensors.torch.save(weights, {"supercap": json.dumps(about)}))

    @classmethod
    def load(cls, path: Path, device: torch.device) -> "Captioner":
        try:
            with safetensors.safe_open(path, "pt") as file:
                about = json.loads((file.metadata() or {})["supercap"])
        except (OSError, KeyError, safetensors.SafetensorError) as error:
            raise SettingError(
                f"cannot load {path}; WHATSIT_CAPTIONER takes a file from `whatsit train` ({error})"
            ) from error
        if about["format"] > FORMAT:
            raise SettingError(f"the captioner {path} is from a newer whatsit; upgrade this one")
        for part in (about["sizes"], about["extractor"]):
            part["resolutions"] = tuple(part["resolutions"])
        model = SuperCap(Architecture(**about["architecture"]), Sizes(**about["sizes"]))
        model.load_state_dict(safetensors.torch.load_file(path))
        return cls(
            model=model.to(device).eval(),
            vocabulary=Vocabulary(about["words"]),
            region_spec=RegionSpec(**about["extractor"]),
            encoder=about["encoder"],
            usual_words=about["usual_words"],
            is_fine_tuned=about.get("is_fine_tuned", False),
            identity=f"supercap-{hashlib.sha256(path.read_bytes()).hexdigest()[:12]}",
        )
