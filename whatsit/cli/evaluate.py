"""`whatsit eval`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from whatsit.cli.options import ImagesFolder, output
from whatsit.cli.output import AsJson, print_object, print_rows
from whatsit.domain.errors import InputError
from whatsit.domain.text import without_controls
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampling

app = typer.Typer(help="Measure whatsit on your own data.", no_args_is_help=True)

Means = Annotated[
    list[str] | None,
    typer.Option(metavar="CLASS=NAME", help="A name that counts as that class. Repeatable."),
]


@app.command()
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
    mixed: Annotated[
        bool, typer.Option("--mixed", help="Shuffle all the folders into one stream.")
    ] = False,
    bands: Annotated[
        bool, typer.Option("--bands", help="Also report accuracy by confidence.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Report cluster accuracy, semantic similarity and semantic IoU, on a throwaway database."""
    from whatsit.domain.settings import load_settings
    from whatsit.evaluation.labelled import read_labelled
    from whatsit.ingest.captions.files import read_captions

    settings = load_settings()
    sets = [read_labelled(folder) for folder in folders]
    if len({images[0].set_name for images in sets}) < len(sets):
        raise typer.BadParameter("two of the folders have the same name")
    lines = map(without_controls, read_captions(str(corpus)) if corpus else [])
    captions = list(dict.fromkeys(filter(None, lines)))
    if corpus and not captions:
        raise InputError(f"{corpus}: there are no captions in it")

    from whatsit.evaluation.labels import Answer, LabelEvaluation
    from whatsit.evaluation.variants import VARIANTS

    names = VARIANTS if variant == ["all"] else variant or ["default"]
    if not set(names) <= set(VARIANTS):
        raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}", param_hint="--variant")
    evaluation = LabelEvaluation(settings, captions)
    streams = [[image for images in sets for image in images]] if mixed else sets
    answers: dict[str, list[Answer]] = {name: [] for name in names}

    def score_rows() -> Iterator[dict[str, Any]]:
        for name in names:
            for images in streams:
                runs = evaluation.run(images, name)
                answers[name] += [answer for run in runs for answer in run]
                for set_name in dict.fromkeys(image.set_name for image in images):
                    yield {"variant": name, "set": set_name, **evaluation.scores(runs, set_name)}

    _report(score_rows(), as_json)
    if bands:
        _report(
            ({"variant": n, **row} for n in names for row in evaluation.bands(answers[n])), as_json
        )


