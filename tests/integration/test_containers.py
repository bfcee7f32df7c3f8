"""docker-compose.yml as Compose reads it, and the Dockerfile's commands outside a container."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from tests.install_tools import pinned_at
from tests.support.servers import ROOT, SEARCH_PATH, program

OURS = ("migrate", "worker", "serve", "gpu-worker")


def services_with(folder, dotenv, **shell):
    for name in ("docker-compose.yml", "docker-compose.env"):
        shutil.copy(ROOT / name, folder)
    (folder / ".env").write_text(f"POSTGRES_PASSWORD=secret\n{dotenv}")
    standalone = shutil.which("docker-compose", path=SEARCH_PATH)
    compose = [standalone] if standalone else [program("docker"), "compose"]
    command = [*compose, "--profile", "gpu", "config"]
    config = subprocess.check_output(command, cwd=folder, env=os.environ | shell)
    return yaml.safe_load(config)["services"]


def test_the_settings_in_dotenv_reach_every_container_of_ours(tmp_path):
    given = {"WHATSIT_KEEP_IMAGES_GB": "5", "WHATSIT_STORE_URL": "s3://a/b", "AWS_REGION": "here"}
    services = services_with(tmp_path, "".join(f"{k}={v}\n" for k, v in given.items()))
    for name in OURS:
        assert given.items() <= services[name]["environment"].items()


def test_the_shells_own_deployment_stays_out_of_the_containers(tmp_path):
    services = services_with(tmp_path, "", WHATSIT_DATABASE_URL="postgresql://elsewhere/whatsit")
    urls = {services[name]["environment"]["WHATSIT_DATABASE_URL"] for name in OURS}
    assert urls == {"postgresql://whatsit:secret@postgres:5432/whatsit"}
    assert int(services["postgres"]["shm_size"]) > 64 << 20


def test_the_gpu_worker_insists_on_its_card_and_takes_a_choice_of_cuda(tmp_path):
    worker = services_with(tmp_path, "WHATSIT_DEVICE=auto\nCUDA=cu130")["gpu-worker"]
    assert worker["environment"]["WHATSIT_DEVICE"] == "cuda"
    assert worker["build"]["args"] == {"CUDA": "cu130"}


def installed_before_the_code(folder, target, machine, cuda):
    """Run a stage as far as its `COPY .`, with a pip that only notes what it is asked for."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    stages = dict(re.findall(r"^FROM \S+ AS (\w+)\n(.*?)(?:\n\n|\Z)", text, re.DOTALL | re.M))
    assert re.findall(r"^COPY (.*)", stages["base"], re.M) == ["constraints.txt ."]
    before, after = stages[target].split("COPY . /src\n")
    assert re.findall(r"^RUN (.*)", after, re.M) == [
        "pip install --build-constraint constraints.txt --no-deps /src"
    ]
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    script = [f"uname() {{ echo {machine}; }}", 'pip() { echo "$@"; }']
    script += re.findall(r"^RUN (.*)", f"{stages['requirements']}\n{before}", re.M)
    shell = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "CUDA": cuda}
    calls = subprocess.check_output(["sh", "-ec", "\n".join(script)], cwd=folder, env=shell)
    return calls.decode(), (folder / "requirements.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("target", "machine", "build", "faiss"),
    [
        ("cpu", "x86_64", "cpu", "faiss-cpu"),
        ("gpu", "x86_64", "cu126", "faiss-gpu"),
        ("gpu", "x86_64", "cu130", "faiss-cpu"),
        ("gpu", "aarch64", "cu126", "faiss-cpu"),
    ],
)
def test_an_image_gets_libraries_that_fit_before_it_gets_the_code(
    tmp_path, target, machine, build, faiss
):
    calls, listed = installed_before_the_code(tmp_path, target, machine, build)
    torch, rest = calls.splitlines()
    pinned = "install --constraint constraints.txt"
    assert re.fullmatch(rf"{pinned} --no-deps torch --index-url \S+/{build}", torch)
    dated = f" --uploaded-prior-to {pinned_at():%FT%TZ}" * (target == "gpu")
    assert rest == f"{pinned} --requirement requirements.txt{dated}"
    pins = (tmp_path / "constraints.txt").read_text()
    assert f"\n{faiss}==" in pins
    assert "-cu12==" not in pins
    assert ("\ncuda-toolkit==13." in pins) == (build != "cu126")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["s3"], *extras["read"]]
    assert listed == [line.replace("faiss-cpu", faiss) for line in wanted]
