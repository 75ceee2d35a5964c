"""How much of each thing Cantina takes. docs/operating.md states these."""

NAME_LENGTH = 80
NOTE_LENGTH = 2_000
PLAYERS_IN_A_LEAGUE = 10_000
PLAYERS_IN_A_ROUND = 2_000
SEATS_AT_A_TABLE = 24
PLANNED_ROUNDS = 500
ROUND_NUMBER = 1_000_000
EVENTS_IN_A_GAME = 6_000  # Room for 99 hands of Sabacc at a full table.
LINES_IN_A_CORRECTION = 10
IRREGULARITIES_IN_A_GAME = 100
FRIENDLY_EVENTS_EACH = 20_000
FRIENDLY_EVENTS_A_DAY = 60_000
FRIENDLY_EVENTS = 1_000_000
"""Events in games outside leagues, beyond which only judges and organisers may upload another record."""
WAITING_GAMES = 50
"""Those that one player has logged in one league, and that do not count yet."""
OBJECTIONS_AT_A_TABLE = 10
REPORTS_AT_A_TABLE = 30
ABSENCES = 200
"""All three are for each player. The last is how often in one season they may say that they will miss a date."""
OPEN_DISPUTES_AT_A_TABLE = 5
ANSWERS_TO_A_DISPUTE = 20
"""Both are for each person, so that nobody can use up another's say."""
SIGN_UPS_BY_A_LINK = 1_000
PLAYERS_AT_AN_ADDRESS = 10
"""How many players may give one e-mail address for themselves."""
CALLS_AT_A_TABLE = 20
"""For a judge, by each player."""
POINTS = 10**12
"""The bound on a score or on points, and on their denominators."""
