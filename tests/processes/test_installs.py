"""Cantina installed away from its checkout, in an environment of its own."""

import re
import subprocess
import sys
import venv

import pytest

from tests.fixtures.programs import program
from tests.processes.installation import ROOT, Installation
from tests.samples import SAMPLES

pytestmark = [pytest.mark.processes, pytest.mark.install, pytest.mark.long]


def pip(*arguments, python=sys.executable):
    command = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def a_wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder / "dist", ROOT)
    return next(folder.glob("dist/cantina_league-*.whl"))


def the_repository(folder):
    program("git")
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, the_repository])
def test_an_installed_cantina_serves_the_demo_and_imports_a_club(tmp_path, source):
    venv.create(tmp_path / "venv", symlinks=True)
    pins = "--constraint", ROOT / "requirements.txt"
    pip("install", "--no-compile", *pins, source(tmp_path), python=tmp_path / "venv/bin/python")
    for name in ("api", "games", "tournament"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("raise SystemExit('This is not Cantina.')")

    with Installation(tmp_path, [str(tmp_path / "venv/bin/cantina")]) as cantina:
        server = cantina.serve("--demo", "--processes", 1)
        server.wait_for_a_tick()
        leagues = server.get("/api/v1/leagues/").json()["results"]
        assert {"jabbas-palace", "sabacc"} <= {league["game"] for league in leagues}

        pages = [server.get(path) for path in ("/", f"/leagues/{leagues[0]['slug']}/", "/api/v1/docs/")]
        assert {page.status for page in pages} == {200}
        assets = {path for page in pages for path in re.findall(r'"(/static/[^"]+)"', page.data.decode())}
        assert any(path.endswith(".css") for path in assets)
        assert {server.get(path).status for path in assets} == {200}

        results = SAMPLES / "club-results.csv"
        if not results.exists():
            results = tmp_path / "results.csv"
            results.write_text("round,table,player,score\n1,1,Ana,9\n1,1,Bo,4\n")
        cantina.output("create_league", "club", "--game", "other")
        cantina.output("import_results", "club", results)
        leader = server.get("/api/v1/leagues/club/standings/").json()["results"][0]
        assert leader["played"]
        assert leader["name"] in cantina.output("standings", "club")
        assert "Traceback" not in server.log()
