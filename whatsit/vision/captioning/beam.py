"""Beam search over a batch of images, kept to whole sentences that do not loop."""

from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor

from whatsit.language.phrases import JOINING_WORDS
from whatsit.vision.captioning.supercap import CaptionInputs, Past, SuperCap
from whatsit.vision.captioning.transformer import Context
from whatsit.vision.captioning.vocabulary import (
    END,
    NAME,
    PAD,
    START,
    UNKNOWN,
    Vocabulary,
)

BEAMS = 5
MAX_WORDS = 20
# Every word lowers a caption's likelihood, so the likeliest say too little. What the picture
# does not bear out is cut afterwards.
BREVITY_PENALTY = 0.7  # Nats, for each word short of the usual length.
REPETITION_PENALTY = 2.0  # For a word that was said already: "a car in front of a car".


class Beams(NamedTuple):
    """The search's state. Its shapes never change, so one compiled graph serves every step."""

    words: Tensor  # (B, G, MAX_WORDS + 2), padded
    totals: Tensor  # (B, G)
    past: Past

    def of(self, images: Tensor) -> "Beams":
        beams = self.words.shape[1]
        rows = (images[:, None] * beams + torch.arange(beams, device=images.device)).flatten()
        return Beams(self.words[images], self.totals[images], self.past.of(rows))


def beam_search(
    model: SuperCap,
    inputs: CaptionInputs,
    vocabulary: Vocabulary,
    beams: int = BEAMS,
    best: int = 1,
    usual_words: int = 0,
) -> Tensor:
    """Return each image's likeliest captions as word ids (B, best, T), padded after the end."""
    contexts, images, device = model.encode(inputs), len(inputs.boxes), inputs.boxes.device
    rules = Rules.of(vocabulary, inputs, usual_words)
    words = torch.full((images, beams, MAX_WORDS + 2), PAD, device=device)
    totals = torch.full((images, beams), -torch.inf, device=device)
    words[..., 0], totals[:, 0] = START, 0
    state = Beams(words, totals, model.empty_past(contexts, images * beams, MAX_WORDS + 1))
    found, unfinished = words[:, :best].clone(), torch.arange(images, device=device)
    for _ in range(MAX_WORDS + 1):
        state = step(model, contexts, rules, state)
        # Totals only fall, so once an image's best have ended, none can overtake them.
        is_going = (state.words[:, :best] != END).all(dim=-1).any(dim=-1)
        if not (count := int(is_going.sum())):
            break
        if device.type == "cpu" and count < len(is_going):  # A CPU pays for every row.
            found[unfinished], going = state.words[:, :best], is_going.nonzero()[:, 0]
            unfinished, state = unfinished[going], state.of(going)
            contexts = [context.of(going) for context in contexts]
            rules = rules._replace(has_name=rules.has_name[going])
    found[unfinished] = state.words[:, :best]
    return found[..., : int(state.past.length) + 1]


def step(model: SuperCap, contexts: list[Context], rules: "Rules", state: Beams) -> Beams:
    """Add a word to every beam. Nothing here waits for the device."""
    words, totals, past = state
    logits = model.decode(words.index_select(-1, past.length), contexts, past)
    scores = rules.apply(logits[:, :, 0].float().log_softmax(dim=-1), words, past.length)
    totals, choices = (totals[..., None] + scores).flatten(1).topk(totals.shape[1])
    parents, newest = choices // scores.shape[-1], choices % scores.shape[-1]
    image = torch.arange(len(words), device=words.device)[:, None]
    longer = past._replace(length=past.length + 1)
    words = words[image, parents].index_copy(-1, longer.length, newest[..., None])
    return Beams(words, totals, longer.of((image * words.shape[1] + parents).flatten()))


class Rules(NamedTuple):
    """Which word may come next."""

    joining: Tensor  # (V,)
    forms: Tensor  # (V, 2), each word's singular and plural
    costs: Tensor  # (MAX_WORDS + 1, 2, V), by the words so far and by whether a name is owed
    has_name: Tensor  # (B, 1)

    @classmethod
    def of(
        cls,
        vocabulary: Vocabulary,
        inputs: CaptionInputs,
        usual_words: int = 0,
    ) -> "Rules":
        has_name = inputs.hints[:, :1].flatten(1).any(dim=-1, keepdim=True)
        return cls(*_tables(vocabulary, inputs.boxes.device, usual_words), has_name)

    def apply(self, scores: Tensor, words: Tensor, length: Tensor) -> Tensor:
        """Lower the scores (B, G, V) of what should not follow `words` (B, G, T), in place."""
        said, last = self.forms[words].flatten(-2), words.index_select(-1, length)
        repeated = REPETITION_PENALTY * ~self.joining[said]
        scores.scatter_(-1, said, scores.gather(-1, said) - repeated)
        scores.scatter_(-1, self._repeats(words, last), -torch.inf)
        owes_name = self.has_name & (words != NAME).all(dim=-1)
        scores -= self.costs.index_select(0, length)[0][owes_name.long()]
        scores[..., END].masked_fill_(self.joining[last[..., 0]], -torch.inf)
        ended = (words == END).any(dim=-1)
        scores += torch.where(ended, -torch.inf, 0.0)[..., None]
        scores[..., PAD] = torch.where(ended, 0.0, -torch.inf)  # An ended beam pads at no cost.
        return scores

    def _repeats(self, words: Tensor, last: Tensor) -> Tensor:
        """Return the words that would repeat the last word, or a pair that is not like "on a"."""
        first, second = words[..., :-1], words[..., 1:]
        repeats = (first == last) & ~(self.joining[first] & self.joining[second])
        return torch.cat([torch.where(repeats, second, PAD), last], dim=-1)


@lru_cache(2)
def _tables(
    vocabulary: Vocabulary, device: torch.device, usual_words: int
) -> tuple[Tensor, Tensor, Tensor]:
    ids, forms = vocabulary.ids, []
    for word, own in ids.items():
        singular = word.removesuffix("s") if word.removesuffix("s") in ids else word
        forms.append([ids[singular], ids.get(f"{singular}s", own)])
    joining = torch.tensor([word in JOINING_WORDS for word in ids])

    costs = torch.zeros(MAX_WORDS + 1, 2, len(ids))
    free, owing = costs.unbind(dim=1)
    free[:, END] = BREVITY_PENALTY * (usual_words - torch.arange(MAX_WORDS + 1)).clamp(min=0)
    costs[..., [START, UNKNOWN]] = free[:, NAME] = free[0, END] = owing[:, END] = torch.inf
    # The last word joins nothing, and is the name if that is still owed. Only the end follows it.
    costs[-2, :, joining] = owing[-2, NAME + 1 :] = costs[-1, :, NAME:] = torch.inf
    return joining.to(device), torch.tensor(forms, device=device), costs.to(device)
