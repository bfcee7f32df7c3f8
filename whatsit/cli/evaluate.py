"""`whatsit eval`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from whatsit.cli.options import ImagesFolder, output
from whatsit.cli.output import AsJson, print_dicts
from whatsit.domain.errors import InputError
from whatsit.domain.settings import load_settings
from whatsit.domain.shapes import Line
from whatsit.domain.text import without_controls
from whatsit.domain.validation import checked
from whatsit.evaluation.boxed import read_boxed, read_tracked, read_trapped, video_in, with_unseen
from whatsit.evaluation.labelled import read_labelled
from whatsit.ingest.captions.captioned import read_captioned
from whatsit.ingest.captions.files import read_captions
from whatsit.ingest.gating.sampling import VIDEO_RATE
from whatsit.ingest.sheets.names import read_species

eval_ = typer.Typer()

_FILE: dict[str, Any] = {"parser": output, "metavar": "FILE"}
Results = Annotated[
    Path | None, typer.Option(**_FILE, help="Also write what was found in each picture.")
]
Means = Annotated[
    list[str] | None,
    typer.Option(metavar="CLASS=NAME", help="A name that counts as that class. Repeatable."),
]


@eval_.command()
def labels(
    folders: Annotated[
        list[Path], typer.Argument(help="Each holds labels.csv, with the columns image and label.")
    ],
    variant: Annotated[
        list[str] | None,
        typer.Option(help="default, no-memory, paper, another in the manual, or all. Repeatable."),
    ] = None,
    corpus: Annotated[
        Path | None, typer.Option(help="A file of captions, to use as the whole corpus.")
    ] = None,
    bands: Annotated[
        bool, typer.Option("--bands", help="Also report accuracy by confidence.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Report cluster accuracy, semantic similarity and semantic IoU, on a throwaway database."""
    settings = load_settings()
    sets = {folder.resolve().name: read_labelled(folder) for folder in folders}
    if len(sets) < len(folders):
        raise typer.BadParameter("two of the folders have the same name")
    lines = map(without_controls, read_captions(str(corpus)) if corpus else [])
    captions = list(dict.fromkeys(filter(None, lines)))
    if corpus and not captions:
        raise InputError(f"{corpus}: there are no captions in it")

    from whatsit.evaluation.labels import LabelEvaluation
    from whatsit.evaluation.variants import VARIANTS

    names = VARIANTS if variant == ["all"] else variant or ["default"]
    if not set(names) <= set(VARIANTS):
        raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}", param_hint="--variant")
    evaluation = LabelEvaluation(settings, captions)
    scores = (
        {"variant": name, "set": set_name, **evaluation.scores(name, images)}
        for name in names
        for set_name, images in sets.items()
    )
    print_dicts(scores, as_json=as_json)
    if bands:
        print_dicts((row for x in names for row in evaluation.bands(x)), as_json=as_json)


