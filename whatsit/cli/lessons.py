"""`whatsit labels teach`, `lessons` and `unteach`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_dicts, print_object
from whatsit.domain.frames import Box, image_file
from whatsit.domain.lessons import Subject
from whatsit.domain.text import printable
from whatsit.services import queries
from whatsit.services.attributes.text_lessons import teach_text
from whatsit.services.connect import connect, connect_database
from whatsit.services.edit_history import remove_lesson
from whatsit.services.models import Models
from whatsit.system.progress import progress_bar

if TYPE_CHECKING:
    from whatsit.services.lessons.previews import Preview

LISTED = ("id", "label", "about", "examples", "counter_examples", "text", "sources", "made_at")
MAX_LISTED = 8
_BOX: dict[str, Any] = {"parser": options.box, "metavar": "LEFT,TOP,RIGHT,BOTTOM"}
_FILE: dict[str, Any] = {"exists": True, "dir_okay": False}
_ID: dict[str, Any] = options.ID | {"metavar": "ID"}


def teach(
    label: options.Label,
    images: Annotated[list[Path] | None, typer.Argument(**_FILE)] = None,
    box: Annotated[
        list[Any] | None,
        typer.Option(
            **_BOX,
            help="Where the thing is, in fractions of the image: one for all, or one for each.",
        ),
    ] = None,
    thing: Annotated[
        list[int] | None, typer.Option(**_ID, help="A stored thing to learn from.")
    ] = None,
    against: Annotated[
        list[Path] | None, typer.Option("--not", **_FILE, help="A picture of a look-alike.")
    ] = None,
    not_box: Annotated[list[Any] | None, typer.Option(**_BOX, help="As --box, for --not.")] = None,
    not_thing: Annotated[list[int] | None, typer.Option(**_ID, help="A stored look-alike.")] = None,
    is_class: Annotated[
        bool | None,
        typer.Option(
            "--class/--individual",
            help="Anything of this sort, or only this one. A name that whatsit knows is a class.",
        ),
    ] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(parser=options.source, metavar="TEXT", help="Only there. Repeatable."),
    ] = None,
    text: Annotated[
        str | None,
        typer.Option(parser=options.label, help="Know it by this text, with no picture."),
    ] = None,
    kind: Annotated[
        str | None, typer.Option(parser=options.label, help="With --text: what bears it.")
    ] = None,
    dry_run: options.DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Teach a name from pictures, or by a text. Give a box unless the thing fills a picture."""
    files = [
        *((path, where, False) for path, where in _boxed(images or [], box, "--box")),
        *((path, where, True) for path, where in _boxed(against or [], not_box, "--not-box")),
    ]
    if text or kind:
        if not (text and kind) or files or thing or not_thing or is_class or dry_run:
            raise typer.BadParameter("--text goes with --kind, and otherwise only with --source")
        _teach_text(label, text, kind, source or (), as_json=as_json)
        return
    if not (files or thing or not_thing):
        raise typer.BadParameter("give an image, --thing, --not, --not-thing or --text")

    from whatsit.services.lessons import teaching

    deployment = connect(captions=False)
    stored = [teaching.shown_as_thing(deployment, each) for each in thing or ()]
    stored += [
        teaching.shown_as_thing(deployment, i)._replace(is_counter=True) for i in not_thing or ()
    ]

    def shown() -> Iterator[teaching.Shown]:
        yield from stored
        with progress_bar() as bar:
            for path, where, is_counter in bar.track(files, description="Studying"):
                with image_file(path) as data:
                    yield teaching.Shown(data, where, str(path), is_counter)

    models = Models(deployment)
    about: Subject | None = None if is_class is None else "class" if is_class else "individual"
    draft = teaching.draft(models.namer, models.finder, label, shown(), about, source or ())
    lesson_id = None if dry_run else teaching.teach(models.namer, draft)
    if as_json:
        taught = {
            "id": lesson_id,
            "label": label,
            "about": draft.lesson.about,
            "kinds": draft.kinds,
        }
        print_object(taught | asdict(draft.preview))
        return
    print(printable(f"{'Would teach' if dry_run else 'Taught'} {label}."))
    broader = draft.kinds[0] if draft.kinds and draft.kinds[0] != label else None
    if draft.lesson.about == "class":
        of_kind = f" of the kind {broader}" if broader else ""
        print(f"It is a class{of_kind}. --individual takes only this one.")
    else:
        print(f"It is one {broader or 'individual'}. --class takes all that are like it.")
    print_preview(draft.preview)


def _teach_text(label: str, text: str, kind: str, sources: Sequence[str], *, as_json: bool) -> None:
    lesson_id = teach_text(connect_database(), label, text, kind, sources)
    if as_json:
        print_object({"id": lesson_id, "label": label, "about": "individual", "text": text})
    else:
        print(printable(f'Taught {label}: the {kind} that bears "{text}", in sources that --read.'))


def _boxed(
    paths: Sequence[Path], boxes: list[Box] | None, flag: str
) -> list[tuple[Path, Box | None]]:
    if boxes and (not paths or len(boxes) not in (1, len(paths))):
        raise typer.BadParameter("give one box, or one for each image", param_hint=flag)
    return [*zip(paths, cycle(boxes or [None]))]


def print_preview(preview: "Preview") -> None:
    for noun, compared in (
        ("things", preview.things_compared),
        ("frames", preview.frames_compared),
    ):
        tally = preview.tally(of_things=noun == "things")
        if compared:
            total = sum(count for _, count in tally)
            print(f"`whatsit relabel` would change {total} of the latest {compared} {noun}.")
        for (old, new), count in tally[:MAX_LISTED]:
            print(printable(f"{count:>6}  {old or 'no label'} -> {new or 'no label'}"))
        if rest := sum(count for _, count in tally[MAX_LISTED:]):
            print(f"{rest:>6}  others")


def list_lessons(as_json: AsJson = False) -> None:
    """List the lessons from pictures and from corrections, the latest first."""
    print_dicts(queries.lessons(connect_database()), LISTED, as_json=as_json)


def unteach(lesson: Annotated[int, typer.Argument(**_ID, help="As `lessons` lists it.")]) -> None:
    """Remove a lesson, the correction that made it, and every name that it wrote."""
    print(printable(f"Removed lesson {lesson} of {remove_lesson(connect_database(), lesson)}."))
