"""Reads the environment and the data folder. A bad value is named but not repeated: it may hold a password."""

import errno
import fcntl
import os
import secrets
import tempfile
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

ROOT = Path(__file__).resolve().parents[2]
IN_CHECKOUT = not (ROOT / "tournament" / "templates").is_dir()  # The wheel moves the templates into the package.


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in {"", "0", "false", "no", "1", "true", "yes"}:
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return value in {"1", "true", "yes"}


def count(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number.")
    return int(value)


def url(name: str, schemes: set[str], example: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        sound = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise ImproperlyConfigured(f"{name} cannot be read. It should look like {example}")
    return parts


def data_folder() -> Path:
    """Where the data lives: beside the code in a checkout, else with the user's other application data."""
    if chosen := text("CANTINA_DATA"):
        return Path(chosen).expanduser().resolve()
    if IN_CHECKOUT:
        return ROOT / "data"
    return Path(text("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "cantina"


def secret_key() -> str:
    if chosen := text("CANTINA_SECRET_KEY"):
        return chosen
    file = made(data_folder()) / "secret-key"
    try:
        if not file.exists():
            _write_once(file, secrets.token_urlsafe(48))
        key = file.read_text().strip()
    except OSError as error:
        raise _unusable(file.parent, error) from error
    if not key:
        raise ImproperlyConfigured(f"{file} is empty. Put the old key back, or delete the file to get a new one.")
    return key


def made(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def _write_once(file: Path, content: str) -> None:
    """Of several processes that start together one wins, and the others never see a half-written file."""
    lock = os.open(file.parent, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if file.exists():
            return
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:  # Made with mode 600.
            draft.write(content + "\n")
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(file)
    finally:
        os.close(lock)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    if error.errno in {errno.ENOSPC, errno.EDQUOT}:
        return ImproperlyConfigured(f"The disk is full, so nothing can be kept in {folder}. Make room, then try again.")
    return ImproperlyConfigured(
        f"Cannot keep data in {folder}: {error.strerror}. Set CANTINA_DATA to a folder that you may write to."
    )
