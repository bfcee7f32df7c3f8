"""The package as users get it, away from the checkout."""

import glob
import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zlib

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
    files = [name for name in found if (root / name).is_file() and "__pycache__" not in name]
    return {name: zlib.crc32((root / name).read_bytes()) for name in files}


def install(package, home):
    """Make an environment that has only this package, and the path of the dependencies."""
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    run(*pip, "install", "--no-deps", "--ignore-installed", "--no-compile", package)
    # A plain path lends the dependencies, and does not run the hook of the editable install there.
    site = next(home.glob("lib/*/site-packages"))
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"whatsit", "dependencies.pth"}
    assert files_of_package(site) == files_of_package(ROOT)


def test_the_wheel_and_the_git_url_install_the_same_files_which_label_a_photo_offline(
    repository, pipeline, with_things, tmp_path, monkeypatch
):
    ThingFinder.of(load_settings(), pipeline.encoder)  # It is downloaded, if need be.
    # The wheel is built from the sdist, which checks that too. pip checks an isolated build.
    run(sys.executable, "-m", "build", "--no-isolation", repository)
    install(next((repository / "dist").glob("*.whl")), home := tmp_path / "from-wheel")
    install(f"git+{repository.as_uri()}", tmp_path / "from-git")
    shutil.rmtree(repository)

    project = tmp_path / "project"
    project.mkdir()
    for name in ("tasks", "storage", "workers", "migrations"):
        (project / f"{name}.py").write_text("raise RuntimeError('not ours')")
    monkeypatch.setenv("PYTHONPATH", str(project))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "label" in run(tmp_path / "from-git" / "bin" / "whatsit", "--help", cwd=project)
    row = json.loads(run(home / "bin" / "whatsit", "label", CAT, "--json", cwd=project))
    assert row["label"] == "cat"
    assert "cat" in row["caption"]
    assert row["things"][0]["label"] == "cat"
