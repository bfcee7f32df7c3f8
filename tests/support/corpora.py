"""Appending made-up captions, and checking what a worker then searches."""

import numpy as np

from whatsit.services.corpus.appends import append
from whatsit.services.corpus.live import LiveCorpus
from whatsit.storage.corpus.captions import Caption
from whatsit.workers.corpus import Appender


def made_up(count, first=0):
    """The tiny encoder reads only letters."""
    letters = str.maketrans("0123456789", "abcdefghij")
    return [f"a fox at {str(n).translate(letters)}" for n in range(first, first + count)]


def record(deployment, texts, origin="test"):
    return append(deployment.database, map(Caption, texts), origin)


def embed_all(deployment, encoder):
    appender = Appender(deployment, encoder)
    while appender.work():
        pass


def searchable(deployment, encoder):
    """Return every appended caption that a worker which started now could retrieve."""
    corpus = LiveCorpus(deployment, encoder).latest()
    (found,) = corpus.retrieve(np.ones((1, encoder.dimension), np.float32), 10_000)
    return sorted(entry.caption for entry in found.entries if entry.role == "caption")
