"""What differs from one machine to the next: certificates, encodings, room on the disk and the files in deploy/."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from runpy import run_module

import psycopg
import pytest
from kombu import Connection
from kombu.exceptions import OperationalError

from tests.fixtures.programs import free_port, program
from tests.processes.installation import ROOT, Installation
from tests.processes.servers import wait_until

pytestmark = [
    pytest.mark.processes,
    pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning"),
]


@pytest.fixture(scope="module")
def redis_with_tls(tmp_path_factory):
    """Its port, and its certificate, which is for `localhost` and which nobody has signed."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost"
    command = [program("openssl"), *make.split(), "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-cert-file cert --tls-key-file key --logfile log"
    command = [program("redis-server", "valkey-server"), *options.split(), "--tls-auth-clients", "no", "--save", ""]
    (folder / "log").touch()
    with subprocess.Popen(command, cwd=folder) as server:
        try:
            wait_until(lambda: "Ready to accept" in (folder / "log").read_text(), "Redis listens")
            yield port, folder / "cert"
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("host", "query", "accepted"),
    [
        ("localhost", "", False),
        ("localhost", "?ssl_ca_certs={certificate}", True),
        ("127.0.0.1", "?ssl_ca_certs={certificate}", False),
        ("127.0.0.1", "?ssl_ca_certs={certificate}&ssl_check_hostname=false", True),
        ("127.0.0.1", "?ssl_cert_reqs=CERT_NONE", True),
    ],
)
def test_the_certificate_of_redis_is_verified_unless_the_url_says_not(
    redis_with_tls, monkeypatch, host, query, accepted
):
    port, certificate = redis_with_tls
    monkeypatch.setenv("REDIS_URL", f"rediss://{host}:{port}/0{query.format(certificate=certificate)}")
    with Connection(run_module("tournament.settings.queue")["CELERY_BROKER_URL"]) as broker:
        if accepted:
            assert broker.default_channel.client.ping()
        else:
            with pytest.raises(OperationalError, match="certificate verify failed"):
                broker.ensure_connection(max_retries=0)


def test_check_names_an_encoding_that_cannot_hold_every_name(postgresql, tmp_path):
    with psycopg.connect(postgresql.url("template1"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING SQL_ASCII TEMPLATE template0")
    done = Installation(tmp_path, DATABASE_URL=postgresql.url("plain")).run("check")
    assert done.returncode == 1
    assert "encoding is SQL_ASCII, not UTF8" in done.stderr


def test_the_manuals_createdb_makes_utf8_where_the_server_would_not(postgresql, tmp_path):
    (options,) = re.findall(r"-- createdb (.*)", (ROOT / "docs/operating.md").read_text())
    assert "--encoding UTF8" in options
    assert "--template template0" in options
    server = ["--host", "127.0.0.1", "--port", str(postgresql.port), "--username", "cantina"]
    subprocess.run([postgresql.programs / "createdb", *server, *options.split()], check=True)
    assert "no issues" in Installation(tmp_path, DATABASE_URL=postgresql.url("cantina")).output("check")


@pytest.mark.parametrize("used_before", [True, False])
def test_a_disk_that_is_full_at_the_start_is_called_full(tmp_path, migrated_folder, used_before):
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("only root on Linux can mount a small disk to fill")
    try:
        if used_before:
            shutil.copytree(migrated_folder, disk / "data")
        with suppress(OSError):
            (disk / "clutter").write_bytes(bytes(2**21))
        done = Installation(tmp_path, CANTINA_DATA=str(disk / "data")).run("serve", "--port", 0)
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith("The disk is full")) == (1, True), line


@pytest.fixture
def wrapper(tmp_path):
    """Runs deploy/cantina with these settings. In place of `runuser` stands a program that prints its environment."""
    runuser, settings = tmp_path / "runuser", tmp_path / "cantina.env"
    runuser.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import json, os; print(json.dumps(dict(os.environ)))"')
    runuser.chmod(0o700)
    script = (ROOT / "deploy/cantina").read_text().replace("=/etc/cantina.env", f"={settings}")

    def run(text):
        settings.write_text(text)
        variables = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        return subprocess.run(["sh", "-c", script], env=variables, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_the_wrapper_reads_its_settings_as_systemd_does(wrapper):
    values = {
        "postgres://db/club?sslmode=require&connect_timeout=3": "postgres://db/club?sslmode=require&connect_timeout=3",
        "Our club <cantina@example.org>": "Our club <cantina@example.org>",
        '"Our \\"club\\" \\d"': 'Our "club" \\d',
        "'a \\b'": "a \\b",
        " pa$word;`x`#\\\\y \r": "pa$word;`x`#\\y",
        "": "",
    }
    lines = [f"  CANTINA_{number} ={written}" for number, written in enumerate(values)]
    found = json.loads(wrapper("\n".join(["# CANTINA_A=1", ";CANTINA_B=1", "", "no setting", *lines])).stdout)
    ours = {name: value for name, value in found.items() if name.startswith("CANTINA_")}
    assert ours == {f"CANTINA_{number}": meant for number, meant in enumerate(values.values())}
    assert (
        json.loads(wrapper((ROOT / "deploy/cantina.env").read_text()).stdout)["DATABASE_URL"] == "postgres:///cantina"
    )


@pytest.mark.parametrize("value", ['"two\nlines"', "two\\\nlines"])
def test_the_wrapper_refuses_a_value_that_it_might_read_otherwise(wrapper, value):
    done = wrapper(f"DATABASE_URL={value}\n")
    assert (done.returncode, done.stdout, "write DATABASE_URL on one line" in done.stderr) == (1, "", True)


@pytest.mark.parametrize("unit", sorted((ROOT / "deploy").glob("*.service")), ids=lambda unit: unit.name)
def test_every_service_starts_after_the_database(unit):
    assert re.search(r"^After=.*\bpostgresql\.service\b", unit.read_text(), re.MULTILINE)
