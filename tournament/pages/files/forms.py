"""The form that takes a file. Between preview and saving the file waits in the page, not on the server."""

import binascii
import zlib
from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from tournament.files.imports import Kind
from tournament.files.sheets.limits import MOST_BYTES, MOST_MEGABYTES

PAST_THE_LIMIT = MOST_BYTES + 1  # Reading this much is enough for the import to refuse a larger file.
ROOM_FOR_ANSWERS = 100_000


class UploadForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("What is in it?"),
        choices=[(Kind.RESULTS.value, _("Results")), (Kind.ROSTER.value, _("A list of players"))],
        initial=Kind.RESULTS.value,
        widget=forms.RadioSelect,
    )
    file = forms.FileField(
        label=_("File"),
        required=False,
        allow_empty_file=True,
        help_text=_("CSV, Excel, ods or a BG Stats export, up to %d MB.") % MOST_MEGABYTES,
    )
    text = forms.CharField(
        label=_("Or paste the cells"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "wrap": "off"}),
    )
    carried = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("file"):
            given["content"] = given["file"].read(PAST_THE_LIMIT)
        elif given.get("text", "").strip():
            given["content"] = given["text"].encode()
        elif content := _unpack(given.get("carried", "")):
            given["content"] = content
        else:
            self.add_error("file", _("Choose a file, or paste its cells below."))
        return given


def pack(content: bytes) -> str:
    """Empty when the file is too large to travel in a field, and must be chosen again."""
    packed = b64encode(zlib.compress(content)).decode()
    return packed if len(packed) + ROOM_FOR_ANSWERS < settings.DATA_UPLOAD_MAX_MEMORY_SIZE else ""


def _unpack(packed: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(b64decode(packed.encode()), PAST_THE_LIMIT)
    except (binascii.Error, zlib.error):
        return b""
