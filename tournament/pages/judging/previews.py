"""A ruling's preview, with names and words in place of ids."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.phrases import listed
from tournament.access import Actor
from tournament.actions.rulings import FinalsChange, Preview
from tournament.queries import replays
from tournament.queries.games import seat_names
from tournament.queries.history import Shift
from tournament.queries.people import names_of
from tournament.queries.remarks import setup_in_words
from tournament.queries.sittings import Sitter, sitting_at
from tournament.queries.story import Told
from tournament.queries.wording import ruling_title
from tournament.state.game import GameState
from tournament.state.season import Season


@dataclass(frozen=True)
class Effect:
    preview: Preview
    title: str
    seats: list[tuple[Sitter, Sitter]]
    """Each player of the table, before and after. Empty if nothing changes there."""
    shifts: list[Shift]
    into_cut: list[str]
    out_of_cut: list[str]
    struck: list[Told]
    misfit: Told | None
    findings: list[str]
    added: list[tuple[int, str]]
    """Each new move's number and words."""
    setup: str
    """How the game's options or seat order would change."""
    finals: list[str]
    """Who would go on, and who would be champion."""
    finals_change: bool
    still_open: list[int]
    """The table's disputes that it would leave open."""


def in_words(actor: Actor, season: Season, game: GameState | None, preview: Preview) -> Effect:
    names, before, after = names_of(season.players), preview.table_before, preview.table_after
    seats = []
    if before and after and before.outcome != after.outcome:
        was = {sitter.player: sitter for sitter in sitting_at(season, before, names).sitters}
        seats = [(was[sitter.player], sitter) for sitter in sitting_at(season, after, names).sitters]
    struck = [told for told in replays.standing_moves(actor, game) if told.step.seq in preview.struck]
    new = preview.game_after
    seated = seat_names(new) if new else ()
    waiting = [it.number for it in season.disputes_at(before) if it.open] if before else []
    return Effect(
        preview,
        ruling_title(preview.terms, names),
        seats,
        [Shift(names[change.player], change.before, change.after) for change in preview.changes],
        into_cut=[names[player] for player in preview.into_cut],
        out_of_cut=[names[player] for player in preview.out_of_cut],
        struck=struck,
        misfit=next((told for told in struck if preview.misfit and told.step.seq == preview.misfit.seq), None),
        findings=[finding.words(seated) for finding in preview.findings],
        added=[
            (step.number, replays.tell_instead(step, line, seated))
            for step, line in zip(preview.added, preview.added_lines, strict=True)
        ],
        setup=setup_in_words(game, game.setup, new.setup) if game and new else "",
        finals=list(_finals_in_words(preview.finals, names)) if preview.finals else [],
        finals_change=bool(preview.finals and preview.finals.changes),
        still_open=[number for number in waiting if number != preview.terms.dispute],
    )


def _finals_in_words(finals: FinalsChange, names: Mapping[int, str]) -> Iterator[str]:
    def compared(was: Iterable[int | None], now: Iterable[int | None]) -> dict[str, str]:
        before, after = (listed(sorted(names[it] for it in side if it)) or _("nobody") for side in (was, now))
        return {"was": before, "now": after}

    through, champion = compared(*finals.through), compared(finals.champion[:1], finals.champion[1:])
    moved = set(finals.through[0]) != set(finals.through[1])
    if moved:
        yield _("Going on from this table: %(now)s, instead of %(was)s.") % through
    elif finals.through[1]:
        yield _("Going on from this table, as before: %(now)s.") % through
    if moved and finals.next_round:
        yield _(
            "Round %(number)s is seated already. If its play has not begun, its page will offer new seats. "
            "Otherwise it will be flagged."
        ) % {"number": finals.next_round}
    if finals.champion[0] != finals.champion[1]:
        yield _("The champion would be %(now)s, instead of %(was)s.") % champion
    elif finals.champion[1]:
        yield _("The champion is still %(now)s.") % champion
