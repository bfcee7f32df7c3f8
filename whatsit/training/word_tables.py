"""The lexicon's tables of single words, derived from WordNet."""

from collections import Counter

from wordfreq import get_frequency_dict

from whatsit.training.wordnet import PARTS, WordNet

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
