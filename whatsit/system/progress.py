"""Progress bars, on standard error and only where a person is watching."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")


def progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


@contextmanager
def paused(bar: Progress) -> Iterator[None]:
    """Take the bar off the screen, so that a line printed meanwhile does not run into it."""
    bar.stop()
    yield
    bar.start()


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def batched_with_progress(items: Sequence[T], size: int, description: str) -> Iterator[list[T]]:
    with progress_bar() as bar:
        task = bar.add_task(description, total=len(items))
        for batch in batched(items, size):
            yield batch
            bar.advance(task, len(batch))


def with_neighbours(items: Iterable[T], before: int, after: int) -> Iterator[tuple[T, list[T]]]:
    """Yield each item with up to so many on either side of it."""
    behind, ahead = deque[T](maxlen=before), deque[T]()

    def take() -> tuple[T, list[T]]:
        item = ahead.popleft()
        others = [*behind, *ahead]
        behind.append(item)
        return item, others

    for item in items:
        ahead.append(item)
        if len(ahead) > after:
            yield take()
    while ahead:
        yield take()
