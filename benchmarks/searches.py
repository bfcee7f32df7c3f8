"""Whether a search matches: `python benchmarks/searches.py FILE...`.

Each file is as for `whatsit eval captions`. It takes the pictures and the texts that
`whatsit.training.search` leaves out.
"""

from collections import defaultdict
from pathlib import Path
from statistics import mean

import typer

from whatsit.domain.filters import Filters
from whatsit.domain.settings import load_settings
from whatsit.evaluation.searches import stored
from whatsit.ingest.captions.captioned import read_captioned


def main(files: list[Path]) -> None:
    seen = defaultdict(list)
    for file in files:
        with stored(load_settings(), read_captioned(file, None)[1::2]) as (_, models, searches):
            for text, source, right in (each for each in searches if each.is_held_out):
                (best,) = models.frames.search(text, Filters(source), 1)
                among = "a few" if source else "all"
                measure = "Present, and matches" if right else "Absent, and does not match"
                seen[f"{measure}, among {among}"].append(best["match"] == bool(right))
                if right:
                    seen[f"A right frame is first, among {among}"].append(best["frame_id"] in right)
    for measure, truths in sorted(seen.items()):
        print(f"{measure}: {mean(truths):.1%} of {len(truths)}")


if __name__ == "__main__":
    typer.run(main)
