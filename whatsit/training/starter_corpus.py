"""Builds the lexicon and the starter corpus: `python -m whatsit.training.starter_corpus`."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import typer

from whatsit.domain import shipped
from whatsit.domain.settings import load_settings
from whatsit.language.entry import Entry, prompt
from whatsit.language.lexicon import Lexicon, spelling_key
from whatsit.language.parsing import Parser
from whatsit.training.starter_text import starter_lines
from whatsit.training.taxonomy import Name, add_wordnet_names, written_names
from whatsit.training.withheld import withheld_words
from whatsit.training.word_tables import inflections
from whatsit.training.wordnet import WordNet
from whatsit.vision.encoders.cache import embed_texts_cached
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.retrieval.segment import build_segment
from whatsit.vision.retrieval.segment_file import segment_bytes

# "A drawing of a car" is about the car.
_MEDIUM = re.compile(r"^an? [\w -]*\b(view|image|photo|shot|close-up|drawing|sketch) of ")
# A coarse tile matches this wording above all else, so every satellite scene has to come in it.
_SATELLITE, _BLURRY = re.compile(r"^a [\w -]*satellite image"), "a blurry satellite image"


def build_lexicon(wordnet: WordNet) -> Lexicon:
    parts, singulars = inflections(wordnet)
    withheld = withheld_words(wordnet)
    names = add_wordnet_names(written_names(), wordnet, parts, withheld)
    spellings = {spelling_key(alias): name for name, e in names.items() for alias in e.aliases}
    spellings |= {spelling_key(name): name for name in reversed(names)}
    return Lexicon(
        parts=parts,
        singulars=singulars,
        withheld=sorted(word for word in withheld if spelling_key(word) not in spellings),
        names=spellings,
        kinds={name: entry.kind for name, entry in names.items() if entry.kind},
        familiarity={name: entry.familiarity for name, entry in names.items()},
    )


def starter_entries(lexicon: Lexicon, written: dict[str, Name]) -> list[Entry]:
    """A caption for each name and each written alias, then the written scenes and blanks."""
    parser = Parser(lexicon)
    spellings = [*lexicon.familiarity, *(a for name in written.values() for a in name.aliases)]
    entries = [
        replace(parser.parse(prompt(spelling)), names=[lexicon.names[spelling_key(spelling)]])
        for spelling in dict.fromkeys(spellings)
    ]
    things = {name for name in written if "activity" not in lexicon.kinds_of(name)}
    scenes = list(starter_lines("scenes"))
    for scene in dict.fromkeys([*scenes, *(_SATELLITE.sub(_BLURRY, scene) for scene in scenes)]):
        names = parser.parse(_MEDIUM.sub("", scene)).names
        entries.append(replace(parser.parse(scene), names=[n for n in names if n in things]))
    return entries + [Entry(line, [], [], "nothing") for line in starter_lines("nothing")]


def main(wordnet: Path = Path("/usr/share/wordnet")) -> None:
    """Write the lexicon and the starter corpus into the package. An interrupted run resumes."""
    lexicon = build_lexicon(WordNet(wordnet))
    lexicon.save(shipped.LEXICON)
    settings = load_settings()
    encoder = Encoder(shipped.DEFAULT_ENCODER, settings.device)
    embed = partial(embed_texts_cached, encoder, settings.cache)
    segment = build_segment(starter_entries(lexicon, written_names()), encoder.identity, embed)
    shipped.STARTER_CORPUS.write_bytes(segment_bytes(segment))
    print(f"{len(segment.entries):,} captions, {len(segment.vectors):,} vectors")


if __name__ == "__main__":
    typer.run(main)
