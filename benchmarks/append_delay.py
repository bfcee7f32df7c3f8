"""How soon running workers can use an appended caption: `python benchmarks/append_delay.py`.

It needs the settings of a deployment with a `whatsit worker`. Two processes stand by as the frame
workers do between batches, asking for the latest corpus, and note when it first has the new word.
"""

import multiprocessing
import random
import string
import time
from multiprocessing.queues import Queue
from statistics import median

from celery import Celery

from whatsit.services.connect import connect
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.corpus.removal import remove
from whatsit.vision.encoders.encoder import Encoder

ROUNDS = 10


def watch(words: list[str], seen: Queue) -> None:
    deployment = connect()
    live = LiveCorpus(deployment, Encoder.of(deployment.settings))
    for word in words:
        while word not in live.latest():
            time.sleep(0.02)
        seen.put(word)


def main() -> None:
    deployment, context = connect(), multiprocessing.get_context("spawn")
    words = ["".join(random.choices(string.ascii_lowercase, k=9)) + "x" for _ in range(1 + ROUNDS)]
    seen, delays = context.Queue(), []
    for _ in range(2):
        context.Process(target=watch, args=(words, seen)).start()
    app = Celery(broker=deployment.settings.broker_url)
    for word in words:
        start = time.perf_counter()
        message = {"captions": [f"a yellow {word} in a warehouse aisle"], "origin": "delay"}
        app.send_task("whatsit.append_captions", kwargs=message)
        assert [seen.get(), seen.get()] == [word, word]
        delays.append(time.perf_counter() - start)
    remove(deployment, "delay")
    cold, *warm = delays
    print(f"First: {cold:.1f} s. Then a median of {median(warm):.2f} s, at most {max(warm):.2f} s.")


if __name__ == "__main__":
    main()
