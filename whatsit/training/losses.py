"""The two things that SuperCap is trained for: likely words, then a high CIDEr."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from whatsit.training.batches import Batch
from whatsit.training.cider import Cider
from whatsit.vision.captioning.beam import BEAMS, beam_search
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.vocabulary import PAD, split_words

SMOOTHING = 0.1


def cross_entropy(captioner: Captioner, batch: Batch) -> Tensor:
    model = captioner.model.train()
    words = _padded(batch.word_ids).to(model.device)[:, None]
    logits, _ = model.decode(words[..., :-1], model.encode(batch.inputs.to(model.device)))
    return F.cross_entropy(
        logits.flatten(0, 2).float(),
        words[..., 1:].flatten(),
        ignore_index=PAD,
        label_smoothing=SMOOTHING,
    )


def self_critical(captioner: Captioner, batch: Batch, cider: Cider) -> Tensor:
    """Raise the beams that score above the mean of an image's beams, and lower the rest."""
    model, vocabulary = captioner.model.eval(), captioner.vocabulary
    inputs = batch.inputs.to(model.device)
    with torch.no_grad():
        words = beam_search(model, inputs, vocabulary, best=BEAMS)
    rewards = torch.tensor(
        [
            cider.scores([split_words(vocabulary.decode(ids)) for ids in beams], references)
            for beams, references in zip(words.tolist(), batch.references, strict=True)
        ],
        device=model.device,
    )
    logits, _ = model.decode(words[..., :-1], model.encode(inputs))
    targets = words[..., 1:]
    surprises = F.cross_entropy(
        logits.flatten(0, 2).float(), targets.flatten(), ignore_index=PAD, reduction="none"
    )
    advantages = rewards - rewards.mean(dim=1, keepdim=True)
    return (advantages * surprises.view_as(targets).sum(dim=-1)).mean()


def _padded(word_ids: Sequence[list[int]]) -> Tensor:
    rows = [torch.tensor(ids) for ids in word_ids]
    return pad_sequence(rows, batch_first=True, padding_value=PAD)
