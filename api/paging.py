"""Lists come in pages. A cursor names the last item seen, so additions neither repeat an item nor skip one."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import dropwhile, islice
from typing import Annotated, Generic, TypeVar

from django.db.models import DateField, DateTimeField, Model, Q, QuerySet
from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from api.shapes.base import Query, Shape
from tournament.errors import Invalid

Row = TypeVar("Row", bound=Model)
Item = TypeVar("Item")
Shown = TypeVar("Shown")
Key = tuple[int, ...]

Next = Annotated[str | None, Meta(description="The address of the next page, or null on the last.")]
Limit = Annotated[int, Meta(ge=1, le=1000, description="The most items on a page.")]
Cursor = Annotated[str, Meta(pattern=r"^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$", description="Follow `next` to get one.")]

USUAL_LIMIT = 250
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class Paging(Query, frozen=True):
    limit: Limit = USUAL_LIMIT
    cursor: Cursor | None = None

    @property
    def position(self) -> Key:
        return tuple(map(int, self.cursor.split("_"))) if self.cursor else ()


class Page(Shape, Generic[Shown], frozen=True):
    results: Sequence[Shown]
    next: Next


def page_of(
    request: Request,
    paging: Paging,
    items: Iterable[Item],
    key: Callable[[Item], Key],
    show: Callable[[list[Item]], Iterable[Shown]],
) -> Page[Shown]:
    """`items` are in the order of `key`. `show` gets the page's together, so that it can look names up at once."""
    position = paging.position
    found = list(islice(dropwhile(lambda item: key(item) <= position, items), paging.limit + 1))
    page = found[: paging.limit]
    return Page(list(show(page)), address_after(request, key(page[-1])) if len(found) > len(page) else None)


def page_of_rows(
    request: Request,
    paging: Paging,
    rows: QuerySet[Row],
    order: Sequence[str],
    show: Callable[[list[Row]], Iterable[Shown]],
) -> Page[Shown]:
    """The same, with the database finding the page. `order` names numbers, dates or times, as for `order_by`."""
    columns = [(name.removeprefix("-"), -1 if name.startswith("-") else 1) for name in order]
    later, level = Q(), Q()
    for (name, sign), number in zip(columns, paging.position, strict=False):
        value = _value(rows.model._meta.get_field(name), sign * number)
        later |= level & Q((f"{name}__{'gt' if sign > 0 else 'lt'}", value))
        level &= Q((name, value))

    def key(row: Row) -> Key:
        return tuple(sign * _number(getattr(row, name)) for name, sign in columns)

    return page_of(request, paging, rows.filter(later).order_by(*order)[: paging.limit + 1], key, show)


def _number(value: int | date) -> int:
    if isinstance(value, datetime):
        return (value - _EPOCH) // _TICK
    return value.toordinal() if isinstance(value, date) else value


def _value(field: object, number: int) -> int | date:
    try:
        if isinstance(field, DateTimeField):
            return _EPOCH + number * _TICK
        return date.fromordinal(number) if isinstance(field, DateField) else number
    except (OverflowError, ValueError):
        raise Invalid(_("That cursor is not from this list. Follow `next` to get one."), "cursor") from None


def address_after(request: Request, position: Key) -> str:
    return replace_query_param(request.build_absolute_uri(), "cursor", "_".join(map(str, position)))
