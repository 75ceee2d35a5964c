"""The forms for records and disputes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django import forms
from django.core import signing
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.jsonl import MOST_BYTES
from tournament import limits
from tournament.errors import Invalid
from tournament.queries.story import Told

if TYPE_CHECKING:
    from django.utils.datastructures import MultiValueDict
    from django_stubs_ext import StrOrPromise

THE_RESULT = 0
_CARRIED = "cantina.record"


def words_field(label: "StrOrPromise", help_text: "StrOrPromise") -> forms.CharField:
    box = forms.Textarea({"rows": 3, "dir": "auto"})
    return forms.CharField(label=label, help_text=help_text, max_length=limits.NOTE_LENGTH, widget=box)


def move_choices(moves: Iterable[Told]) -> list[tuple[int, str]]:
    words = _("Move %(number)s: %(words).90s")
    return [(told.step.seq, words % {"number": told.step.number, "words": told.words}) for told in moves]


class RecordForm(forms.Form):
    record = forms.FileField(
        label=gettext_lazy("The record"), help_text=gettext_lazy("A .jsonl file, such as Cantina gives for any game.")
    )
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Mapping[str, Any] | None = None, files: "MultiValueDict[str, Any] | None" = None) -> None:
        super().__init__(data, files)
        self.fields["record"].required = not (data and data.get("previewed"))

    @staticmethod
    def carried(content: bytes) -> str:
        """The file as `previewed`. It is signed, so that only what was of an allowed size is ever unpacked."""
        return signing.dumps(content.decode("latin-1"), salt=_CARRIED, compress=True)

    def content(self) -> bytes:
        """One byte too many is enough for the reader to refuse a file that is too large."""
        if not (carried := self.cleaned_data["previewed"]):
            return bytes(self.cleaned_data["record"].read(MOST_BYTES + 1))
        try:
            return str(signing.loads(carried, salt=_CARRIED)).encode("latin-1")
        except signing.BadSignature:
            raise Invalid(_("The preview no longer holds the file. Choose it again."), "record") from None


class DisputeForm(forms.Form):
    def __init__(self, moves: Sequence[Told], data: Mapping[str, Any] | None, move: int | None) -> None:
        super().__init__(data)
        if moves:
            choices = [(THE_RESULT, _("The result")), *move_choices(moves)]
            self.fields["move"] = forms.TypedChoiceField(
                label=_("What do you dispute?"), choices=choices, coerce=int, initial=move
            )
        self.fields["reason"] = words_field(_("What went wrong?"), _("The table and the judges will read this."))


class AnswerForm(forms.Form):
    text = words_field(
        gettext_lazy("Your answer"), gettext_lazy("Say what you saw. The table and judges will read it.")
    )
