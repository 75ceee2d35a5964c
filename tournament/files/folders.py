"""Writing a set of files into a folder that may also hold someone else's."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation import gettext as _

from tournament.errors import Conflict, Invalid

LIST = ".cantina-files"
"""Names what was last written, so that the next time replaces or removes exactly that."""


def write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> int:
    """Gives the number of files. All are made before any is put in place, so a failure leaves the old ones."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".cantina-", dir=folder) as draft:
            names = [_write(Path(draft), name, content) for name, content in files]
            _put_in_place(Path(draft), folder, names)
    except OSError as error:
        raise Invalid(
            _("Cantina cannot write to %(folder)s: %(why)s.") % {"folder": folder, "why": error.strerror}
        ) from None
    return len(names)


def _write(folder: Path, name: str, content: bytes) -> str:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)
    return name


def _put_in_place(draft: Path, folder: Path, names: list[str]) -> None:
    listed = folder / LIST
    ours = set(listed.read_text("utf-8", "replace").splitlines()) if listed.is_file() else set()
    if theirs := next((name for name in names if name not in ours and (folder / name).exists()), None):
        words = _("%(file)s is not from an earlier export, so nothing was written. Choose an empty folder.")
        raise Conflict(words % {"file": folder / theirs})
    listed.write_text("\n".join(sorted(ours.union(names))), "utf-8")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(folder / name)
    for stale in (folder / name for name in ours.difference(names)):
        if stale.is_file() and stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink()
            with suppress(OSError):  # A league's folder goes with its last file.
                stale.parent.rmdir()
    listed.write_text("\n".join(sorted(names)), "utf-8")
