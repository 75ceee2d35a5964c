"""The roles that a column can have, and the one that the wording of its heading suggests."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from django.utils.translation import gettext as _

from tournament.files.sheets.grid import Row
from tournament.files.sheets.problems import FileRefused, column_letter, quoted
from tournament.files.sheets.words import words


class Field(StrEnum):
    IGNORE = "ignore"
    ROUND = "round"
    TABLE = "table"
    GAME = "game"  # Anything else that tells one game from another.
    DATE = "date"
    GAME_NAME = "game_name"
    PLAYER = "player"
    PLAYERS = "players"  # Several names in one cell.
    ORDER = "order"  # The same, from first to last.
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    EMAIL = "email"
    SCORE = "score"
    PLACE = "place"
    RESULT = "result"
    DRAW = "draw"
    FINISHER = "winner"  # Columns headed Winner, 2nd, 3rd, which hold names.
    FINISHER_SCORE = "winner_score"
    LOSER = "loser"
    LOSER_SCORE = "loser_score"
    OPPONENT = "opponent"
    OPPONENT_SCORE = "opponent_score"
    GRID = "grid"  # The heading names a game or, with no column of players, a player.
    LOW_WINS = "low_wins"
    GUEST = "guest"
    ROW_TYPE = "row_type"
    ADJUSTMENT = "adjustment"


# Wordings in English, German, French and Spanish. Of two columns for one field, the earlier wording is taken.
WORDINGS = {
    Field.ROUND: "round, rnd, rd, r, runde, ronde, ronda, manche, tour, week, session, night, game night, matchday, "
    "spieltag, journee, jornada, rounds, wk, woche, semaine, semana, gameweek",
    Field.TABLE: "table, tbl, tisch, mesa, pod, board, group, gruppe, groupe, grupo, tables",
    Field.GAME: "game, match, spiel, partie, partida",
    Field.DATE: "date, date played, played on, game date, round date, datum, fecha, day, when, timestamp",
    Field.GAME_NAME: "game name, game title, name of game, name of the game, game played, board game, card game, "
    "which game, spielname, brettspiel, jeu, juego",
    Field.PLAYER: "player, player name, player s name, name, full name, name of player, spieler, spielerin, "
    "spieler in, spielername, joueur, joueuse, nom du joueur, jugador, jugadora, nom, nombre, participant, "
    "participante, teilnehmer, member, member name, competitor, entrant, display name, nickname, pseudo, username, "
    "who, p, players, names, participants, members",
    Field.FIRST_NAME: "first name, firstname, given name, forename, vorname, prenom",
    Field.LAST_NAME: "last name, lastname, surname, family name, nachname, nom de famille, apellido, apellidos",
    Field.EMAIL: "email, e mail, email address, e mail address, mail, player email, e mail adresse, email adresse, "
    "adresse e mail, adresse email, adresse mail, courriel, correo, correo electronico, emails",
    Field.SCORE: "score, final score, game score, player score, victory points, vp, vps, siegpunkte, tokens, points, "
    "pts, player points, punkte, punktzahl, pkt, puntos, puntuacion, total score, total points, points scored, scores",
    Field.PLACE: "place, placing, placement, finish, final place, finishing place, finishing position, final position, "
    "player place, rank, player rank, ranking, platz, platzierung, rang, classement, puesto, lugar, position, "
    "posicion, pos, standing, finishing order, finish order",
    Field.FINISHER: "winner, sieger, gewinner, vainqueur, gagnant, ganador",
    Field.FINISHER_SCORE: "winner score",
    Field.LOSER: "loser, losers, verlierer, perdant, perdedor",
    Field.LOSER_SCORE: "loser score",
    Field.OPPONENT: "opponent, opp, opponents, gegner, adversaire, oponente, rival",
    Field.OPPONENT_SCORE: "opponent score",
    Field.LOW_WINS: "low wins, lowest wins",
    Field.ROW_TYPE: "row type",
    Field.ADJUSTMENT: "adjustment",
}
# These often mean something else, so `guessing` keeps them only where the cells bear them out.
LOOSE_WORDINGS = {
    Field.GAME: "play, id, uuid, guid, game uuid, game code, game key, game index, match uuid, match code, session "
    "uuid, heat, race, bout, time, start time, game time, uhrzeit, heure, hora",
    Field.TABLE: "bd",
    Field.DATE: "play date, match date, event date, session date, date of game, date time, played at, played, "
    "started at, created at, created, start date, started, ended at, finished at, zeitstempel, horodateur, "
    "marca temporal, data, tag, dia, jour, ts",
    Field.GAME_NAME: "title, what game, what game did you play, which game did you play, game type, titel",
    Field.PLAYER: "user, person, nick, handle, alias, gamer, gamertag, contestant, pilot, speler, giocatore, jogador, "
    "gracz, spelare, naam, nome, joueurs, jugadores, who played, your name, player id, user id",
    Field.SCORE: "final points, final vp, total vp, total vps, total pts, total victory points, end score, raw score, "
    "game points, my score, your score, own score, points for, pf, for, gesamtpunkte, punten, punti, pontos, "
    "poang, punkty, total, gesamt",
    Field.PLACE: "final rank, game rank, finish position, finish place, final placement, final standing, placed, "
    "finished, plaats, posizione, miejsce, placering",
    Field.RESULT: "result, outcome, won, win, is winner, is win, win flag, winner flag, did win, has won, w l, w l d, "
    "w d l, w l t, win loss, win lose, won lost, win or loss, victory, game result, match result, player result, "
    "results, res, ergebnis, resultat, resultado, gewonnen, sieg, victoire, wins",
    Field.DRAW: "draw, tie, is draw, is tie, drawn, tied, remis, unentschieden, empate",
    Field.FINISHER: "winners, won by, who won, victor, champion, champ, gold, winnaar, vincitore, vencedor",
    Field.LOSER: "who lost, other players, others, defeated, beat, verliezer, last, last place, also played, rest",
    Field.OPPONENT: "vs, versus, against",
    Field.OPPONENT_SCORE: "points against, score against, pa",
    Field.GUEST: "guest, is guest",
}
LOOSE = 100
"""The preference of the first loose wording."""
MEANINGS = {
    wording: (field, preference)
    for wordings, first in ((LOOSE_WORDINGS, LOOSE), (WORDINGS, 0))
    for field, listed in wordings.items()
    for preference, wording in enumerate(listed.split(", "), first)
}
RUN_TOGETHER = {wording.replace(" ", ""): meaning for wording, meaning in MEANINGS.items() if len(wording) > 4}
NUMBERED = (Field.ROUND, Field.TABLE, Field.GAME)
SEATED = (Field.PLAYER, Field.SCORE, Field.PLACE, Field.RESULT)
NUMBER_WORDS = {"no", "nr", "num", "number", "nummer", "numero", "n", "id"}
SEAT_WORDS = (
    "one white home red left weiss heim blancs blancas local challenger east corp",
    "two black away blue right schwarz gast noirs negras visitante visitor defender challenged south runner",
    *("three west", "four north", "five", "six", "seven", "eight"),
)
SEATS = {word: seat for seat, listed in enumerate(SEAT_WORDS, start=1) for word in listed.split()}
ORDINALS = {
    word: f"{place} th"
    for place, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"), start=1)
} | {"silver": "2 th", "bronze": "3 th"}
SEAT_SCORES = {"s", "games", "games won", "goals", "legs", "sets", "frames", "tore"}
"""Scores, but only in a heading that says whose they are."""
SIDES = {
    (Field.FINISHER, Field.FINISHER_SCORE): "winner winners win winning w sieger gewinner gagnant ganador",
    (Field.LOSER, Field.LOSER_SCORE): "loser losers lose losing loss l verlierer perdant perdedor",
    (Field.OPPONENT, Field.OPPONENT_SCORE): "opponent opponents opp oppo their gegner adversaire",
}
FILLERS = ("player", "p", "s", "of", "seat", "spieler", "joueur", "jugador")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z](?:[a-z]|D?\b))")
WHOSE = re.compile(r"(?i)^(winn(er|ing)|los(er|ing)|opp(onent)?|home|away|white|black)(?=name|player|score|points)")
FINISH = re.compile(r"(\d{1,2}) (?:st|nd|rd|th|er|e|eme)(?: place)?\b ?(.*)")
LONGEST = 60


@dataclass(frozen=True)
class Meaning:
    field: Field
    preference: int = 0
    """Lower is better. What a person has said is -1."""
    seat: int | None = None  # The 2 of "Score 2", and of "2nd".

    @property
    def stated(self) -> bool:
        return self.preference < 0

    @property
    def role(self) -> str:
        """As `--column` takes it."""
        if self.field is Field.FINISHER and self.seat and self.seat > 1:
            return f"{self.seat}{ {2: 'nd', 3: 'rd'}.get(self.seat, 'th') }"
        return self.field.value


@dataclass(frozen=True)
class Heading:
    column: int
    text: str
    meaning: Meaning


class Vocabulary:
    """The usual wordings, and those that a person has explained."""

    def __init__(self, explained: Mapping[str, str]) -> None:
        self._explained = {heading.strip().casefold(): _role(role) for heading, role in explained.items()}

    def headings(self, row: Row) -> list[Heading]:
        texts = set(row.cells)
        found = (self._heading(column, text, texts) for column, text in enumerate(row.cells, start=1))
        return [heading for heading in found if heading]

    def _heading(self, column: int, text: str, beside: set[str]) -> Heading | None:
        stem, _dot, count = text.rpartition(".")  # pandas writes Player, Player.1, Player.2 for one heading thrice.
        usual = meaning_of(stem if stem and count.isdecimal() and stem in beside else text) if text else None
        stated = self._explained and (self._explained.get(by_letter(column)) or self._explained.get(text.casefold()))
        if not stated:
            return Heading(column, text, usual) if usual else None
        same = usual and usual.field is stated.field and not stated.seat
        return Heading(column, text, replace(stated, seat=usual.seat) if usual and same else stated)


def by_letter(column: int) -> str:
    """Names a column that has no heading, or shares it."""
    return f"column {column_letter(column).lower()}"


def _role(name: str) -> Meaning:
    plain = "_".join(words(name[:LONGEST]))
    if plain in tuple(Field):
        return Meaning(Field(plain), -1, 1 if plain == Field.FINISHER else None)
    if meaning := meaning_of(name):
        return replace(meaning, preference=-1)
    details = {"role": quoted(name), "roles": ", ".join(Field)}
    raise FileRefused.because(_("%(role)s is not a column that Cantina reads. Use one of: %(roles)s.") % details)


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning | None:
    if len(heading) > LONGEST:
        return None
    parts = heading_words(heading)
    if known := _known(parts):
        return Meaning(*known, seat=1 if known[0] is Field.FINISHER else None)
    known = _known([part for part in parts if part not in NUMBER_WORDS])
    if known and known[0] in NUMBERED:
        return Meaning(*known)
    seated = _seated(parts)
    return _finisher(parts) or (seated if seated and seated.field is Field.RESULT else _side(parts) or seated)


def heading_words(heading: str) -> list[str]:
    return words(WHOSE.sub(r"\g<0> ", CAMEL_HUMP.sub(" ", ASIDE.sub(" ", heading[:LONGEST]))))


def _known(parts: list[str]) -> tuple[Field, int] | None:
    return MEANINGS.get(" ".join(parts)) or MEANINGS.get("".join(parts)) or RUN_TOGETHER.get("".join(parts))


def _held(parts: list[str]) -> tuple[Field, int] | None:
    """What is left of a heading once it has said whose column it is. Nothing more means their name."""
    rest = [part for part in parts if part not in FILLERS]
    return _known(parts) or (_known(rest) if rest else (Field.PLAYER, 0))


def _finisher(parts: list[str]) -> Meaning | None:
    """2nd, Second place, Runner-up, 3rd score. The second player, though, only sat second."""
    spelt = " ".join(ORDINALS.get(part, part) for part in parts).replace("runner up", "2 nd")
    if not (found := FINISH.fullmatch(spelt)) or not (held := _held(found[2].split())):
        return None
    if "player" in parts and "place" not in parts:
        return Meaning(held[0], 2 * LOOSE, int(found[1])) if held[0] in SEATED else None
    field = {Field.PLAYER: Field.FINISHER, Field.SCORE: Field.FINISHER_SCORE}.get(held[0])
    return Meaning(field, 0 if parts[0].isdecimal() else LOOSE, int(found[1])) if field else None


def _side(parts: list[str]) -> Meaning | None:
    """Winning player, Loser's score, Opp. points, Opponent 2."""
    for (named, scored), listed in SIDES.items():
        rest = [part for part in parts if part not in listed.split()]
        numbers = [int(part) for part in rest if part.isdecimal()]
        if len(rest) != len(parts) - 1 or parts in (["w"], ["l"], ["loss"]) or len(numbers) > 1:
            continue
        held = _held([part for part in rest if not part.isdecimal()])
        if held and held[0] in (Field.PLAYER, Field.SCORE):
            seat = 1 if named is Field.FINISHER else next(iter(numbers), None)
            return Meaning(named if held[0] is Field.PLAYER else scored, LOOSE + held[1], seat)
    return None


def _seated(parts: list[str]) -> Meaning | None:
    """Player 1, Player B, P2 score, Score of player 3, White, Home points."""
    seats = {part for part in parts if part.isdecimal() or part in SEATS or re.fullmatch("[a-h]", part)}
    if len(seats) != 1:
        return None
    seat = seats.pop()
    rest = [part for part in parts if part != seat]
    held = _held(rest) if rest or seat in SEATS else None
    said = " ".join(part for part in rest if part not in ("player", "p"))
    if said in SEAT_SCORES:
        held = Field.SCORE, 2 * LOOSE
    elif said == "winner" and len(rest) > 1:
        held = Field.RESULT, LOOSE
    if not held or held[0] not in SEATED:
        return None
    if seat in SEATS:
        return Meaning(held[0], LOOSE + held[1], SEATS[seat])
    return Meaning(*held, seat=int(seat) if seat.isdecimal() else ord(seat) - ord("a") + 1)
