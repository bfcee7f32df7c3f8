import subprocess
import sys

from tests.support.pretend_gpu import use_pretend_gpu
from tests.support.servers import ROOT


def test_the_models_keep_cudas_rules(monkeypatch, tmp_path):
    use_pretend_gpu(monkeypatch, tmp_path / "card")
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", "--basetemp", tmp_path / "run"]
    command = [sys.executable, "-m", "pytest", *options, "tests/gpu/on_pretend_gpu.py"]
    assert subprocess.call(command, cwd=ROOT) == 0