@app.command()
def captions(
    file: Annotated[Path, typer.Argument(help="Images with captions, as for `whatsit train`.")],
    images: ImagesFolder = None,
    split: Annotated[str, typer.Option(help="Of Karpathy's JSON.")] = "val",
    results: Annotated[
        Path | None,
        typer.Option(
            parser=output,
            metavar="FILE",
            help="Also write the captions here, in COCO's results format.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report BLEU-4, ROUGE-L and CIDEr, on a throwaway database."""
    from whatsit.domain.settings import load_settings
    from whatsit.ingest.captions.captioned import read_captioned

    settings, rows = load_settings(), read_captioned(file, images, split)

    from whatsit.evaluation.captions import check_scorers, score_captions, write_captions

    check_scorers()
    written = write_captions(settings, rows)
    if results:
        pairs = zip(rows, written, strict=True)
        results.write_text(json.dumps([{"image_id": r.image_id, "caption": c} for r, c in pairs]))
    _report(iter([{"images": len(rows), **score_captions(written, rows)}]), as_json)


@app.command()
def things(
    folders: Annotated[
        list[Path], typer.Argument(help="Each holds truth.jsonl, with `image` and `things`.")
    ],
    means: Means = None,
    results: Annotated[
        Path | None,
        typer.Option(parser=output, metavar="FILE", help="Also write each thing and its verdict."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report the recall and precision of things, on a throwaway database."""
    from whatsit.domain.frames import Frame, Priority, image_file
    from whatsit.domain.settings import load_settings
    from whatsit.domain.things import Thing
    from whatsit.evaluation.boxed import BoxedImage, read_boxed

    meanings = _meanings(means)
    settings, sets = load_settings(captions=False), [read_boxed(folder) for folder in folders]

    from whatsit.evaluation.things import Judge
    from whatsit.evaluation.trial import run_trial
    from whatsit.language.lexicon import load_lexicon
    from whatsit.vision.pipeline import load_pipeline

    pipeline, judged = load_pipeline(settings), []

    def frames(images: list[BoxedImage]) -> Iterator[Frame]:
        for number, each in enumerate(images):
            with image_file(each.image) as data:
                yield Frame("set", data, str(number), priority=Priority.BACKFILL)

    def score_rows() -> Iterator[dict[str, Any]]:
        for folder, images in zip(folders, sets, strict=True):
            judge, verdicts = Judge(images, load_lexicon(), meanings), []
            ended = run_trial(
                settings, pipeline, frames(images), memory=settings.memory, things=True
            )
            for each, outcome in zip(images, ended, strict=True):
                if outcome["error"]:
                    raise InputError(f"{each.image}: {outcome['error']}")
                found = [Thing(t["label"], t["confidence"], t["box"]) for t in outcome["things"]]
                verdicts += (own := judge.verdicts(found, each.things))
                for thing, verdict in zip(found, own, strict=True):
                    judged.append({"image": str(each.image), **vars(thing), "verdict": verdict})
            yield {"set": folder.resolve().name, **judge.scores(verdicts)}

    _report(score_rows(), as_json)
    if results:
        results.write_text("".join(f"{json.dumps(row)}\n" for row in judged))


@app.command()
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
    results: Annotated[
        Path | None,
        typer.Option(
            parser=output, metavar="FILE", help="Also write each frame's true and found boxes."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report IDF1 and the number of tracks, on a throwaway database."""
    from whatsit.domain.frames import Frame, Priority
    from whatsit.domain.settings import load_settings
    from whatsit.domain.shapes import Line
    from whatsit.domain.validation import checked
    from whatsit.evaluation.boxed import read_tracked
    from whatsit.ingest.readers.files import read_frames
    from whatsit.ingest.readers.listing import find_files
    from whatsit.media.formats import is_video

    meanings, settings, truth = (
        _meanings(means),
        load_settings(captions=False),
        read_tracked(folder),
    )
    ends = {text: text.split(",") for text in line or []}
    lines = [
        checked(Line, {"source": "set", "name": text, "points": [xy[:2], xy[2:]]})
        for text, xy in ends.items()
    ]
    if len(videos := [*filter(is_video, find_files([folder]))]) != 1:
        raise InputError(f"{folder} holds {len(videos)} videos, and should hold one")

    from whatsit.evaluation.things import Judge
    from whatsit.evaluation.tracks import compare, crossing_scores, track_scores
    from whatsit.evaluation.trial import run_on, throwaway
    from whatsit.language.lexicon import load_lexicon
    from whatsit.services.tracks.shapes import set_shape
    from whatsit.vision.pipeline import load_pipeline

    judge = Judge(truth, load_lexicon(), meanings)
    frames = read_frames(videos[0], Frame("set", b"", priority=Priority.BACKFILL), Sampling(fps))
    with throwaway(settings, things=True) as deployment:
        for each in lines:
            set_shape(deployment.database, each)
        for outcome in run_on(deployment, load_pipeline(settings), frames):
            if outcome["error"]:
                raise InputError(f"{videos[0]}: {outcome['error']}")
        compared = compare(deployment.database, truth, judge)
        _report(iter([{"set": folder.resolve().name, **track_scores(compared)}]), as_json)
        _report((crossing_scores(deployment.database, x, truth, judge) for x in lines), as_json)
    if results:
        results.write_text("".join(f"{json.dumps(each._asdict())}\n" for each in compared))


@app.command()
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
    results: Annotated[
        Path | None,
        typer.Option(parser=output, metavar="FILE", help="Also write each picture's label."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report animals kept, empties set aside and species right, on a throwaway database."""
    from whatsit.domain.settings import load_settings
    from whatsit.evaluation.boxed import read_trapped
    from whatsit.ingest.captions.files import read_captions
    from whatsit.ingest.sheets.names import read_species

    meanings, settings = _meanings(means), load_settings(captions=False)
    sets, listed = [*map(read_trapped, folders)], read_species(species) if species else {}
    hidden = {line.strip() for line in read_captions(str(unseen))} if unseen else set()

    from whatsit.evaluation.traps import label_trapped, trap_scores
    from whatsit.vision.pipeline import load_pipeline

    pipeline, judged = load_pipeline(settings), []

    def score_rows() -> Iterator[dict[str, Any]]:
        for folder, images in zip(folders, sets, strict=True):
            cameras = [[each] for each in images] if apart else [images]
            labels = label_trapped(settings, pipeline, cameras, listed)
            for each, label in zip(images, labels, strict=True):
                each.visible &= each.image.name not in hidden
                judged.append({"image": str(each.image), "truth": each.label, "label": label})
            yield {"set": folder.resolve().name, **trap_scores(images, labels, meanings)}

    _report(score_rows(), as_json)
    if results:
        results.write_text("".join(f"{json.dumps(row)}\n" for row in judged))


def _meanings(means: list[str] | None) -> list[tuple[str, str]]:
    meanings = [pair.partition("=")[::2] for pair in means or []]
    if not all(map(all, meanings)):
        raise typer.BadParameter("expected CLASS=NAME", param_hint="--means")
    return meanings


def _report(rows: Iterator[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        for row in rows:
            print_object(row)
    elif table := list(rows):
        print_rows(list(table[0]), [list(row.values()) for row in table], as_json=False)
