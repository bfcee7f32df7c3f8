"""A pretend GPU, on which the CUDA path runs with no card.

It changes torch for good, so it is only ever installed in other processes: `use_pretend_gpu` gives
it to each that a test then starts. It knows nothing of kernels, memory, backward passes
or faiss-gpu.
"""

import os
from dataclasses import dataclass
from pathlib import Path
from threading import Event


@dataclass(frozen=True)
class Card:
    """The card as a test sees it. Processes share its state through the files of one folder."""

    folder: Path

    def take_violations(self):
        """Return what would have gone wrong on a real card since the last call, and where."""
        found = sorted(set(self._lines("violations")))
        (self.folder / "violations").unlink(missing_ok=True)
        return found

    @property
    def failed_processes(self):
        return [*map(int, self._lines("failed"))]

    def fail_once(self, operator=""):
        """The next call of an operator with this in its name ends that process's use of CUDA."""
        (self.folder / "next").write_text(operator)
        (self.folder / "next").rename(self.folder / "fail_once")

    def break_down(self, operator=""):
        """As `fail_once`, in every process until `repair`."""
        (self.folder / "next").write_text(operator)
        (self.folder / "next").rename(self.folder / "broken")

    def hang(self, pid):
        """No call of that process on the card returns from now on."""
        (self.folder / f"hang-{pid}").touch()

    def recover(self, pid):
        """The calls that hung stay so."""
        (self.folder / f"hang-{pid}").unlink()

    def repair(self):
        (self.folder / "broken").unlink()

    def should_fail(self, operator):
        """For the pretend GPU itself."""
        if (self.folder / f"hang-{os.getpid()}").exists():
            Event().wait()
        for name in ("broken", "fail_once"):
            try:
                if (self.folder / name).read_text() in operator:
                    (self.folder / "fail_once").unlink(missing_ok=name == "broken")
                    return True
            except FileNotFoundError:
                continue
        return False

    def record(self, name, line):
        with (self.folder / name).open("a") as file:
            print(line, file=file)

    def _lines(self, name):
        path = self.folder / name
        return path.read_text().splitlines() if path.exists() else []


def use_pretend_gpu(monkeypatch, folder, capability=8):
    """A `capability` of 8 gives bf16, and 7 gives fp16."""
    folder.mkdir()
    here = Path(__file__).parent
    monkeypatch.setenv("PYTHONPATH", f"{here / 'startup'}:{here.parents[2]}")
    monkeypatch.setenv("PRETEND_GPU", str(folder))
    monkeypatch.setenv("PRETEND_GPU_CAPABILITY", str(capability))
    monkeypatch.setenv("WHATSIT_DEVICE", "cuda:0")
    return Card(folder)
