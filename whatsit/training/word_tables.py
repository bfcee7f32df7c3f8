"""The lexicon's tables of single words, derived from WordNet."""

import re
from collections import Counter

from wordfreq import get_frequency_dict

from whatsit.training.wordnet import PARTS, PERSON, WordNet

# Regular endings, and what stands in their place in the base form.
_ENDINGS = {
    "noun": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "verb": [
        *[("s", ""), ("es", ""), ("ies", "y")],
        *[("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    ],
    "adj": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "adv": [],
}
# Each is the first sense, among people, of the lemma. Every kind of it is withheld.
_SENSITIVE_PEOPLE = (
    *("person of color", "black person", "white person", "amerindian", "slav", "semite", "jew"),
    *("ethnic", "mixed-blood", "inhabitant", "african", "native", "gypsy", "gentile"),
    *("religious person", "religious leader", "spiritual leader", "nonreligious person"),
    *(
        "unfortunate",
        "handicapped person",
        "deaf person",
        "blind person",
        "simpleton",
        "fat person",
    ),
    *("homosexual", "bisexual", "transsexual", "prostitute", "bad person", "unwelcome person"),
)
_OFFENSIVE_USAGES = ("ethnic slur", "obscenity", "disparagement")
_OFFENSIVE_GLOSS = re.compile(r"\b(offensive (term|name|slang)|slur|derogatory|obscene|vulgar)")


def inflections(wordnet: WordNet) -> tuple[dict[str, str], dict[str, str]]:
    """Return the main part of speech of each word that is not mainly a noun, and the singulars."""
    parts, singulars = {}, {}
    for word in sorted(get_frequency_dict("en")):
        if not (word.isascii() and word.isalpha()):
            continue
        bases = {part: base for part in PARTS if (base := _base_form(wordnet, word, part))}
        uses = Counter({part: wordnet.uses[base][part] for part, base in bases.items()})
        if "noun" in bases:
            uses["noun"] *= 3  # Captions are far richer in nouns than WordNet's tagged prose is.
            if bases["noun"] != word:
                singulars[word] = bases["noun"]
        if uses and (part := uses.most_common(1)[0][0]) != "noun":
            parts[word] = part
    return parts, singulars


def _base_form(wordnet: WordNet, word: str, part: str) -> str | None:
    forms = [word, wordnet.irregular[part].get(word, "")]
    if not word.endswith("ss"):
        forms += [word.removesuffix(old) + new for old, new in _ENDINGS[part] if word.endswith(old)]
    known = [form for form in forms if form in wordnet.senses[part]]
    return max(known, key=lambda form: wordnet.uses[form][part], default=None)


def withheld_words(wordnet: WordNet) -> set[str]:
    """Return words that insult, or that guess at a person's origin, religion, health or such."""
    nouns, synsets = wordnet.senses["noun"], wordnet.synsets
    usages = {offset for usage in _OFFENSIVE_USAGES for offset in nouns[usage]}
    offensive = {
        offset
        for offset, synset in synsets.items()
        if usages.intersection(synset.usages) or _OFFENSIVE_GLOSS.search(synset.gloss)
    }
    sensitive: set[int] = set()
    for lemma in _SENSITIVE_PEOPLE:
        person = next(offset for offset in nouns[lemma] if synsets[offset].field == PERSON)
        sensitive |= wordnet.descendants(person)
    return {
        lemma
        for lemma, senses in nouns.items()
        # An insult's first sense is often innocent, and a nationality's is often a language.
        if offensive.intersection(senses)
        or senses[0] in sensitive
        or any(lemma.title() in synsets[sense].lemmas for sense in sensitive.intersection(senses))
    }
