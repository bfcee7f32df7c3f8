import subprocess
import sys

from whatsit.cli.app import _PLACES


def test_every_command_has_its_help(whatsit):
    listed = whatsit("--help").out
    for name in _PLACES:
        run = whatsit(name, "--help")
        assert (name in listed, run.status, f"whatsit {name}" in run.out) == (True, 0, True), name


def test_no_command_imports_torch_before_it_runs():
    script = """
import sys
sys.modules["torch"] = None
from whatsit.cli.app import _PLACES, _app_for
_app_for(None)
assert "sqlalchemy" not in sys.modules
for name in _PLACES:
    _app_for(name)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
