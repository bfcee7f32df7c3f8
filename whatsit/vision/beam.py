"""Beam search over a batch of images."""

import torch
from torch import Tensor

from whatsit.vision.supercap import Context, SuperCap
from whatsit.vision.vocabulary import END, PAD, START, UNKNOWN

BEAMS = 5
MOST_WORDS = 20


def beam_search(model: SuperCap, context: Context, beams: int = BEAMS) -> Tensor:
    """Return the likeliest word ids (B, T) for each image, padded after the end."""
    images, device = len(context.present), context.present.device
    image = torch.arange(images, device=device)[:, None]
    words = torch.full((images, beams, 1), START, device=device)
    totals = torch.full((images, beams), -torch.inf, device=device)
    totals[:, 0] = 0  # The beams start out identical, so only one may branch.
    ended = torch.zeros_like(totals, dtype=torch.bool)
    past = None
    for _ in range(MOST_WORDS):
        logits, past = model.decode(words[..., -1:], context, past)
        scores = _allowed(logits[:, :, -1].float().log_softmax(dim=-1), words, ended)
        totals, choices = (totals[..., None] + scores).flatten(1).topk(beams)
        parents, newest = choices // scores.shape[-1], choices % scores.shape[-1]
        words = torch.cat([words[image, parents], newest[..., None]], dim=-1)
        ended = ended[image, parents] | (newest == END)
        if ended[:, 0].all():  # Totals only fall, so no other beam can overtake.
            break
        rows = (image * beams + parents).flatten()
        past = [(keys[rows], values[rows]) for keys, values in past]
    return words[:, 0]


def _allowed(scores: Tensor, words: Tensor, ended: Tensor) -> Tensor:
    """Rule out markers and repeated trigrams. An ended beam pads itself at no cost."""
    scores[..., [PAD, START, UNKNOWN]] = -torch.inf
    if words.shape[-1] >= 3:
        trigrams = words.unfold(-1, 3, 1)
        repeats = (trigrams[..., :2] == words[..., None, -2:]).all(dim=-1)
        scores.scatter_(-1, torch.where(repeats, trigrams[..., 2], PAD), -torch.inf)
    scores[ended] = -torch.inf
    scores[..., PAD] = torch.where(ended, 0.0, -torch.inf)
    return scores
