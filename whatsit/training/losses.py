"""The two things that SuperCap is trained for: likely words, then a high CIDEr."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from whatsit.training.batches import Batch
from whatsit.training.cider import Cider
from whatsit.vision.captioning.beam import BEAMS, beam_search
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.supercap import SuperCap
from whatsit.vision.captioning.vocabulary import PAD, split_words

SMOOTHING = 0.1


def cross_entropy(captioner: Captioner, batch: Batch) -> Tensor:
    words = pad_sequence([*map(torch.tensor, batch.word_ids)], batch_first=True, padding_value=PAD)
    return _word_losses(captioner.model.train(), batch, words[:, None], label_smoothing=SMOOTHING)


def self_critical(captioner: Captioner, batch: Batch, cider: Cider) -> Tensor:
    """Raise the beams that score above the mean of an image's beams, and lower the rest."""
    model, vocabulary = captioner.model.eval(), captioner.vocabulary
    with torch.no_grad():
        words = beam_search(model, batch.inputs.to(model.device), vocabulary, best=BEAMS)
    rewards = torch.tensor(
        [
            cider.scores([split_words(vocabulary.decode(ids)) for ids in beams], references)
            for beams, references in zip(words.tolist(), batch.references, strict=True)
        ],
        device=model.device,
    )
    losses = _word_losses(model, batch, words, reduction="none").view(*rewards.shape, -1)
    advantages = rewards - rewards.mean(dim=1, keepdim=True)
    return (advantages * losses.sum(dim=-1)).mean()


def _word_losses(model: SuperCap, batch: Batch, words: Tensor, **options: Any) -> Tensor:
    """The cross-entropy of `words` (B, G, T), with teacher forcing."""
    words, contexts = words.to(model.device), model.encode(batch.inputs.to(model.device))
    logits = model.decode(words[..., :-1], contexts).flatten(0, 2).float()
    return F.cross_entropy(logits, words[..., 1:].flatten(), ignore_index=PAD, **options)
