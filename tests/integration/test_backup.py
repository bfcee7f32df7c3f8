import re
import shutil
import subprocess

from tests.support.photos import CAT, COFFEE
from tests.support.servers import ROOT, SEARCH_PATH

PAGE = (ROOT / "docs" / "operations.md").read_text().partition("## Backup")[2]


def fill(whatsit):
    assert whatsit("corpus", "add", "--text", "a zorblax").status == 0
    assert whatsit("labels", "teach", "Tom", CAT).status == 0
    assert whatsit("label", CAT, COFFEE).status == 0


def check_it_works(whatsit):
    assert whatsit("label", CAT, "--source", "later", "--json").rows[0]["label"] == "Tom"
    assert "zorblax" in whatsit("corpus", "search", "zorblax").out


def test_the_manuals_commands_restore_postgres(
    tiny_encoder, postgres_url, whatsit, query, monkeypatch, tmp_path
):
    back_up, restore = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    monkeypatch.setenv("PATH", SEARCH_PATH)
    monkeypatch.setenv("WHATSIT_STORE_URL", str(tmp_path / "store"))
    whatsit("migrate")
    fill(whatsit)
    before = whatsit("sql", "--json", "SELECT * FROM observations").rows
    subprocess.run(["sh", "-ec", back_up], cwd=tmp_path, check=True)
    shutil.rmtree(tmp_path / "store")
    query("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    subprocess.run(["sh", "-ec", restore], cwd=tmp_path, check=True)
    assert whatsit("sql", "--json", "SELECT * FROM observations").rows == before
    check_it_works(whatsit)


def test_a_copy_of_the_home_restores_sqlite(tiny_encoder, whatsit, query, monkeypatch, tmp_path):
    fill(whatsit)
    before = query("SELECT * FROM observations")
    monkeypatch.setenv("WHATSIT_HOME", str(shutil.copytree(tmp_path / "home", tmp_path / "copy")))
    shutil.rmtree(tmp_path / "home")
    assert query("SELECT * FROM observations") == before
    check_it_works(whatsit)
