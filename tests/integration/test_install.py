"""The package as users get it, away from the checkout."""

import glob
import json
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.photos import CAT
from tests.support.servers import ROOT, SEARCH_PATH
from whatsit.domain.settings import load_settings
from whatsit.vision.things.finder import ThingFinder


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """The working tree, committed to a repository of its own."""
    monkeypatch.setenv("PATH", SEARCH_PATH)  # pip runs git too.
    copy = tmp_path / "repository"
    clutter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=clutter)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-C", copy]
    for step in ("init -q", "config core.compression 0", "add .", "commit -qm Everything"):
        run(*git, *step.split())
    return copy


def files_of_package(root):
    """Unlike pathlib's, this glob follows the links to the packages at the repository's root."""
    found = glob.glob("whatsit/**", root_dir=root, recursive=True)
    return {name for name in found if (root / name).is_file() and "__pycache__" not in name}


def wheel(repository):
    """It is built from the sdist, which checks that too. `git_url` checks an isolated build."""
    run(sys.executable, "-m", "build", "--no-isolation", repository)
    return next((repository / "dist").glob("*.whl"))


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_labels_a_photo_offline(
    package, repository, pipeline, with_things, tmp_path, monkeypatch
):
    ThingFinder.of(load_settings(), pipeline.encoder)  # It is downloaded, if need be.
    home = tmp_path / "venv"
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    run(*pip, "install", "--no-deps", "--ignore-installed", package(repository))
    shutil.rmtree(repository)
    # A plain path lends the dependencies, and does not run the hook of the editable install there.
    site = next(home.glob("lib/*/site-packages"))
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"whatsit", "dependencies.pth"}
    assert files_of_package(site) == files_of_package(ROOT)

    project = tmp_path / "project"
    project.mkdir()
    for name in ("tasks", "storage", "workers", "migrations"):
        (project / f"{name}.py").write_text("raise RuntimeError('not ours')")
    monkeypatch.setenv("PYTHONPATH", str(project))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    row = json.loads(run(home / "bin" / "whatsit", "label", CAT, "--json", cwd=project))
    assert row["label"] == "cat"
    assert "cat" in row["caption"]
    assert row["things"][0]["label"] == "cat"