@eval_.command()
def captions(
    file: Annotated[Path, typer.Argument(help="Images with captions, as for `whatsit train`.")],
    images: ImagesFolder = None,
    split: Annotated[str, typer.Option(help="Of Karpathy's JSON.")] = "val",
    results: Annotated[
        Path | None, typer.Option(**_FILE, help="Also write COCO's results.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report BLEU-4, ROUGE-L and CIDEr, on a throwaway database."""
    settings, rows = load_settings(), read_captioned(file, images, split)

    from whatsit.evaluation.captions import score_captions, write_captions

    written = write_captions(settings, rows)
    if results:
        pairs = zip(rows, written, strict=True)
        results.write_text(json.dumps([{"image_id": r.image_id, "caption": c} for r, c in pairs]))
    print_dicts([{"images": len(rows), **score_captions(written, rows)}], as_json=as_json)


@eval_.command()
def things(
    folders: Annotated[
        list[Path], typer.Argument(help="Each holds truth.jsonl, with `image` and `things`.")
    ],
    typed: Annotated[bool, typer.Option("--typed", help="Look for the set's own names.")] = False,
    learn: Annotated[
        int, typer.Option(min=0, help="Also learn from so many of its first pictures.")
    ] = 0,
    skip: Annotated[
        int, typer.Option(min=0, help="Leave so many out of the score, if that is more.")
    ] = 0,
    means: Means = None,
    results: Results = None,
    as_json: AsJson = False,
) -> None:
    """Report the recall and precision of things, on a throwaway database."""
    meanings = _meanings(means)
    settings, sets = load_settings(captions=False), [read_boxed(folder) for folder in folders]
    for folder, images in zip(folders, sets, strict=True):
        if not any(image.things for image in images[max(learn, skip) :]):
            raise InputError(f"{folder} has no things to score after {max(learn, skip)} pictures")

    from whatsit.evaluation.things import Protocol, evaluate_things

    scored = evaluate_things(settings, sets, meanings, Protocol(typed or learn > 0, learn, skip))
    _report(folders, scored, results, as_json=as_json)


@eval_.command()
def tracks(
    folder: Annotated[
        Path, typer.Argument(help="It holds a video, and truth.jsonl with `offset_s` and `things`.")
    ],
    fps: Annotated[
        float, typer.Option(min=0.001, help="Frames to take from each second.")
    ] = VIDEO_RATE,
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="X,Y,X,Y", help="Also count crossings of this. Repeatable."),
    ] = None,
    means: Means = None,
    results: Results = None,
    as_json: AsJson = False,
) -> None:
    """Report IDF1 and the number of tracks, on a throwaway database."""
    meanings, settings = _meanings(means), load_settings(captions=False)
    truth = read_tracked(folder)
    ends = {text: text.split(",") for text in line or []}
    lines = [
        checked(Line, {"source": "set", "name": text, "points": [xy[:2], xy[2:]]})
        for text, xy in ends.items()
    ]
    video = video_in(folder)

    from whatsit.evaluation.tracks import evaluate_tracks, track_scores

    compared, crossings = evaluate_tracks(settings, video, fps, truth, lines, meanings)
    scored = track_scores(compared), [each._asdict() for each in compared]
    _report([folder], [scored], results, as_json=as_json)
    print_dicts(crossings, as_json=as_json)


@eval_.command()
def traps(
    folders: Annotated[
        list[Path],
        typer.Argument(help="Each holds truth.jsonl, with `image` and `label`, in shooting order."),
    ],
    apart: Annotated[
        bool, typer.Option("--apart", help="Each picture is from a site of its own.")
    ] = False,
    species: Annotated[
        str | None, typer.Option(metavar="FILE", help="A list, as for `traps species`.")
    ] = None,
    means: Means = None,
    unseen: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Lists the files that show no animal."),
    ] = None,
    results: Results = None,
    as_json: AsJson = False,
) -> None:
    """Report animals kept, empties set aside and species right, on a throwaway database."""
    meanings, settings = _meanings(means), load_settings(captions=False)
    sets = [with_unseen(read_trapped(folder), unseen) for folder in folders]
    listed = read_species(species) if species else {}

    from whatsit.evaluation.traps import evaluate_traps

    scored = evaluate_traps(settings, sets, listed, meanings, apart=apart)
    _report(folders, scored, results, as_json=as_json)


def _meanings(means: list[str] | None) -> list[tuple[str, str]]:
    meanings = [pair.partition("=")[::2] for pair in means or []]
    if not all(map(all, meanings)):
        raise typer.BadParameter("expected CLASS=NAME", param_hint="--means")
    return meanings


def _report(
    folders: list[Path],
    scored: Iterable[tuple[dict[str, Any], list[dict[str, Any]]]],
    results: Path | None,
    *,
    as_json: bool,
) -> None:
    """Print each folder's scores, and write the details behind them to `results`."""
    details: list[dict[str, Any]] = []

    def rows() -> Iterator[dict[str, Any]]:
        for folder, (scores, own) in zip(folders, scored, strict=True):
            details.extend(own)
            yield {"set": folder.resolve().name, **scores}

    print_dicts(rows(), as_json=as_json)
    if results:
        results.write_text("".join(f"{json.dumps(row)}\n" for row in details))
