"""One stage of training, which goes on from where it was killed."""

import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from whatsit.system.durable import write_durably
from whatsit.system.progress import progress_bar
from whatsit.training.recipe import Stage
from whatsit.vision.device import choose_precision

SAVE_EVERY_S = 60

Loss = Callable[[np.random.Generator], Tensor]


def run_stage(title: str, stage: Stage, model: nn.Module, loss: Loss, saved: Path) -> None:
    """Each step is seeded by its number, so a resumed run ends as an unbroken one does."""
    optimiser = torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.98), weight_decay=0.1, fused=True
    )
    done = _restore(saved, model, optimiser) if saved.exists() else 0
    device = next(model.parameters()).device
    mixed = choose_precision(device) == torch.bfloat16
    saved_at, recent = time.monotonic(), 0.0
    # For sequences this short, plain attention trains faster than the fused kernels do.
    with progress_bar() as bar, sdpa_kernel(SDPBackend.MATH):
        task = bar.add_task(title, total=stage.steps, completed=done)
        for step in range(done + 1, stage.steps + 1):
            torch.manual_seed(step)
            with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
                value = loss(np.random.default_rng(step))
            value.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.param_groups[0]["lr"] = learning_rate(stage, step)
            optimiser.step()
            optimiser.zero_grad()
            recent += (value.item() - recent) / min(50, step - done)
            bar.update(task, completed=step, description=f"{title}, loss {recent:.2f}")
            if step == stage.steps or time.monotonic() - saved_at > SAVE_EVERY_S:
                _save(saved, step, model, optimiser)
                saved_at = time.monotonic()
                if bar.disable or step == stage.steps:  # A log has no bar, and a bar vanishes.
                    bar.console.print(f"{title}: step {step} of {stage.steps}, loss {recent:.2f}")


def learning_rate(stage: Stage, step: int) -> float:
    share = (step - 0.5) / stage.steps
    if share < stage.warm_up:
        return stage.rate * share / stage.warm_up
    return stage.rate * float(np.interp(share, [stage.warm_up, 1], [1, stage.floor]))


def _save(path: Path, step: int, model: nn.Module, optimiser: torch.optim.Optimizer) -> None:
    torch.save((step, model.state_dict(), optimiser.state_dict()), data := BytesIO())
    write_durably(path, data.getvalue())


def _restore(path: Path, model: nn.Module, optimiser: torch.optim.Optimizer) -> int:
    step, weights, moments = torch.load(path, "cpu", weights_only=True)
    model.load_state_dict(weights)
    optimiser.load_state_dict(moments)
    return int(step)
