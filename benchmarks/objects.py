"""How many of the objects named in captions are found: `python benchmarks/objects.py FILE`.

FILE is JSON Lines of `{"image": ..., "captions": [...]}`.
"""

from collections import Counter
from pathlib import Path
from statistics import fmean

import typer

from whatsit.domain.frames import Frame
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import load_caching_pipeline, run_trial
from whatsit.ingest.captions.captioned import read_captioned
from whatsit.language.lexicon import load_lexicon
from whatsit.language.parsing import Parser
from whatsit.vision.things.others import BACKDROPS

LEXICON = load_lexicon()


def lineage(name: str) -> set[str]:
    return {name, *LEXICON.kinds_of(name)}


def is_object(name: str) -> bool:
    return bool(LEXICON.familiarity.get(name)) and BACKDROPS.isdisjoint(lineage(name))


def same_thing(a: str, b: str) -> bool:
    """One is a kind of the other, or both are people: captions call a skier a man."""
    return a in lineage(b) or b in lineage(a) or "person" in lineage(a) & lineage(b)


def main(file: Path) -> None:
    settings = load_settings()
    pipeline = load_caching_pipeline(settings, captions=False)
    images, parser = read_captioned(file), Parser(LEXICON)
    frames = (Frame("camera", image.path.read_bytes()) for image in images)
    outcomes = run_trial(settings, pipeline, frames, memory=False)
    named = [
        Counter(
            n for caption in image.captions for n in parser.parse(caption).names if is_object(n)
        )
        for image in images
    ]
    subjects = [[outcome["label"]] if outcome["label"] else [] for outcome in outcomes]
    with_others = [s + outcome["also"] for s, outcome in zip(subjects, outcomes, strict=True)]
    for title, found in (("subject", subjects), ("subject and also", with_others)):
        pairs = list(zip(found, named, strict=True))
        print(f"{title}: {fmean(map(len, found)):.1f} labels an image")
        for least in (1, 2):
            hits = [
                any(same_thing(label, name) for label in labels)
                for labels, counts in pairs
                for name in counts
                if counts[name] >= least
            ]
            print(f"    found {fmean(hits):.0%} of {len(hits)} objects named in {least}+ captions")
        backed = [any(same_thing(x, n) for n in counts) for labels, counts in pairs for x in labels]
        print(f"    {fmean(backed):.0%} of the labels are named in a caption")


if __name__ == "__main__":
    typer.run(main)
