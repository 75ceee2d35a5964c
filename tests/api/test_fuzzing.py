"""Schemathesis sends what the schema allows, and what it does not, to a live server. `--full` sends more."""

import subprocess
import sys

from tests.api.calling import Caller, operations
from tests.api.scene import Scene

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def test_no_request_gets_a_500_or_an_answer_outside_the_schema(request, live_server, new_league, tmp_path):
    scene, full = Scene(new_league, public=True), request.config.getoption("--full")
    # Random paths would all end in a 404, before any action is reached.
    parts = [f'"path.{name}" = "{value}"' for name, value in scene.path_parts.items()]
    # Erasing Ana would do the same to the routes that come after.
    spare = [
        "[[operations]]",
        'include-operation-id = "erase_player"',
        f'parameters = {{ "path.player" = "{scene.zed}" }}',
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *parts, *spare]))
    options = {
        "header": f"Authorization: Bearer {Caller.of(scene.run.organiser).token}",
        "checks": ",".join(CHECKS),
        "phases": "examples,fuzzing",
        "max-examples": 6 if full else 3,
        "mode": "all",
        "seed": 1,
        "suppress-health-check": "all",
        "generation-database": "none",
        "request-timeout": 120,
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{live_server.url}/api/v1/schema/"]
    command += [f"--{name}={value}" for name, value in options.items()]
    command += ["--header=Connection: close"]  # Django's test server stalls on each request of a kept connection.
    revision = scene.run.season.revision
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Tested: {len(operations())}" in done.stdout
    assert scene.run.season.revision > revision, "no request got as far as an action"
