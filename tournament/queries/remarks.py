"""What there is to say of a record: the referee's findings, its irregularities, and doubts about where it belongs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from games.finding import Finding
from games.phrases import Names, listed, sentences
from games.rules import Rules
from tournament.competition.results import Result
from tournament.log.game_events import GameStarted
from tournament.queries.people import names_in_order, notes_of
from tournament.queries.round_words import table_name
from tournament.state.game import GameState, Step
from tournament.state.loading import load_game
from tournament.state.rounds import Table
from tournament.state.season import Season


@dataclass(frozen=True)
class Remark:
    contradiction: bool
    words: str
    steps: tuple[Step, ...]
    """The lines that it is about. Of those that clash, the last is the one at which the referee noticed."""
    made_at: datetime | None = None
    """For one that is about no line."""

    @property
    def at(self) -> datetime:
        return self.made_at or self.steps[-1].entry.at


def findings_in(game: GameState, names: Names) -> tuple[Remark, ...]:
    def remark(finding: Finding) -> Remark:
        # The referee counts lines as a file does, where the first move is line 2.
        clashing = tuple(game.steps[line - 2] for line in (*finding.claims, finding.line))
        return Remark(finding.kind == "contradiction", finding.words(names), clashing)

    return tuple(map(remark, game.match.findings))


def irregularities_in(game: GameState, names: Names) -> tuple[Remark, ...]:
    """Each with its note, and with what the referee has stopped checking because of it."""
    found = [(each, game.steps[each.line - 2]) for each in game.match.irregularities]
    notes = notes_of([step.note for _each, step in found if step.note])
    return tuple(
        Remark(False, sentences(each.words(names), quoted_note(notes, step), each.unchecked(names)), (step,))
        for each, step in found
    )


def quoted_note(notes: Mapping[int, str], step: Step) -> str:
    return _("The note says: “%(note)s”") % {"note": notes[step.note]} if step.note else ""


def doubts_about(season: Season, table: Table, game: GameState) -> tuple[Remark, ...]:
    """Reasons to think that an attached record is not this table's, and changes that no judge has seen."""
    upload, words = game.setup.upload, []
    if upload and upload.twin and not (twin := load_game(upload.twin)).detached:
        where = (
            table_name(*twin.table_key) if twin.setup.league == game.setup.league else _("a table of another league")
        )
        words.append(_("The very same record is that of %(where)s.") % {"where": where})
    if upload and upload.differs and (own := result_of(season, table, game)):
        if table.result and table.result.places != own.places:
            words.append(_("The attached record gives other places than the result that counts."))
        else:
            words.append(_("The attached record gives other places than those that had been entered."))
    changed = _("The scorekeeper changed the options after move %(number)s.")
    return (
        *(Remark(False, said, (), game.first.at) for said in words),
        *(
            Remark(False, f"{changed % {'number': it.moves}} {setup_in_words(game, it.before, it.after)}", (), it.by.at)
            for it in game.scorekeepers_changes
        ),
    )


def result_of(season: Season, table: Table, game: GameState) -> Result | None:
    """What a finished record gives, by the table's seats."""
    seats = [season.now_known_as(player) for player in game.setup.players]
    result = Result.of(game.match.places, game.match.scores)
    return result.reordered([seats.index(player) for player in table.players]) if game.match.finished else None


def setup_in_words(game: GameState, before: GameStarted, after: GameStarted) -> str:
    """What differs between two ways to begin the game."""
    rules = game.opening.rules
    changes = list(_options_changed(rules, rules.check_options(before.options), rules.check_options(after.options)))
    if before.players != after.players:
        changes.append((_("Seat order"), *(listed(names_in_order(setup.players)) for setup in (before, after))))
    words = _("%(what)s: %(now)s, instead of %(was)s.")
    return sentences(*(words % {"what": what, "was": was, "now": now} for what, was, now in changes))


def _options_changed(rules: Rules, before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[Sequence[str]]:
    for option in rules.options:
        was, now = before[option.key], after[option.key]
        if option.kind == "counts":
            copies = _("Copies of %(card)s")
            yield from (
                (copies % {"card": name}, was[card], now[card])
                for card, name in option.counts
                if was[card] != now[card]
            )
        elif was != now:
            labels = {True: _("yes"), False: _("no")} if option.kind == "switch" else dict[Any, str](option.choices)
            yield option.label, labels.get(was, was), labels.get(now, now)
