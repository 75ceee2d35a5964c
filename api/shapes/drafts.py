from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Meta

from api.shapes.base import Body, Number, Person, PlayerId, Shape, about, people
from api.shapes.rounds import Cut
from tournament.competition.format import Stage
from tournament.queries.drafts import DraftReview
from tournament.state.season import Season

Pair = Annotated[list[PlayerId], Meta(min_length=2, max_length=2)]
Seen = Annotated[Number, about("The `revision` of the draft that you looked at.")]


class DraftTable(Shape, frozen=True):
    number: int
    players: list[Person]


class EarlierTable(Shape, frozen=True):
    round: int
    table: int


class Repeat(Shape, frozen=True):
    players: Pair
    meetings: Annotated[int, about("How often they have met before.")]


class Hold(Body, frozen=True):
    player: PlayerId
    table: Annotated[Number | None, about("Null lifts the wish.")]


class Draft(Shape, frozen=True):
    revision: Annotated[int, about("Names this version of the draft. Publishing needs it.")]
    stage: Stage
    tables: list[DraftTable]
    byes: list[Person]
    cut: Annotated[Cut | None, about("Null before the finals.")]
    repeats: list[Repeat]
    together: Annotated[list[Pair], about("Pairs at one table who were to be kept apart.")]
    misplaced: Annotated[list[Hold], about("Players who are not at the table that they were to stay at.")]
    arrived: Annotated[list[Person], about("Since the draft was made.")]
    left: Annotated[list[Person], about("Since the draft was made.")]
    away: Annotated[list[Person], about("Those who are not seated because they said that they would miss the date.")]
    unfinished: Annotated[list[EarlierTable], about("Those that have no outcome yet. They do not stop publishing.")]

    @classmethod
    def of(cls, review: DraftReview, names: Mapping[int, str]) -> Self:
        draft = review.draft
        return cls(
            draft.revision,
            draft.stage,
            [DraftTable(number, people(table, names)) for number, table in enumerate(draft.seating.tables, 1)],
            people(draft.seating.byes, names),
            Cut.of(draft.cut, names),
            [Repeat([one, other], meetings) for one, other, meetings in review.repeats],
            [list(pair) for pair in review.wishes.together],
            [Hold(*wish) for wish in review.wishes.misplaced],
            people(sorted(review.arrived), names),
            people(sorted(review.left), names),
            people(sorted(review.away), names),
            [EarlierTable(*table.key) for table in review.unfinished],
        )


class Wishes(Shape, frozen=True):
    """What every draft tries to respect."""

    apart: list[Pair]
    held: list[Hold]
    byes: Annotated[list[int], about("The players who have been granted a bye in the next round.")]

    @classmethod
    def of(cls, season: Season) -> Self:
        held = [Hold(*wish) for wish in sorted(season.held.items())]
        return cls(sorted(sorted(pair) for pair in season.apart), held, sorted(season.granted_byes))


class NewDraft(Body, frozen=True):
    finals: Annotated[bool, about("Whether to make the cut and begin the finals.")] = False


class Swap(Body, frozen=True):
    players: Pair
    draft: Seen | None = None


class Transfer(Body, frozen=True):
    player: PlayerId
    table: Annotated[Number, about("One past the last opens a new table.")]
    draft: Seen | None = None


class Publication(Body, frozen=True):
    draft: Seen


class Apart(Body, frozen=True):
    players: Pair
    apart: bool = True


class Bye(Body, frozen=True):
    player: PlayerId
    round: Annotated[Number | None, about("A published round. Without one, the next.")] = None
    granted: bool = True
