"""Scoring the captions that frames get on arrival."""

from collections.abc import Sequence

from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge

from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Frame
from whatsit.domain.settings import Settings
from whatsit.evaluation.trial import load_caching_pipeline, run_trial
from whatsit.ingest.captions.captioned import Captioned
from whatsit.system.progress import progress_bar
from whatsit.vision.captioning.vocabulary import split_words


def write_captions(settings: Settings, images: Sequence[Captioned]) -> list[str]:
    """A frame that gets no caption is given an empty one, which scores 0."""
    pipeline = load_caching_pipeline(settings, captions=True)
    if not pipeline.captioner:
        raise SettingError("there is no captioner to score; set WHATSIT_CAPTIONER")
    with progress_bar() as bar:
        tracked = enumerate(bar.track(images, description="Captioning"))
        frames = (Frame("eval", image.read(), key=str(n)) for n, image in tracked)
        outcomes = run_trial(settings, pipeline, frames, (x.path for x in images), memory=False)
    return [outcome["caption"] or "" for outcome in outcomes]


def score_captions(captions: Sequence[str], images: Sequence[Captioned]) -> dict[str, float]:
    """Text is lower-cased and loses its punctuation. COCO's own tokeniser needs Java."""
    ours = {i: [_plain(caption)] for i, caption in enumerate(captions)}
    theirs = {i: list(map(_plain, image.captions)) for i, image in enumerate(images)}
    scores = {
        "bleu_4": Bleu(4).compute_score(theirs, ours, verbose=0)[0][3],
        "rouge_l": Rouge().compute_score(theirs, ours)[0],
        "cider": Cider().compute_score(theirs, ours)[0],
    }
    return {name: round(100 * float(score), 1) for name, score in scores.items()}


def _plain(caption: str) -> str:
    return " ".join(split_words(caption))
