"""Whether captions say what a picture is of: `python benchmarks/subjects.py FOLDER...`.

Each folder is as for `whatsit eval labels`.
"""

from pathlib import Path
from statistics import fmean

import typer

from whatsit.domain.settings import load_settings
from whatsit.evaluation.captions import write_captions
from whatsit.evaluation.labelled import read_labelled
from whatsit.ingest.captions.captioned import Captioned
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.language.mentions import find_mentions
from whatsit.language.parsing import Parser

LEXICON = load_lexicon()
PARSER = Parser(LEXICON)


def says_class(caption: str, truth: str) -> bool:
    """Accept the class, an alias of it or its direct parent."""
    name = LEXICON.names.get(spelling_key(truth), truth)
    as_written = f" {spelling_key(truth)} " in f" {spelling_key(caption)} "
    return as_written or bool({name, *LEXICON.kinds_of(name)[:1]} & {*PARSER.parse(caption).names})


def says_person(caption: str) -> bool:
    mentions = find_mentions(caption.split(), LEXICON)
    return any("person" in (m.name, *LEXICON.kinds_of(m.name)) for m in mentions)


def main(folders: list[Path], first: int | None = None) -> None:
    for folder in folders:
        images = read_labelled(folder)[:first]
        captions = write_captions(load_settings(), [Captioned(i.path, [], 0) for i in images])
        classes = fmean(map(says_class, captions, (image.truth for image in images)))
        print(
            f"{folder.name}, {len(images)} images: {classes:.1%} say the class, "
            f"{fmean(map(says_person, captions)):.1%} mention a person"
        )


if __name__ == "__main__":
    typer.run(main)
