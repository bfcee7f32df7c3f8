"""Words that whatsit never offers as labels. This file has to spell some of them out."""

import re

from whatsit.training.wordnet import PERSON, WordNet

# Every kind of each is withheld. These are taken in their first sense among people,
_SENSITIVE_PEOPLE = (
    "person of color", "black person", "white person", "amerindian", "slav", "semite", "jew",
    "ethnic", "mixed-blood", "inhabitant", "african", "native", "gypsy", "gentile",
    "religious person", "religious leader", "spiritual leader", "nonreligious person",
    "unfortunate", "handicapped person", "deaf person", "blind person", "simpleton", "fat person",
    "homosexual", "bisexual", "transsexual", "prostitute", "bad person", "unwelcome person",
)  # fmt: skip
# and these in their first sense.
_SENSITIVE_THINGS = (
    "australopithecine",
    "homo erectus",
    "disability",
    "mental illness",
    "mental disorder",
    "religion",
)
_OFFENSIVE_USAGES = ("ethnic slur", "obscenity", "disparagement")
_OFFENSIVE_GLOSS = re.compile(r"\b(offensive (term|name|slang)|slur|derogatory|obscene|vulgar)")
# WordNet marks only some insults, and lacks the newer ones. This list is model-written.
_UNMARKED = """
    albino amputee anorexic asian asylum autistic bastard bimbo bitch blackface bordello brothel
    buddhist catholic cathouse caucasian chav chinaman cripple crippled deaf diabetic dildo
    disabled dwarfism dyke eskimo fag faggot fatso fetus gay golliwog golliwogg gypsy
    handicapped harem hindu hispanic homeless hottentot islamic jew jewish jews junkie kaffir
    kafir latina latino latinx leper lesbian madhouse midget milf minstrel mongoloid mormon
    muslim negro nigga nude obese obesity overweight paki papoose pikey porn pregnant queer
    raghead retard retarded shemale shiite sikh skank slave slut spastic spaz squaw sunni teras thot
    towelhead trannie tranny transgender vibrator whore whorehouse
"""
UNMARKED = frozenset(_UNMARKED.split())


def withheld_words(wordnet: WordNet) -> set[str]:
    """Return words that insult, or that guess at a person's origin, religion, health or such."""
    nouns, synsets = wordnet.senses["noun"], wordnet.synsets
    usages = {offset for usage in _OFFENSIVE_USAGES for offset in nouns[usage]}
    offensive = {
        offset
        for offset, synset in synsets.items()
        if usages.intersection(synset.usages) or _OFFENSIVE_GLOSS.search(synset.gloss)
    }
    roots = [next(o for o in nouns[x] if synsets[o].field == PERSON) for x in _SENSITIVE_PEOPLE]
    roots += [nouns[lemma][0] for lemma in _SENSITIVE_THINGS]
    sensitive = set().union(*map(wordnet.descendants, roots))
    return set(UNMARKED) | {
        lemma
        for lemma, senses in nouns.items()
        # An insult's first sense is often innocent, and a nationality's is often a language.
        if offensive.intersection(senses)
        or senses[0] in sensitive
        or any(lemma.title() in synsets[sense].lemmas for sense in sensitive.intersection(senses))
    }
