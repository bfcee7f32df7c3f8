"""`whatsit train`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from whatsit.cli.options import ImagesFolder, output
from whatsit.domain.settings import load_settings
from whatsit.ingest.captions.captioned import read_captioned


def train(
    data: Annotated[
        list[Path], typer.Argument(help="Karpathy's or COCO's *.json, or JSON Lines, *.jsonl.")
    ],
    out: Annotated[Path, typer.Option(parser=output, metavar="FILE", help="For the weights.")],
    images: ImagesFolder = None,
    preset: Annotated[
        Literal["small", "paper", "more", "fine-tune"],
        typer.Option(help="more and fine-tune go on from the captioner in use."),
    ] = "small",
    steps: Annotated[int | None, typer.Option(min=1, help="Of cross-entropy.")] = None,
    critical_steps: Annotated[int | None, typer.Option(min=0, help="Then on CIDEr.")] = None,
    regions: Annotated[
        Literal["pooled", "crops", "patches", "global"] | None,
        typer.Option(help="crops and patches cost an encoder pass for each region."),
    ] = None,
    resolution: Annotated[
        list[int] | None, typer.Option(help="How many regions: 10 and 25 if not given. Repeatable.")
    ] = None,
    region_encoder: Annotated[
        str | None, typer.Option(help="A CLIP, SigLIP or BLIP checkpoint for crops or patches.")
    ] = None,
    method: Annotated[
        int | None, typer.Option(min=1, max=4, help="The paper's way to join resolutions.")
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Leave out CaSED's hints and the starter text.")
    ] = False,
) -> None:
    settings = load_settings()
    goes_on = preset in ("more", "fine-tune")
    if goes_on and any((regions, resolution, region_encoder, method, plain)):
        raise typer.BadParameter(f"{preset} keeps the regions and the model as they are")
    files = [read_captioned(path, images) for path in data]

    from whatsit.training import captioner
    from whatsit.training.recipe import PRESETS
    from whatsit.vision.captioning.captioner import Captioner
    from whatsit.vision.encoders.encoder import Encoder
    from whatsit.vision.retrieval.starter import starter_corpus

    recipe = PRESETS[preset]
    counts = tuple(resolution) if resolution else None
    kind, counts = ("pooled", ()) if regions == "global" else (regions, counts)
    recipe = replace(
        recipe,
        cross_entropy=_with(recipe.cross_entropy, steps=steps),
        self_critical=_with(recipe.self_critical, steps=critical_steps),
        region_spec=_with(
            recipe.region_spec, kind=kind, resolutions=counts, encoder=region_encoder
        ),
        architecture=_with(recipe.architecture, method=method, hints=0 if plain else None),
        starter_text=recipe.starter_text and not (plain or region_encoder),
    )
    encoder = Encoder.of(settings)
    base = Captioner.load(settings.captioner, encoder.device) if goes_on else None
    corpus = starter_corpus(encoder, settings.cache)
    captioner.train(files, recipe, encoder, corpus, settings.cache, base).save(out)
    print(f"Wrote {out}. To use it, set WHATSIT_CAPTIONER={out.absolute()}")


def _with(part: Any, **given: object) -> Any:
    return replace(part, **{name: value for name, value in given.items() if value is not None})
