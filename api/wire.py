"""Shapes as JSON and back. Numbers are read as decimals, so 0.1 is a tenth and not the float nearest to it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer

from api.shapes.base import Upload
from tournament import limits
from tournament.errors import Invalid

Shape = TypeVar("Shape", bound=msgspec.Struct)

MOST_DIGITS = 40
DIGITS_OF_A_FLOAT = 17
SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "": False}

_PLACE = re.compile(r" - at `\$\.?([^`]*)`$")
_NAMED = re.compile(r" field `(.*)`", re.DOTALL)

encode = msgspec.json.Encoder(enc_hook=float).encode


class Renderer(BaseRenderer):
    media_type = "application/json"
    charset = None

    def render(self, data: object, accepted_media_type: object = None, renderer_context: object = None) -> bytes:
        return b"" if data is None else encode(data)


class AlwaysJson(BaseContentNegotiation):
    """Each route has one form of answer, whatever `Accept` says."""

    def select_renderer(
        self, request: object, renderers: Iterable[BaseRenderer], format_suffix: object = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), Renderer.media_type


def read_query(request: HttpRequest, shape: type[Shape]) -> Shape:
    given = {name: value for name, value in request.GET.dict().items() if value}
    with _naming_the_field():
        return msgspec.convert(given, shape, strict=False)


def read_body(request: HttpRequest, shape: type[Shape]) -> Shape:
    """No body is an empty object. `Content-Type` is not checked, since `curl -d` sends a false one."""
    with _naming_the_field():
        if issubclass(shape, Upload):
            return msgspec.convert(_form(request, shape), shape, strict=False)
        body: Shape = _decoder(shape).decode(request.body or b"{}")
        return body


def _form(request: HttpRequest, shape: type[Upload]) -> dict[str, object]:
    if "file" not in request.FILES:
        raise Invalid(_("Send the file as the part “file” of a multipart form, as `curl -F file=@NAME` does."), "file")
    types = {field.name: field.type for field in msgspec.structs.fields(shape)}
    fields = {name: _part(values, types.get(name)) for name, values in request.POST.lists()}
    return {**fields, "file": request.FILES.getlist("file")[-1].read()}


def _part(values: Sequence[str], kind: Any) -> object:
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if get_origin(kind) is list:
        return values
    return SWITCH_WORDS.get(values[-1].lower(), values[-1]) if kind in (bool, bool | None) else values[-1]


@cache
def _decoder(shape: type[msgspec.Struct]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape, float_hook=Decimal, dec_hook=_exact)


def _exact(kind: type, number: object) -> Fraction:
    if isinstance(number, bool) or not isinstance(number, int | Decimal):
        raise TypeError(_("Expected a number"))
    # First, because writing out 1e999999999 as a fraction would take all the memory there is.
    decimal = Decimal(number)
    digits = len(decimal.as_tuple().digits)
    if (
        abs(decimal.adjusted()) <= MOST_DIGITS
        and digits <= MOST_DIGITS
        and abs(exact := Fraction(decimal)) <= limits.POINTS
    ):
        if exact.denominator <= limits.POINTS:
            return exact
        if digits <= DIGITS_OF_A_FLOAT and (simple := _fraction_sent_as(float(decimal))):
            return simple
    raise ValueError(_("That number is too large, or has too many decimals"))


def _fraction_sent_as(number: float) -> Fraction | None:
    """A third goes out as 0.3333333333333333, so that must come back as a third."""
    nearest = (Fraction(number).limit_denominator(10**power) for power in range(len(str(limits.POINTS))))
    return next((fraction for fraction in nearest if float(fraction) == number), None)


@contextmanager
def _naming_the_field() -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        place, cause = _PLACE.search(str(error)), _PLACE.sub("", str(error))
        field = ".".join(found[1] for found in (place, _NAMED.search(cause)) if found)[:200]
        raise Invalid(f"{field}: {cause[:200]}." if field else f"{cause[:200]}.", field or None) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Invalid(_("The body is not JSON in UTF-8: %(cause)s.") % {"cause": error}) from None
    except RecursionError:
        raise Invalid(_("The body is nested too deeply.")) from None
    except ArithmeticError:
        raise Invalid(_("The body holds a number that is far too large.")) from None
