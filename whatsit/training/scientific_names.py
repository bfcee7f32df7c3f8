"""Builds the table of scientific names: `python -m whatsit.training.scientific_names`.

It needs `pip install taxoniq`, which holds the NCBI Taxonomy.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import taxoniq

from whatsit.domain.shipped import SCIENTIFIC_NAMES
from whatsit.language.lexicon import spelling_key
from whatsit.training.starter_text import starter_lines

# NCBI has Metazoa and Sauropsida instead, which the field's checklists do not.
UNLISTED_RANKS = {"Animalia": "kingdom", "Reptilia": "class"}


def species_under(taxon: Any) -> Iterator[Any]:
    if taxon.rank.name == "species":
        yield taxon
    elif not taxon.scientific_name.startswith(("unclassified", "environmental")):
        with suppress(taxoniq.NoValue):
            for child in taxon.child_nodes:
                yield from species_under(child)


def listed_by_ncbi() -> dict[str, str]:
    """Mammals, birds and reptiles, by names of several words that NCBI gives to one species.

    A name of one word, such as "ferret", too often means another animal somewhere else.
    """
    meanings = defaultdict(set)
    for species in species_under(taxoniq.Taxon(scientific_name="Amniota")):
        with suppress(taxoniq.NoValue):
            meanings[spelling_key(species.common_name)].add(species.scientific_name)
    return {
        name: scientific
        for name, (scientific, *others) in meanings.items()
        if " " in name and not others and len(scientific.split()) == 2 and "." not in scientific
    }


def main() -> None:
    """A written taxon that NCBI does not have stops the build."""
    names = listed_by_ncbi()
    for line in starter_lines("taxa"):
        scientific, _, common = line.partition(": ")
        names |= dict.fromkeys(map(spelling_key, common.split(", ")), scientific)
    ranks = {
        each: UNLISTED_RANKS.get(each) or taxoniq.Taxon(scientific_name=each).rank.name
        for each in names.values()
    }
    table = json.dumps({"names": names, "ranks": ranks}, sort_keys=True)
    SCIENTIFIC_NAMES.write_bytes(gzip.compress(table.encode(), mtime=0))
    print(f"{len(names):,} names of {len(ranks):,} taxa")


if __name__ == "__main__":
    main()
