openapi: 3.1.0
info:
  title: Cantina
  version: '1'
  description: 'Leagues, standings and games. A public league is read without a token.
    For anything else send `Authorization: Bearer TOKEN`, with a token from the Tokens
    page or the secret of a player''s private link.'
paths:
  /api/v1/leagues/{slug}/standings/:
    get:
      operationId: get_standings
      summary: The standings
      description: |-
        Best first. `next` holds on to the revision, so a result that arrives between two pages moves nobody across them.
        With dates or a game, it lists only those who took part.
      tags:
      - standings
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: through
        in: query
        required: false
        description: Count only the rounds up to this one, with later corrections.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: from
        in: query
        required: false
        description: Count only the games played on this day or later, in the league's
          time zone.
        schema:
          type: string
          format: date
      - name: to
        in: query
        required: false
        description: Count only the games played on this day or earlier.
        schema:
          type: string
          format: date
      - name: game
        in: query
        required: false
        description: Count only the tables of this game.
        schema:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
      - name: game_name
        in: query
        required: false
        description: Count only the tables of the game with this name, in any case.
        schema:
          type: string
          default: ''
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                revision: 812
                waiting: 0
                results:
                - rank: 1
                  player: 7
                  name: Ana
                  points: 97.5
                  played: 2
                  wins: 1.5
                  sos: 31.25
                  adjustment: 0
                  dropped: false
                  disputed: false
                next: null
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/standings/{player}/:
    get:
      operationId: explain_standing
      summary: Why one player stands where they do
      tags:
      - standings
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: from
        in: query
        required: false
        description: Count only the games played on this day or later, in the league's
          time zone.
        schema:
          type: string
          format: date
      - name: to
        in: query
        required: false
        description: Count only the games played on this day or earlier.
        schema:
          type: string
          format: date
      - name: game
        in: query
        required: false
        description: Count only the tables of this game.
        schema:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
      - name: game_name
        in: query
        required: false
        description: Count only the tables of the game with this name, in any case.
        schema:
          type: string
          default: ''
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Explanation'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/placings/:
    get:
      operationId: get_final_placings
      summary: One order from first to last, finals included
      description: The finals never change the standings, so the two can differ.
      tags:
      - standings
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FinalPlacings'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/:
    get:
      operationId: list_friendly_games
      summary: The friendly games that you started, newest first
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: status
        in: query
        required: false
        schema:
          enum:
          - closed
          - finished
          - in_progress
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: start_game
      summary: Start a friendly game
      description: It is outside any league. Its maker may act for every seat, and
        anyone who has its id may watch.
      tags:
      - games
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              game: sabacc
              mode: full
              players:
              - Ana
              - Bo
              options:
                hands: 3
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/:
    get:
      operationId: get_game
      summary: A game, with what you may see and the moves that you may make
      description: If you hold several seats, `view` is that of the seat to move.
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/moves/:
    get:
      operationId: list_moves
      summary: A game's moves, with each put into words for one point of view
      description: Lines that were undone, or struck by a ruling, are left out.
      tags:
      - moves
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: seat
        in: query
        required: false
        description: 'Whose view: a seat, counted from 0, `all` or `public`.'
        schema:
          type: string
          pattern: ^([0-9]{1,2}|all|public)$
          default: public
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovePage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: make_move
      summary: Make a move
      description: |-
        The move becomes event `seq` + 1. The answer is the game once chance and bots have had their turns, so its `seq`
        and `legal` are ready for your next move. If `seq` is stale, the 409 has the game as it is now in `game`.
      tags:
      - moves
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
            example:
              seq: 2
              move:
                do: stand
                seat: 1
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/undo/:
    post:
      operationId: undo_move
      summary: Take back the last line of a game with real cards
      tags:
      - moves
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Undo'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/repairs/:
    get:
      operationId: list_repairs
      summary: The single slips that would explain a record of real cards
      description: |-
        It is for a record with a contradiction, or for a scorekeeper whose `move` was refused. A search can take a few
        seconds, and answers 409 while the referee is busy with others.
      tags:
      - moves
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: move
        in: query
        required: false
        description: A move that was refused. The repairs are then those after which
          it could be made. Give it as JSON.
        schema:
          type: string
          maxLength: 2000
          default: ''
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repairs'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: make_repair
      summary: Correct a record by one of its repairs
      description: For its scorekeepers, until the table's result counts. After that
        a judge can propose the repair's `ruling`.
      tags:
      - moves
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRepair'
            example:
              seq: 9
              repair:
                edit: remove
                line: 7
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/setup/:
    post:
      operationId: change_setup
      summary: Put right the seat order or the options of a game with real cards
      description: For its scorekeepers, before the first move. After that it takes
        a ruling of the kind `correct-setup`.
      tags:
      - moves
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSetup'
            example:
              seq: 1
              order:
              - 8
              - 7
              - 9
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/state/:
    get:
      operationId: get_state
      summary: A game at one event, as one seat knew it
      description: While a deal is being played, you may look at it only from your
        own seat or the public's.
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: at
        in: query
        required: false
        description: The `seq` of an event. Without it, the latest.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: seat
        in: query
        required: false
        description: 'Whose view: a seat, counted from 0, `all` or `public`.'
        schema:
          type: string
          pattern: ^([0-9]{1,2}|all|public)$
          default: public
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/State'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/record/:
    get:
      operationId: get_record
      summary: A game's record, as JSON Lines
      description: It stops before any deal that is still being played online.
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/games/:
    get:
      operationId: list_league_games
      summary: A league's games, by round and table
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: status
        in: query
        required: false
        schema:
          enum:
          - closed
          - finished
          - in_progress
      - name: round
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: player
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/game/:
    post:
      operationId: start_scorekeeping
      summary: Start recording a table that plays with real cards
      description: For the table's players, judges and organisers. If someone has
        already started, this gives their game.
      tags:
      - games
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scorekeeping'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/record/:
    post:
      operationId: attach_record
      summary: Upload a record, as a table's game
      tags:
      - games
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/record/preview/:
    post:
      operationId: preview_attachment
      summary: See what uploading a record as a table's game would do
      description: Nothing is saved.
      tags:
      - games
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttachmentPreview'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/records/:
    post:
      operationId: upload_record
      summary: Upload a record, as a friendly game
      tags:
      - games
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/:
    get:
      operationId: list_rounds
      summary: The published rounds, with their tables
      tags:
      - rounds
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: stage
        in: query
        required: false
        schema:
          enum:
          - final
          - knockout
          - league
      - name: player
        in: query
        required: false
        description: Only the rounds in which this player had a seat or a bye.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/:
    get:
      operationId: get_round
      summary: One round
      tags:
      - rounds
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/timer/:
    put:
      operationId: set_timer
      summary: Start or stop a round's timer
      description: For hosts and organisers.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Timer'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/reseat/:
    post:
      operationId: reseat_finals
      summary: Seat an unplayed round of the finals again, after a ruling has changed
        who should be in it
      description: For hosts and organisers. If too few players are left, the round
        is called off and has no tables.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/timer/pause/:
    put:
      operationId: pause_clock
      summary: Pause a round's clock, or restart it
      description: For judges, hosts and organisers. The round then ends as much later
        as the pause was long.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Pause'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/:
    post:
      operationId: add_table
      summary: Add a table that no draft seated
      description: For hosts and organisers. The round may be an old one or a new
        one. A result counts at once.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            example:
              players:
              - 1
              - 2
              - 3
              result:
                scores:
                - 7
                - 4.5
                - 2
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/plays/:
    post:
      operationId: log_game
      summary: Log a game that nobody seated
      description: |-
        For a free league, or one that allows logged games. A judge's or an organiser's counts at once. A player must have
        sat there, and their game counts once another member at the table, or staff, confirms it.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlay'
            example:
              players:
              - 7
              - 8
              - name: Kit
              result:
                scores:
                - 3
                - 5
                - 1
              game_name: Catan
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/choose-game/:
    post:
      operationId: choose_game
      summary: Say which game a table, a round or the next round plays
      description: For organisers, and for hosts except at their own table.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChoice'
            example:
              round: 2
              game: sabacc
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/:
    get:
      operationId: get_table
      summary: One table
      tags:
      - rounds
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: withdraw_game
      summary: Take back a logged game that does not count yet
      description: For whoever logged it, until someone has answered, and for judges
        and organisers.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/seats/:
    put:
      operationId: reseat_table
      summary: Change who sits at a table that has not begun
      description: For hosts and organisers.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Seats'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/:
    post:
      operationId: enter_result
      summary: Enter a table's result
      description: |-
        A judge's or an organiser's counts at once, and so does a host's at a table other than their own. A player's waits
        for a second player, or for the league's delay.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Result'
            example:
              places:
              - 2
              - 1
              - 3
              - 3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/confirm/:
    post:
      operationId: confirm_result
      summary: Agree with the result that is waiting
      description: For the table's players, judges, hosts and organisers.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/object/:
    post:
      operationId: object_to_result
      summary: Object to the result that is waiting
      description: For the table's players.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Objection'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/withdraw/:
    post:
      operationId: withdraw_report
      summary: Take back your own version of a result, or your objection
      description: For the table's players, until a result counts.
      tags:
      - moves
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/tie/:
    post:
      operationId: decide_tie
      summary: Say who goes on from a finals table that ended level
      description: For organisers, and for a host who is not at the table.
      tags:
      - rounds
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Precedence'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/result/as-it-stands/:
    post:
      operationId: count_as_it_stands
      summary: Enter the standing of an unfinished game as its result
      description: |-
        For a table at which score is being kept. Staff may at any time, and it counts at once. A player may once time is
        up and the league's `at_time` is met, and it waits for a second player.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Counting'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/extra-time/:
    put:
      operationId: set_extra_time
      summary: Give one table more time
      description: For judges, organisers, and hosts who do not sit there.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtraTime'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/call/:
    post:
      operationId: call_judge
      summary: Call a judge to your table
      description: For its players, in a league with `judge_calls`. The other players
        are not told.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: withdraw_call
      summary: Withdraw your own call for a judge
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rounds/{round}/tables/{table}/call/take/:
    post:
      operationId: take_call
      summary: Take a table's calls
      description: For judges, organisers, and hosts who do not sit there. Whoever
        is second gets a 409 that names the first.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: table
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calls/:
    get:
      operationId: list_calls
      summary: Calls for a judge, oldest first
      description: Judges, hosts and organisers get those that they may take. Anyone
        else gets only their own.
      tags:
      - floor
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: open
        in: query
        required: false
        description: Whether the call still waits for someone to take it.
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CallPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/judges-queue/calls/:
    get:
      operationId: get_waiting_calls
      summary: The calls that wait in every league that you judge
      tags:
      - floor
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calls'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/warnings/:
    get:
      operationId: list_warnings
      summary: Warnings and disqualifications, oldest first
      description: Judges and organisers get everyone's. Anyone else gets only their
        own.
      tags:
      - floor
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: player
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWarningPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: give_warning
      summary: Warn or disqualify a player
      description: For judges and organisers. Neither changes any points.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWarning'
            example:
              player: 7
              reason: Looked at the deck.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenWarning'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/warnings/{warning}/:
    delete:
      operationId: withdraw_warning
      summary: Withdraw a warning or a disqualification
      description: For judges and organisers. A player whom it dropped is brought
        back.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: warning
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/publishing/:
    get:
      operationId: get_publishing
      summary: What Cantina is going to publish tonight
      description: For hosts and organisers, in a league with `auto_rounds`.
      tags:
      - floor
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Publishing'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: hold_publishing
      summary: Keep Cantina from publishing the next round, or let it go on
      description: For hosts and organisers.
      tags:
      - floor
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PublishingChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Publishing'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/:
    get:
      operationId: list_leagues
      summary: The leagues that you may see, newest first
      tags:
      - leagues
      security:
      - token: []
      - {}
      parameters:
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: game
        in: query
        required: false
        schema:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
      - name: ended
        in: query
        required: false
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueSummaryPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_league
      summary: Create a league
      description: For organisers.
      tags:
      - leagues
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
            example:
              slug: spring
              game: sabacc
              name: Spring league
              settings:
                table_size: 4
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/:
    get:
      operationId: get_league
      summary: A league, with its settings and calendar
      tags:
      - leagues
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: change_league
      summary: Change a league's name or settings, end its season or reopen it
      description: |-
        For organisers. What you leave out stays as it is. A change of scoring applies to the whole season at once,
        so an ended season must be reopened for it.
      tags:
      - leagues
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChange'
            example:
              settings:
                scoring:
                  tiebreaks:
                  - head_to_head
                  - wins
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/next-season/:
    post:
      operationId: start_next_season
      summary: Start a new league with this one's settings, players and wishes
      description: For organisers.
      tags:
      - leagues
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextSeason'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/sign-up-link/:
    get:
      operationId: get_sign_up_link
      summary: The link by which players sign up
      description: For organisers. The link can add players, so a token that only
        reads is refused.
      tags:
      - leagues
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpLink'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: set_sign_up_link
      summary: Open, close or renew the sign-up link
      description: For organisers.
      tags:
      - leagues
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpLink'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/:
    get:
      operationId: get_calendar
      summary: A league's dates
      tags:
      - calendar
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: set_calendar
      summary: Replace the dates that are still to come
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CalendarPlan'
            example:
              time_zone: Europe/London
              first_round: 2027-03-25T19:30
              rounds: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/add/:
    post:
      operationId: add_date
      summary: Add a date
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDate'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/move/:
    post:
      operationId: move_date
      summary: Move a date
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MovedDate'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/skip/:
    post:
      operationId: skip_date
      summary: Skip a date, so that the season ends one later
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComingDate'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/remove/:
    post:
      operationId: remove_date
      summary: Remove a date, so that the season has one fewer
      description: It is a coming one, or one that passed with nothing played.
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComingDate'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/calendar/take-back/:
    post:
      operationId: take_back_dates
      summary: Take back the dates that were used up while the server's clock was
        ahead
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/absences/:
    get:
      operationId: list_absences
      summary: Who will miss which date
      tags:
      - calendar
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Absences'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: set_absence
      summary: Say that a player will miss a date, or can come after all
      description: For that player, and for hosts and organisers. They are neither
        reminded nor seated, unless they check in.
      tags:
      - calendar
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AbsenceChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Absences'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/players/:
    get:
      operationId: list_entrants
      summary: A league's players, by id
      tags:
      - roster
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: dropped
        in: query
        required: false
        schema:
          type: boolean
      - name: guest
        in: query
        required: false
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: add_player
      summary: Enter a player by name
      description: For organisers. A name that the club knows means that player.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Ana
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/players/enrol/:
    post:
      operationId: enrol_players
      summary: Enter the club's players by id
      description: For organisers.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Players'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrants'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/players/{player}/:
    patch:
      operationId: change_entrant
      summary: Drop a player, or bring them back
      description: A player may drop out. Only an organiser brings them back. Their
        points stay either way.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/players/{player}/admit/:
    post:
      operationId: admit_guest
      summary: Make a guest a member
      description: For organisers. The games that they played as a guest now rank
        them.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/bots/:
    post:
      operationId: add_bots
      summary: Enter bots in an online league
      description: For organisers.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bots'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrants'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/check-in/:
    get:
      operationId: get_check_in
      summary: Who is checked in
      tags:
      - roster
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckIn'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: check_in
      summary: Check players in
      description: A host or an organiser checks anyone in, which opens check-in.
        A player checks themselves in while it is open.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Players'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckIn'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: set_check_in
      summary: Open or close check-in
      description: For hosts and organisers. While it is open, a draft seats only
        those who are checked in.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckIn'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/check-in/{player}/:
    delete:
      operationId: check_out
      summary: Check a player out for tonight
      description: For that player, hosts and organisers.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/walk-ins/:
    post:
      operationId: add_walk_in
      summary: Enter someone at the door, and check them in
      description: For hosts and organisers. A name that the club knows means that
        player. Only an organiser can go past the cap.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkIn'
            example:
              name: Kit
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sign-up/:
    get:
      operationId: get_sign_up_details
      summary: What a sign-up link is for, and whether places are left
      description: It needs no token.
      tags:
      - sign_ups
      security:
      - token: []
      - {}
      parameters:
      - name: secret
        in: query
        required: true
        description: The last part of the league's sign-up link.
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpDetails'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: sign_up
      summary: Sign up as a new player
      description: |-
        It needs no token. The answer's `secret` is the player's token from then on. In a league with a cap or with
        approval, its `status` says whether they have a place.
      tags:
      - roster
      security:
      - token: []
      - {}
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/description/:
    get:
      operationId: get_description
      summary: A league's description and place
      tags:
      - sign_ups
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Description'
              example:
                description: Four rounds and a top 16.
                place: Hall B
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: set_description
      summary: Set a league's description and place
      description: For organisers.
      tags:
      - sign_ups
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Description'
            example:
              description: Four rounds and a top 16.
              place: Hall B
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Description'
              example:
                description: Four rounds and a top 16.
                place: Hall B
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/sign-ups/:
    get:
      operationId: list_sign_ups
      summary: Everyone who has a place or has asked for one, by id
      description: For hosts and organisers.
      tags:
      - sign_ups
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: status
        in: query
        required: false
        description: '`entered` has a place, `waiting` is on the waiting list, and
          `pending` waits for approval.'
        schema:
          enum:
          - declined
          - entered
          - pending
          - waiting
          - withdrawn
      - name: paid
        in: query
        required: false
        schema:
          type: boolean
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegistrationPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/sign-ups/{player}/decision/:
    post:
      operationId: decide_sign_up
      summary: Approve a sign-up, decline it, or let someone in
      description: For organisers. Someone who is approved gets a place if one is
        free, and otherwise waits by when they asked.
      tags:
      - sign_ups
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpDecision'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/sign-ups/{player}/paid/:
    put:
      operationId: set_paid
      summary: Say whether a player has paid
      description: For hosts and organisers, in a league with `entry_fee`.
      tags:
      - sign_ups
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Payment'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/sign-ups/:
    get:
      operationId: get_own_sign_ups
      summary: Your sign-ups that wait, were declined, or have just got a place
      description: Empty unless the token is a player's.
      tags:
      - sign_ups
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registrations'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/sign-ups/withdraw/:
    post:
      operationId: withdraw_sign_up
      summary: Stop waiting for a place, as the player whose token you hold
      tags:
      - sign_ups
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpWithdrawal'
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/staff/:
    get:
      operationId: get_staff
      summary: The league's own hosts and judges
      tags:
      - staff
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointments'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: appoint
      summary: Appoint a host or a judge for this league
      description: Appointing someone to a role that they have changes only how long
        it lasts.
      tags:
      - staff
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAppointment'
            example:
              player: 7
              one_night: true
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/staff/{appointment}/:
    delete:
      operationId: end_appointment
      summary: End an appointment
      tags:
      - staff
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: appointment
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/staff/invitations/:
    post:
      operationId: invite_staff
      summary: Invite someone to make an account that only hosts or judges this league
      description: It takes a token that is not tied to one league.
      tags:
      - staff
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/join/:
    post:
      operationId: join_league
      summary: Join another league, as the player whose token you hold
      description: In a league with a cap or with approval you may have to wait, which
        `me/sign-ups/` shows.
      tags:
      - roster
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/draft/:
    get:
      operationId: get_draft
      summary: The draft, with what to know before publishing it
      tags:
      - drafts
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: draft_round
      summary: Draft the next round
      description: |-
        It seats those who are checked in or, while check-in is closed, all who have not dropped or said that they
        will miss the date. It replaces any draft.
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraft'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: discard_draft
      summary: Discard the draft
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/draft/swap/:
    post:
      operationId: swap_players
      summary: Swap two players in the draft
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/draft/move/:
    post:
      operationId: move_player
      summary: Move a player to another table of the draft
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Transfer'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/draft/publish/:
    post:
      operationId: publish_round
      summary: Publish the draft as the next round
      description: 'If the draft has changed, or people have come or gone, nothing
        is published: the 409 offers a `draft` that fits.'
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Publication'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/wishes/:
    get:
      operationId: get_wishes
      summary: The wishes that drafts try to respect
      tags:
      - drafts
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wishes'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/wishes/apart/:
    post:
      operationId: keep_apart
      summary: Keep two players apart, or stop doing so
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Apart'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wishes'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/wishes/hold/:
    post:
      operationId: hold_at_table
      summary: Keep a player at one table, or stop doing so
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Hold'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wishes'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/byes/:
    post:
      operationId: grant_bye
      summary: Grant a bye, or take one back
      tags:
      - drafts
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bye'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wishes'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/disputes/:
    get:
      operationId: list_disputes
      summary: A league's disputes, oldest first
      tags:
      - disputes
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: open
        in: query
        required: false
        schema:
          type: boolean
      - name: round
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputePage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: open_dispute
      summary: Dispute a move or a result
      description: For the table's players, judges and organisers. There is no deadline.
      tags:
      - disputes
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDispute'
            example:
              round: 1
              table: 2
              reason: Bo and I were entered the wrong way round.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/disputes/{dispute}/:
    get:
      operationId: get_dispute
      summary: One dispute
      tags:
      - disputes
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/disputes/{dispute}/answers/:
    post:
      operationId: answer_dispute
      summary: Add your word to an open dispute
      description: For the table's players, judges and organisers.
      tags:
      - disputes
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Answer'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/judges-queue/:
    get:
      operationId: get_judges_queue
      summary: The tables that wait for a judge, in all leagues
      description: For judges and organisers. The referee's findings come first, and
        then whatever has waited longest.
      tags:
      - disputes
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rulings/:
    get:
      operationId: list_rulings
      summary: A league's rulings, oldest first, with those that were reversed
      tags:
      - rulings
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: stands
        in: query
        required: false
        schema:
          type: boolean
      - name: round
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: make_ruling
      summary: Make a ruling that you have previewed, or reverse one
      description: For judges and organisers. If its effect would no longer be what
        you saw, the 409 has a new `preview`.
      tags:
      - rulings
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRuling'
            example:
              kind: void
              round: 1
              table: 2
              reason: A card was missing.
              token: 0-6f1c9a
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rulings/preview/:
    post:
      operationId: preview_ruling
      summary: See what a ruling would do
      description: For judges and organisers. Nothing is saved.
      tags:
      - rulings
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Proposal'
            example:
              kind: set-result
              dispute: 1
              result:
                places:
                - 2
                - 1
                - 3
              reason: The slip says so.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/rulings/{ruling}/:
    get:
      operationId: get_ruling
      summary: One ruling
      tags:
      - rulings
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: ruling
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/adjustments/:
    post:
      operationId: adjust_points
      summary: Give a bonus or a penalty
      description: For judges and organisers. It needs no preview, but is a ruling,
        and can be reversed like one.
      tags:
      - rulings
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Adjustment'
            example:
              player: 7
              points: -2.5
              reason: Half an hour late.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/events/:
    get:
      operationId: list_events
      summary: A league's events after a revision, oldest first
      description: Drafts and seating wishes are shown only to organisers, so others
        see gaps in the numbers.
      tags:
      - history
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: after
        in: query
        required: false
        description: Give the events that follow this revision.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
          default: 0
      - name: limit
        in: query
        required: false
        description: The most events on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 250
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/history/rounds/{round}/:
    get:
      operationId: compare_after_round
      summary: The standings after a round, as they were published and as corrected
        since
      tags:
      - history
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: round
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hindsight'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/history/revisions/{revision}/:
    get:
      operationId: compare_with_revision
      summary: The standings at a revision, beside today's
      tags:
      - history
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: revision
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hindsight'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/:
    get:
      operationId: get_caller
      summary: Whose token this is, and what it may do
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Caller'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/agenda/:
    get:
      operationId: get_agenda
      summary: Where you sit, and what is waiting for you
      description: Empty unless the token is a player's.
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Agenda'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/:
    get:
      operationId: list_players
      summary: All the club's players, by id
      description: For organisers.
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: search
        in: query
        required: false
        description: Part of a name.
        schema:
          type: string
          default: ''
      - name: external_id
        in: query
        required: false
        description: Only the player who has exactly this one.
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayerPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{player}/:
    get:
      operationId: get_player
      summary: A player's career, in the leagues that you may see
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: rename_player
      summary: Rename a player, or set their external id
      description: For organisers.
      tags:
      - players
      security:
      - token: []
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Renaming'
            example:
              name: Anna
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: erase_player
      summary: Erase a player's name and address, for good
      description: For organisers. No score or rank changes.
      tags:
      - players
      security:
      - token: []
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{player}/results/:
    get:
      operationId: list_placings
      summary: A player's results, newest first
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlacingPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{player}/contact/:
    get:
      operationId: get_contact
      summary: A player's address and secret
      description: |-
        For that player and for organisers. The secret can write, so a token that only reads, or is for one league, is
        refused.
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contact'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: set_contact
      summary: Set a player's address, and which news they get
      description: For that player and for organisers.
      tags:
      - players
      security:
      - token: []
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContactChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contact'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{player}/secret/:
    post:
      operationId: renew_secret
      summary: Give a player a new secret, and stop the old private link from working
      description: For that player and for organisers.
      tags:
      - players
      security:
      - token: []
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contact'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{player}/merge/:
    post:
      operationId: merge_players
      summary: Merge another entry for the same person into this one
      description: For organisers.
      tags:
      - players
      security:
      - token: []
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merger'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/series/:
    get:
      operationId: list_series
      summary: The series of which you may see a league, newest first
      tags:
      - series
      security:
      - token: []
      - {}
      parameters:
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_series
      summary: Make a series
      description: For organisers.
      tags:
      - series
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeries'
            example:
              slug: tour
              leagues:
              - league: may
              - league: june
                weight: 2
              points:
              - 25
              - 18
              - 15
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/series/{series}/:
    get:
      operationId: get_series
      summary: 'A series: its leagues, and how they add up'
      tags:
      - series
      security:
      - token: []
      - {}
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: change_series
      summary: Replace a series' name, leagues and scoring
      description: For organisers.
      tags:
      - series
      security:
      - token: []
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesPlan'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: delete_series
      summary: Delete a series
      description: For organisers. Its leagues and their results stay.
      tags:
      - series
      security:
      - token: []
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/series/{series}/standings/:
    get:
      operationId: get_series_standings
      summary: A series' standings, best first
      description: They are worked out from the leagues that you may see, as those
        stand now. Divisions follow one another.
      tags:
      - series
      security:
      - token: []
      - {}
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesStandingPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/series/{series}/next-season/:
    get:
      operationId: get_division_moves
      summary: Who would go up and down if the divisions ended now
      description: For organisers.
      tags:
      - series
      security:
      - token: []
      - {}
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DivisionMoves'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: start_next_divisions
      summary: Start the next season of a series of divisions
      description: For organisers. It makes a league for each division, under a new
        series.
      tags:
      - series
      security:
      - token: []
      parameters:
      - name: series
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextDivisions'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/ratings/:
    get:
      operationId: list_ratings
      summary: The club's ratings, over the leagues that you may see
      description: They are in the order of ids, which no new result can change between
        two pages. Sort them by `rating`.
      tags:
      - players
      security:
      - token: []
      - {}
      parameters:
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: game
        in: query
        required: false
        description: Count only the tables of this game.
        schema:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
      - name: game_name
        in: query
        required: false
        description: Which `other` game, in any case. Without it, `other` is those
          with no name.
        schema:
          type: string
          default: ''
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/import/:
    post:
      operationId: import_file
      summary: Import results or a roster
      description: 'For organisers. It is all or nothing: a 400 lists all `problems`.
        The same file twice changes nothing.'
      tags:
      - files
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Spreadsheet'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/import/preview/:
    post:
      operationId: preview_import
      summary: See what a file would add, and what is wrong with it
      description: For organisers. Nothing is saved.
      tags:
      - files
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Spreadsheet'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/imports/:
    get:
      operationId: list_imports
      summary: The imports that changed the league, the latest first
      description: For organisers.
      tags:
      - files
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastImports'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/imports/{number}/undo/:
    get:
      operationId: preview_undo_import
      summary: See what taking an import back would remove
      description: For organisers. Nothing is changed.
      tags:
      - files
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoReport'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: undo_import
      summary: Take an import back
      description: For organisers. Games that have a dispute, a ruling or a record
        stay, and `notes` names them.
      tags:
      - files
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoImport'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoReport'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/export/:
    get:
      operationId: export_file
      summary: Standings, seatings, results or final placings, as CSV or xlsx
      tags:
      - files
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: as_of
        in: query
        required: false
        description: Show the league as it was at this revision.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
      - name: from
        in: query
        required: false
        description: Count only the games played on this day or later, in the league's
          time zone.
        schema:
          type: string
          format: date
      - name: to
        in: query
        required: false
        description: Count only the games played on this day or earlier.
        schema:
          type: string
          format: date
      - name: game
        in: query
        required: false
        description: Count only the tables of this game.
        schema:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
      - name: game_name
        in: query
        required: false
        description: Count only the tables of the game with this name, in any case.
        schema:
          type: string
          default: ''
      - name: subject
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Subject'
          default: results
      - name: format
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Format'
          default: csv
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/webhooks/:
    get:
      operationId: list_webhooks
      summary: A league's webhooks
      tags:
      - webhooks
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: add_webhook
      summary: Add a webhook
      description: It gets a test at once, and then the league's events from now on.
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://club.example/cantina
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/webhooks/{webhook}/:
    patch:
      operationId: change_webhook
      summary: Turn a webhook's turn notices on or off
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: webhook
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: remove_webhook
      summary: Remove a webhook
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: webhook
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      responses:
        '204':
          description: No Content
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/webhooks/{webhook}/try/:
    post:
      operationId: try_webhook
      summary: Have a webhook called now
      description: It gets what it has missed, or else a test. This also restarts
        one that has stopped.
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: webhook
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/webhooks/{webhook}/deliveries/:
    get:
      operationId: list_deliveries
      summary: A webhook's latest calls, newest first
      tags:
      - webhooks
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: webhook
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
      - name: limit
        in: query
        required: false
        description: The most items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 250
      - name: cursor
        in: query
        required: false
        description: Follow `next` to get one.
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}(_-?[0-9]{1,18}){0,3}$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/mail/failures/:
    get:
      operationId: list_mail_failures
      summary: Which of the club's letters have failed lately, and why
      tags:
      - webhooks
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MailFailurePage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/resign/:
    post:
      operationId: resign
      summary: Resign a league's online game
      description: For its players, on anyone's turn. It is recorded as a forfeit,
        which a judge can reverse.
      tags:
      - slow_games
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Any random text. A request that is sent again with it gets the
          first answer, and adds nothing.
        schema:
          type: string
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leagues/{slug}/pace/:
    get:
      operationId: get_pace
      summary: What the length of a turn means for the length of a round
      description: For organisers of an online league.
      tags:
      - slow_games
      security:
      - token: []
      - {}
      parameters:
      - name: slug
        in: path
        required: true
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pace'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/:
    get:
      operationId: list_rules
      summary: The games that Cantina can deal, with their cards
      tags:
      - rules
      security:
      - token: []
      - {}
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the answer that you have. If it is still right,
          you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesPage'
          headers:
            ETag:
              schema:
                type: string
              required: true
        '304':
          description: Not Modified
        4XX:
          description: Refused. `code` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Not now. Try again after `Retry-After` seconds.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Absence:
      title: Absence
      type: object
      properties:
        date:
          type: string
        players:
          description: Those who have said that they will miss it.
          type: array
          items:
            $ref: '#/components/schemas/Person'
      required:
      - date
      - players
    AbsenceChange:
      title: AbsenceChange
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        date:
          description: ISO 8601. Without an offset it is read from the league's clock.
          examples:
          - 2027-03-25T19:30
          type: string
        away:
          description: False says that they can come after all.
          type: boolean
          default: true
      required:
      - player
      - date
      additionalProperties: false
    Absences:
      title: Absences
      type: object
      properties:
        dates:
          description: Every date that has yet to begin.
          type: array
          items:
            $ref: '#/components/schemas/Absence'
      required:
      - dates
    Additions:
      title: Additions
      type: object
      properties:
        players:
          type: integer
        rounds:
          type: integer
        results:
          type: integer
        byes:
          type: integer
        adjustments:
          type: integer
        drops:
          type: integer
        addresses:
          type: integer
      required:
      - players
      - rounds
      - results
      - byes
      - adjustments
      - drops
      - addresses
    Adjustment:
      title: Adjustment
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        points:
          type: number
          description: 'Added to the player''s total: above zero for a bonus, below
            zero for a penalty.'
        reason:
          type: string
      required:
      - player
      - points
      - reason
      additionalProperties: false
    Agenda:
      title: Agenda
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Engagement'
      required:
      - tables
    Answer:
      title: Answer
      type: object
      properties:
        text:
          type: string
      required:
      - text
      additionalProperties: false
    Apart:
      title: Apart
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 2
          minItems: 2
        apart:
          type: boolean
          default: true
      required:
      - players
      additionalProperties: false
    Appointment:
      title: Appointment
      type: object
      properties:
        id:
          type: integer
        role:
          enum:
          - host
          - judge
        player:
          description: A player who hosts by their own private link.
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
        account:
          description: A username.
          anyOf:
          - type: string
          - type: 'null'
        until:
          description: Null is the whole season.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - role
      - player
      - account
      - until
    Appointments:
      title: Appointments
      type: object
      properties:
        staff:
          type: array
          items:
            $ref: '#/components/schemas/Appointment'
      required:
      - staff
    AttachmentPreview:
      title: AttachmentPreview
      description: What attaching a record would do.
      type: object
      properties:
        moves:
          type: integer
        result:
          description: The record's own, by the table's seats. Null if it is not finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        table_before:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        table_after:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        remarks:
          description: What the judges' queue would say of it.
          type: array
          items:
            type: string
        checks:
          type: array
          items:
            $ref: '#/components/schemas/Check'
      required:
      - moves
      - result
      - table_before
      - table_after
      - remarks
      - checks
    Bots:
      title: Bots
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 2147483647
      required:
      - number
      additionalProperties: false
    Bye:
      title: Bye
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        round:
          description: A published round. Without one, the next.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        granted:
          type: boolean
          default: true
      required:
      - player
      additionalProperties: false
    Calendar:
      title: Calendar
      type: object
      properties:
        time_zone:
          type: string
        dates:
          type: array
          items:
            type: string
        next_date:
          anyOf:
          - type: string
          - type: 'null'
        every_seconds:
          type: integer
        skipped:
          description: Their days stay free when the dates are replaced.
          type: array
          items:
            type: string
        reached_early:
          description: Dates that were used up while the server's clock was ahead.
          type: array
          items:
            type: string
      required:
      - time_zone
      - dates
      - next_date
      - every_seconds
      - skipped
      - reached_early
    CalendarPlan:
      title: CalendarPlan
      description: Rounds at even intervals. Whole days keep the time on the clock
        when summer time starts or ends.
      type: object
      properties:
        time_zone:
          type: string
          default: UTC
        first_round:
          anyOf:
          - description: ISO 8601. Without an offset it is read from the league's
              clock.
            examples:
            - 2027-03-25T19:30
            type: string
          - type: 'null'
          default: null
        every_seconds:
          type: integer
          minimum: 1
          maximum: 2147483647
          default: 604800
        rounds:
          type: integer
          minimum: 1
          maximum: 2147483647
          default: 1
      required: []
      additionalProperties: false
    Call:
      title: Call
      description: A player's latest call from one table.
      type: object
      properties:
        league:
          type: string
        round:
          type: integer
        table:
          type: integer
        caller:
          $ref: '#/components/schemas/Person'
        at:
          type: string
        open:
          type: boolean
        taken_by:
          description: A name. Null while it is open, and if it was withdrawn.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - league
      - round
      - table
      - caller
      - at
      - open
      - taken_by
    CallPage:
      title: CallPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Call'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Caller:
      title: Caller
      type: object
      properties:
        account:
          description: The username, for a token of an organiser or a judge.
          anyOf:
          - type: string
          - type: 'null'
        role:
          anyOf:
          - enum:
            - judge
            - organiser
          - type: 'null'
        player:
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
        read_only:
          type: boolean
        league:
          description: The one league that the token is for.
          anyOf:
          - type: string
          - type: 'null'
        hosts:
          description: The leagues that have made the caller a host, if any.
          type: array
          items:
            type: string
        judges:
          description: Those that have made them a judge, if any.
          type: array
          items:
            type: string
      required:
      - account
      - role
      - player
      - read_only
      - league
    Calls:
      title: Calls
      type: object
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/Call'
      required:
      - calls
    Campaign:
      title: Campaign
      type: object
      properties:
        league:
          type: string
        rank:
          type: integer
        points:
          type: number
        played:
          type: integer
        dropped:
          type: boolean
        champion:
          type: boolean
        place:
          description: In the final placings. Absent until the season is finished.
          type: integer
      required:
      - league
      - rank
      - points
      - played
      - dropped
      - champion
    Card:
      title: Card
      type: object
      properties:
        id:
          description: As moves and views name it.
          anyOf:
          - type: integer
          - type: string
        name:
          type: string
        number:
          type: integer
        faction:
          type: string
        copies:
          type: integer
        effect:
          type: string
      required:
      - id
      - name
      - number
      - faction
      - copies
      - effect
    Career:
      title: Career
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/GameRating'
        rivals:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
      required:
      - player
      - name
      - leagues
      - ratings
      - rivals
    Change:
      title: Change
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        before:
          description: Null for a player who had not joined.
          anyOf:
          - $ref: '#/components/schemas/Position'
          - type: 'null'
        after:
          $ref: '#/components/schemas/Position'
      required:
      - player
      - name
      - before
      - after
    Check:
      title: Check
      description: Something that was checked of an uploaded file, or could not be.
      type: object
      properties:
        passed:
          type: boolean
        words:
          type: string
      required:
      - passed
      - words
    CheckIn:
      title: CheckIn
      type: object
      properties:
        open:
          type: boolean
        opened_at:
          anyOf:
          - type: string
          - type: 'null'
        present:
          type: array
          items:
            $ref: '#/components/schemas/Person'
      required:
      - open
      - opened_at
      - present
    CheckInChange:
      title: CheckInChange
      type: object
      properties:
        open:
          type: boolean
      required:
      - open
      additionalProperties: false
    Choice:
      title: Choice
      description: Send the file again with the field `option` set to `value`.
      type: object
      properties:
        option:
          type: string
        value:
          type: string
        label:
          type: string
      required:
      - option
      - value
      - label
    ClubPlayer:
      title: ClubPlayer
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        external_id:
          description: What another program knows them by, if anything.
          type: string
      required:
      - player
      - name
    ClubPlayerPage:
      title: ClubPlayerPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubPlayer'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ColumnRole:
      title: ColumnRole
      description: To change it, send `column` as `COLUMN=ROLE`.
      type: object
      properties:
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        column:
          type: string
        role:
          type: string
      required:
      - sheet
      - column
      - role
    ComingDate:
      title: ComingDate
      type: object
      properties:
        date:
          description: ISO 8601. Without an offset it is read from the league's clock.
          examples:
          - 2027-03-25T19:30
          type: string
      required:
      - date
      additionalProperties: false
    Confirmation:
      title: Confirmation
      type: object
      properties:
        seen:
          description: Confirm only if the waiting result is still this one.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Contact:
      title: Contact
      description: What only the player and the club's organisers may know.
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        email:
          type: string
        wants_mail:
          type: boolean
        secret:
          description: The player's token. Their private link is `/p/SECRET/`.
          type: string
        muted_news:
          description: What they want no mail about, if anything.
          type: array
          items:
            enum:
            - date
            - result
            - ruling
            - seat
            - turn
        discord_id:
          description: If they have given one.
          type: string
      required:
      - player
      - name
      - email
      - wants_mail
      - secret
    ContactChange:
      title: ContactChange
      type: object
      properties:
        email:
          description: Empty for none.
          type: string
        wants_mail:
          type: boolean
          default: true
        muted_news:
          description: What they want no mail about. Unchanged if absent.
          type: array
          items:
            enum:
            - date
            - result
            - ruling
            - seat
            - turn
        discord_id:
          description: Only the player can add one. Empty removes it.
          type: string
      required:
      - email
      additionalProperties: false
    Counting:
      title: Counting
      type: object
      properties:
        seen:
          description: Count the game only if it still stands like this.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Cut:
      title: Cut
      type: object
      properties:
        seeds:
          description: Those who went through to the finals, best first.
          type: array
          items:
            $ref: '#/components/schemas/Person'
        drawn:
          description: Each group that shared a rank, in the order that the draw gave
            it.
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Person'
        left_out:
          description: Those who would have gone through, had they been checked in.
          type: array
          items:
            $ref: '#/components/schemas/Person'
      required:
      - seeds
      - drawn
      - left_out
    DateOrder:
      title: DateOrder
      enum:
      - day-first
      - month-first
    DecimalMark:
      title: DecimalMark
      enum:
      - comma
      - point
    Delivery:
      title: Delivery
      type: object
      properties:
        at:
          type: string
        revision:
          type: integer
        events:
          description: How many events and turns it carried. A test has none.
          type: integer
        status:
          description: The target's HTTP status, if it answered.
          anyOf:
          - type: integer
          - type: 'null'
        error:
          description: Null if it was delivered.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - at
      - revision
      - events
      - status
      - error
    DeliveryPage:
      title: DeliveryPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Description:
      title: Description
      description: What someone who opens the sign-up link is told.
      type: object
      properties:
        description:
          type: string
          default: ''
        place:
          type: string
          default: ''
      required: []
      additionalProperties: false
    Dispute:
      title: Dispute
      type: object
      properties:
        number:
          type: integer
        round:
          type: integer
        table:
          type: integer
        game_id:
          anyOf:
          - type: string
          - type: 'null'
        move_seq:
          description: The `seq` of the disputed move. Null when the result is disputed.
          anyOf:
          - type: integer
          - type: 'null'
        open:
          type: boolean
        opened_at:
          type: string
        statements:
          description: The claim, then the answers. Only the table and judges get
            them.
          type: array
          items:
            $ref: '#/components/schemas/Statement'
        rulings:
          description: Those that stand.
          type: array
          items:
            type: integer
      required:
      - number
      - round
      - table
      - game_id
      - move_seq
      - open
      - opened_at
      - statements
      - rulings
    DisputePage:
      title: DisputePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Dispute'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    DivisionChoice:
      title: DivisionChoice
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        goes_to:
          description: Null leaves the player out of the next season.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
      required:
      - player
      - goes_to
      additionalProperties: false
    DivisionMove:
      title: DivisionMove
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        division:
          description: Where the player is now. The highest division is 1.
          type: integer
        place:
          type: integer
        goes_to:
          type: integer
        close:
          description: Whether someone who shares the place would go elsewhere.
          type: boolean
      required:
      - player
      - name
      - division
      - place
      - goes_to
      - close
    DivisionMoves:
      title: DivisionMoves
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DivisionMove'
      required:
      - results
    Draft:
      title: Draft
      type: object
      properties:
        revision:
          description: Names this version of the draft. Publishing needs it.
          type: integer
        stage:
          enum:
          - final
          - knockout
          - league
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DraftTable'
        byes:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        cut:
          description: Null before the finals.
          anyOf:
          - $ref: '#/components/schemas/Cut'
          - type: 'null'
        repeats:
          type: array
          items:
            $ref: '#/components/schemas/Repeat'
        together:
          description: Pairs at one table who were to be kept apart.
          type: array
          items:
            type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 2
            minItems: 2
        misplaced:
          description: Players who are not at the table that they were to stay at.
          type: array
          items:
            $ref: '#/components/schemas/Hold'
        arrived:
          description: Since the draft was made.
          type: array
          items:
            $ref: '#/components/schemas/Person'
        left:
          description: Since the draft was made.
          type: array
          items:
            $ref: '#/components/schemas/Person'
        away:
          description: Those who are not seated because they said that they would
            miss the date.
          type: array
          items:
            $ref: '#/components/schemas/Person'
        unfinished:
          description: Those that have no outcome yet. They do not stop publishing.
          type: array
          items:
            $ref: '#/components/schemas/EarlierTable'
      required:
      - revision
      - stage
      - tables
      - byes
      - cut
      - repeats
      - together
      - misplaced
      - arrived
      - left
      - away
      - unfinished
    DraftTable:
      title: DraftTable
      type: object
      properties:
        number:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/Person'
      required:
      - number
      - players
    EarlierTable:
      title: EarlierTable
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
      required:
      - round
      - table
    Engagement:
      title: Engagement
      type: object
      properties:
        league:
          type: string
        table:
          $ref: '#/components/schemas/Table'
        to_move:
          type: boolean
        to_confirm:
          type: boolean
      required:
      - league
      - table
      - to_move
      - to_confirm
    Entrant:
      title: Entrant
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        dropped:
          type: boolean
        checked_in:
          type: boolean
        guest:
          description: A guest counts as an opponent, but is neither ranked nor seated.
          type: boolean
      required:
      - player
      - name
      - dropped
      - checked_in
      - guest
    EntrantChange:
      title: EntrantChange
      type: object
      properties:
        dropped:
          type: boolean
      required:
      - dropped
      additionalProperties: false
    EntrantPage:
      title: EntrantPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Entrants:
      title: Entrants
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
      required:
      - players
    Event:
      title: Event
      type: object
      properties:
        revision:
          type: integer
        at:
          type: string
        type:
          type: string
        author:
          type: string
        words:
          type: string
        data:
          $ref: '#/components/schemas/EventData'
      required:
      - revision
      - at
      - type
      - author
      - words
      - data
    EventData:
      title: EventData
      description: Each type of event has only some of these. Players appear by the
        id that they had at the time.
      type: object
      properties:
        round:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        table:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        player:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        players:
          description: At a table, in the order of `places` and `scores`.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        tables:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SeatedTable'
          - type: 'null'
          default: null
        byes:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        stage:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        seeds:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        drawn:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
          - type: 'null'
          default: null
        advancing:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        played_on:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          default: null
        granted:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        apart:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        game:
          description: Which game the league, the round or the table plays.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        game_id:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        move_seq:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        places:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        scores:
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
          default: null
        source:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        order:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        dispute:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        ruling:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        kind:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        points:
          description: Added to the player's total.
          anyOf:
          - type: number
          - type: 'null'
          default: null
        kept:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        merged:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        date:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        missed:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
          default: null
        draft_at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        ends_at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        minutes:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        warning:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        left_out:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          default: null
        undated:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        guests:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        low_wins:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required: []
    Explanation:
      title: Explanation
      type: object
      properties:
        revision:
          type: integer
        standing:
          $ref: '#/components/schemas/Standing'
        below_by:
          description: Null at the top, and within a shared rank.
          anyOf:
          - $ref: '#/components/schemas/Gap'
          - type: 'null'
        outings:
          type: array
          items:
            $ref: '#/components/schemas/Outing'
      required:
      - revision
      - standing
      - below_by
      - outings
    ExtraTime:
      title: ExtraTime
      type: object
      properties:
        minutes:
          description: In all, after the end of the round. 0 takes the extra time
            away.
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - minutes
      additionalProperties: false
    Feed:
      title: Feed
      type: object
      properties:
        revision:
          description: Send this as `after` when you next ask.
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - revision
      - results
      - next
    FileProblem:
      title: FileProblem
      type: object
      properties:
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        row:
          anyOf:
          - type: integer
          - type: 'null'
        column:
          anyOf:
          - type: string
          - type: 'null'
        heading:
          anyOf:
          - type: string
          - type: 'null'
        cause:
          type: string
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
      required:
      - sheet
      - row
      - column
      - heading
      - cause
      - choices
    FinalPlace:
      title: FinalPlace
      type: object
      properties:
        place:
          description: Players who came equally far, and are level in the standings,
            share a place.
          type: integer
        player:
          type: integer
        name:
          type: string
      required:
      - place
      - player
      - name
    FinalPlacings:
      title: FinalPlacings
      type: object
      properties:
        revision:
          type: integer
        final:
          description: False until the season has ended or has a champion.
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/FinalPlace'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - revision
      - final
      - results
      - next
    Finals:
      title: Finals
      type: object
      properties:
        cut:
          description: How many players go through. 0 is no finals.
          type: integer
          minimum: 0
          maximum: 2147483647
        knockout:
          type: boolean
        level:
          description: What decides a table that ends level.
          enum:
          - ask
          - standings
      required: []
      additionalProperties: false
    FinalsEffect:
      title: FinalsEffect
      description: Who goes on from a table of the finals, and who is champion, before
        the ruling and after it.
      type: object
      properties:
        through_before:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        through_after:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        champion_before:
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
        champion_after:
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
        next_round:
          description: A later round that is published already. See its `misseated`.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - through_before
      - through_after
      - champion_before
      - champion_after
      - next_round
    Finding:
      title: Finding
      description: What the referee makes of a record of real cards.
      type: object
      properties:
        kind:
          enum:
          - contradiction
          - too_complex
        line:
          description: Counted as in the record, whose first line is its header.
          type: integer
        claims:
          description: The earlier lines that clash with it.
          type: array
          items:
            type: integer
        words:
          type: string
      required:
      - kind
      - line
      - claims
      - words
    Format:
      title: Format
      enum:
      - csv
      - xlsx
    Game:
      title: Game
      description: A game as the caller may see it now.
      type: object
      properties:
        id:
          type: string
        game:
          enum:
          - jabbas-palace
          - sabacc
          type: string
        mode:
          description: In `full` mode every card is known to Cantina. `table` is a
            game with real cards.
          enum:
          - full
          - table
        options:
          $ref: '#/components/schemas/Options'
          type: object
        league:
          description: Its slug. Null for a friendly game.
          anyOf:
          - type: string
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        players:
          description: Names, by seat.
          type: array
          items:
            type: string
        player_ids:
          description: Ids, by seat. Null for a guest in a friendly game.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        seq:
          description: The number of the game's latest event. Send it with the next
            move.
          type: integer
        status:
          description: A game is `closed` when its table got its outcome in another
            way.
          enum:
          - closed
          - finished
          - in_progress
        to_move:
          anyOf:
          - type: integer
          - type: 'null'
        due_at:
          description: When the time for this turn runs out.
          anyOf:
          - type: string
          - type: 'null'
        scores:
          type: array
          items:
            type: integer
        places:
          description: As the game stands.
          type: array
          items:
            type: integer
        view:
          $ref: '#/components/schemas/View'
          type: object
        legal:
          description: The moves that the caller may make now. Each can be sent as
            `move`.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        deal_digest:
          description: Commits Cantina to the latest shuffle before any card is seen.
          anyOf:
          - type: string
          - type: 'null'
        head:
          description: The hash of the latest event, which covers all before it.
          type: string
        irregularities:
          type: array
          items:
            $ref: '#/components/schemas/Irregularity'
        detached:
          description: Whether a ruling has taken it from its table.
          type: boolean
        checks:
          description: Empty unless it was uploaded.
          type: array
          items:
            $ref: '#/components/schemas/Check'
        file_head:
          description: The head that the uploaded file names, if it has a hash chain.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - game
      - mode
      - options
      - league
      - round
      - table
      - players
      - player_ids
      - seq
      - status
      - to_move
      - due_at
      - scores
      - places
      - view
      - legal
      - findings
      - deal_digest
      - head
      - irregularities
      - detached
      - checks
      - file_head
    GameChoice:
      title: GameChoice
      type: object
      properties:
        round:
          description: Null is the next round to be seated.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        table:
          description: Null is each of the round's tables that has not begun.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        game:
          description: With neither this nor `game_name`, the league's own.
          anyOf:
          - enum:
            - jabbas-palace
            - sabacc
            - other
            type: string
            maxLength: 40
            pattern: ^[-a-z0-9]+$
          - type: 'null'
          default: null
        game_name:
          description: What a game that is played by results is called, such as Catan.
          type: string
          default: ''
        low_wins:
          description: Null scores the game as the league last did.
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    GameRating:
      title: GameRating
      type: object
      properties:
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        rating:
          type: integer
        games:
          type: integer
      required:
      - game
      - game_name
      - rating
      - games
    GameSummary:
      title: GameSummary
      type: object
      properties:
        id:
          type: string
        game:
          enum:
          - jabbas-palace
          - sabacc
          type: string
        mode:
          enum:
          - full
          - table
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          enum:
          - closed
          - finished
          - in_progress
        seq:
          type: integer
        players:
          description: Names, by seat.
          type: array
          items:
            type: string
        player_ids:
          description: Ids, by seat. Null for a guest in a friendly game.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        scores:
          type: array
          items:
            type: integer
        places:
          description: Null until the game is finished.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        flagged:
          description: Whether the referee has found a contradiction.
          type: boolean
        started_at:
          type: string
      required:
      - id
      - game
      - mode
      - round
      - table
      - status
      - seq
      - players
      - player_ids
      - scores
      - places
      - flagged
      - started_at
    GameSummaryPage:
      title: GameSummaryPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Gap:
      title: Gap
      description: The first measure on which the row above is ahead, with the value
        of each. For `qualified`, games played.
      type: object
      properties:
        by:
          anyOf:
          - enum:
            - extended_sos
            - head_to_head
            - opponents_win_rate
            - sos
            - wins
          - enum:
            - average
            - points
            - qualified
        above:
          type: number
        below:
          type: number
      required:
      - by
      - above
      - below
    GivenWarning:
      title: GivenWarning
      type: object
      properties:
        warning:
          $ref: '#/components/schemas/PlayerWarning'
        earlier:
          description: The player's other warnings that stand, oldest first.
          type: array
          items:
            $ref: '#/components/schemas/PlayerWarning'
      required:
      - warning
      - earlier
    GridCells:
      title: GridCells
      enum:
      - places
      - scores
      - wins
    Guest:
      title: Guest
      type: object
      properties:
        name:
          type: string
      required:
      - name
      additionalProperties: false
    Hindsight:
      title: Hindsight
      type: object
      properties:
        published:
          $ref: '#/components/schemas/Standings'
        corrected:
          $ref: '#/components/schemas/Standings'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - published
      - corrected
      - changes
    Hold:
      title: Hold
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        table:
          description: Null lifts the wish.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
      required:
      - player
      - table
      additionalProperties: false
    ImportReport:
      title: ImportReport
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/Kind'
        revision:
          type: integer
        saved:
          type: boolean
        added:
          $ref: '#/components/schemas/Additions'
        unchanged:
          description: The file's results, or a roster's players, that the league
            has already.
          type: integer
        newcomers:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        problems:
          type: array
          items:
            $ref: '#/components/schemas/FileProblem'
        number:
          description: Of the import. None if it changes nothing.
          anyOf:
          - type: integer
          - type: 'null'
        taken_back:
          description: Games that a corrected sheet no longer has, or has in another
            form.
          type: integer
        mapping:
          type: array
          items:
            $ref: '#/components/schemas/ColumnRole'
        remembered:
          description: The answers that came from an earlier import.
          type: array
          items:
            $ref: '#/components/schemas/RememberedAnswer'
      required:
      - kind
      - revision
      - saved
      - added
      - unchanged
      - newcomers
      - notes
      - problems
      - number
      - taken_back
      - mapping
      - remembered
    Invitation:
      title: Invitation
      type: object
      properties:
        path:
          description: Of a page on this site that makes one account. It works once,
            for a week.
          type: string
      required:
      - path
    Irregularity:
      title: Irregularity
      description: Something that went wrong at the table.
      type: object
      properties:
        line:
          description: Counted as in the record, whose first line is its header.
          type: integer
        kind:
          enum:
          - exposed
          - extra-card
          - missed-draw
          - missing-card
          - other
          - out-of-turn
          - pile-ran-out
          - skipped
          - unseen-move
        words:
          description: With what the referee has stopped checking because of it.
          type: string
      required:
      - line
      - kind
      - words
    Joining:
      title: Joining
      type: object
      properties:
        secret:
          description: The last part of the league's sign-up link.
          type: string
      required:
      - secret
      additionalProperties: false
    Kind:
      title: Kind
      enum:
      - results
      - roster
    League:
      title: League
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        venue:
          enum:
          - online
          - table
        public:
          type: boolean
        revision:
          type: integer
        players:
          type: integer
        rounds:
          description: How many have been published.
          type: integer
        open_disputes:
          type: integer
        ended:
          type: boolean
        next_date:
          anyOf:
          - type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/Settings'
        calendar:
          $ref: '#/components/schemas/Calendar'
        champion:
          description: The winner of the final.
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
      required:
      - slug
      - name
      - game
      - game_name
      - venue
      - public
      - revision
      - players
      - rounds
      - open_disputes
      - ended
      - next_date
      - settings
      - calendar
      - champion
    LeagueChange:
      title: LeagueChange
      type: object
      properties:
        name:
          type: string
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        public:
          type: boolean
        ended:
          description: An ended season seats no more rounds. Rulings stay possible.
          type: boolean
        settings:
          $ref: '#/components/schemas/Settings'
      required: []
      additionalProperties: false
    LeagueSummary:
      title: LeagueSummary
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        venue:
          enum:
          - online
          - table
        public:
          type: boolean
        revision:
          type: integer
        players:
          type: integer
        rounds:
          description: How many have been published.
          type: integer
        open_disputes:
          type: integer
        ended:
          type: boolean
        next_date:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - slug
      - name
      - game
      - game_name
      - venue
      - public
      - revision
      - players
      - rounds
      - open_disputes
      - ended
      - next_date
    LeagueSummaryPage:
      title: LeagueSummaryPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueSummary'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    MailFailure:
      title: MailFailure
      description: The letters that failed for one reason.
      type: object
      properties:
        cause:
          type: string
        readers:
          description: The names of the players and accounts that they were for.
          type: array
          items:
            type: string
        next_try:
          description: Null if they will never be sent.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - cause
      - readers
      - next_try
    MailFailurePage:
      title: MailFailurePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MailFailure'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Matter:
      title: Matter
      description: A table that waits for a judge.
      type: object
      properties:
        league:
          type: string
        round:
          type: integer
        table:
          type: integer
        game_id:
          anyOf:
          - type: string
          - type: 'null'
        players:
          description: Names, in the order of the table's seats. Its game may have
            another.
          type: array
          items:
            type: string
        player_ids:
          description: In the same order.
          type: array
          items:
            type: integer
        contradictions:
          type: array
          items:
            type: string
        disputes:
          type: array
          items:
            $ref: '#/components/schemas/Dispute'
        irregularities:
          description: What its record says went wrong at the table.
          type: array
          items:
            type: string
        doubts:
          description: Why its record may be another table's, or was changed without
            a judge.
          type: array
          items:
            type: string
      required:
      - league
      - round
      - table
      - game_id
      - players
      - player_ids
      - contradictions
      - disputes
      - irregularities
      - doubts
    MatterPage:
      title: MatterPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Matter'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Merger:
      title: Merger
      type: object
      properties:
        merged:
          description: The entry that disappears into this one.
          type: integer
          minimum: 1
          maximum: 2147483647
        even_if_playing:
          description: Without it, two who are at unfinished tables just now get a
            409.
          type: boolean
          default: false
      required:
      - merged
      additionalProperties: false
    Misfit:
      title: Misfit
      description: The first later move that a correction makes illegal. It is struck,
        with the rest of its deal.
      type: object
      properties:
        seq:
          type: integer
        reason:
          type: string
      required:
      - seq
      - reason
    Misseating:
      title: Misseating
      description: A result has changed since this round of the finals was seated.
      type: object
      properties:
        wrongly_in:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        wrongly_out:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        why_seats_stay:
          description: Null if the round can be seated again.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - wrongly_in
      - wrongly_out
      - why_seats_stay
    Move:
      title: Move
      description: One line of the record.
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
        author:
          description: Who entered it.
          type: string
        automatic:
          description: Whether Cantina moved for a player who did not.
          type: boolean
        move:
          description: Null while it would show a hidden card.
          anyOf:
          - $ref: '#/components/schemas/Line'
            type: object
          - type: 'null'
        words:
          type: string
        rule:
          type: string
        hash:
          type: string
      required:
      - seq
      - at
      - author
      - automatic
      - move
      - words
      - rule
      - hash
    MovePage:
      title: MovePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    MovedDate:
      title: MovedDate
      type: object
      properties:
        date:
          description: ISO 8601. Without an offset it is read from the league's clock.
          examples:
          - 2027-03-25T19:30
          type: string
        to:
          description: ISO 8601. Without an offset it is read from the league's clock.
          examples:
          - 2027-03-25T19:30
          type: string
      required:
      - date
      - to
      additionalProperties: false
    NewAppointment:
      title: NewAppointment
      description: Give a `player` or an `account`.
      type: object
      properties:
        role:
          enum:
          - host
          - judge
          default: host
        player:
          description: One of the league's members. A player can only host.
          anyOf:
          - description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        account:
          description: A username. It takes a token that is not tied to one league.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        one_night:
          description: For tonight or else the next date, and not for the season.
          type: boolean
          default: false
      required: []
      additionalProperties: false
    NewDate:
      title: NewDate
      type: object
      properties:
        date:
          description: Without one, the next in the league's rhythm.
          anyOf:
          - description: ISO 8601. Without an offset it is read from the league's
              clock.
            examples:
            - 2027-03-25T19:30
            type: string
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    NewDispute:
      title: NewDispute
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 2147483647
        table:
          type: integer
          minimum: 1
          maximum: 2147483647
        reason:
          type: string
        move_seq:
          description: The `seq` of a move. Without one, the result is meant.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
      required:
      - round
      - table
      - reason
      additionalProperties: false
    NewDraft:
      title: NewDraft
      type: object
      properties:
        finals:
          description: Whether to make the cut and begin the finals.
          type: boolean
          default: false
      required: []
      additionalProperties: false
    NewGame:
      title: NewGame
      type: object
      properties:
        game:
          enum:
          - jabbas-palace
          - sabacc
          type: string
        players:
          description: Names, by seat.
          type: array
          items:
            type: string
          maxItems: 100
        mode:
          enum:
          - full
          - table
          default: full
        options:
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
        bots:
          description: How many bots take seats after the named players.
          type: integer
          minimum: 0
          maximum: 2147483647
          default: 0
      required:
      - game
      - players
      additionalProperties: false
    NewInvitation:
      title: NewInvitation
      type: object
      properties:
        role:
          enum:
          - host
          - judge
      required:
      - role
      additionalProperties: false
    NewLeague:
      title: NewLeague
      type: object
      properties:
        slug:
          description: The league's part of every address.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
          default: ''
        name:
          description: Without one, the slug.
          type: string
          default: ''
        public:
          type: boolean
          default: true
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
          default: null
        calendar:
          anyOf:
          - $ref: '#/components/schemas/CalendarPlan'
          - type: 'null'
          default: null
      required:
      - slug
      - game
      additionalProperties: false
    NewMove:
      title: NewMove
      type: object
      properties:
        seq:
          description: The game's `seq` as you last saw it.
          type: integer
          minimum: 0
          maximum: 2147483647
        move:
          $ref: '#/components/schemas/Line'
          type: object
      required:
      - seq
      - move
      additionalProperties: false
    NewPlay:
      title: NewPlay
      type: object
      properties:
        players:
          type: array
          items:
            anyOf:
            - description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            - $ref: '#/components/schemas/Guest'
          maxItems: 24
          minItems: 1
        result:
          description: Null leaves the table playing, to be recorded move by move.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
        played_on:
          description: Null is today, on the league's clock.
          anyOf:
          - type: string
            format: date
          - type: 'null'
          default: null
        game:
          description: With neither this nor `game_name`, the league's own.
          anyOf:
          - enum:
            - jabbas-palace
            - sabacc
            - other
            type: string
            maxLength: 40
            pattern: ^[-a-z0-9]+$
          - type: 'null'
          default: null
        game_name:
          description: What a game that is played by results is called, such as Catan.
          type: string
          default: ''
        low_wins:
          description: Null scores the game as the league last did.
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required:
      - players
      additionalProperties: false
    NewPlayer:
      title: NewPlayer
      type: object
      properties:
        name:
          type: string
        email:
          type: string
          default: ''
        namesake:
          description: Says that this is not the club's player of the same name.
          type: boolean
          default: false
      required:
      - name
      additionalProperties: false
    NewRepair:
      title: NewRepair
      type: object
      properties:
        seq:
          description: The game's `seq` as you last saw it.
          type: integer
          minimum: 0
          maximum: 2147483647
        repair:
          $ref: '#/components/schemas/Slip'
        move:
          description: The refused move that the repair was for. It is then made too.
          anyOf:
          - $ref: '#/components/schemas/Line'
            type: object
          - type: 'null'
          default: null
      required:
      - seq
      - repair
      additionalProperties: false
    NewRuling:
      title: NewRuling
      type: object
      properties:
        kind:
          anyOf:
          - enum:
            - bonus
            - correct
            - correct-setup
            - detach
            - forfeit
            - insert
            - penalty
            - rewind
            - set-result
            - uphold
            - void
          - enum:
            - reverse
        reason:
          type: string
        dispute:
          description: Closes this dispute, and supplies its round, table and move.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        round:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        table:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        move_seq:
          description: 'For `rewind` and `correct`: the `seq` of a move. For `insert`:
            that of the move to insert after, where 1 is the start of the game and
            null its end.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        move:
          description: 'For `insert`, or `correct`: what the move really was. Null
            strikes it.'
          anyOf:
          - $ref: '#/components/schemas/Line'
            type: object
          - type: 'null'
          default: null
        result:
          description: For `set-result`.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
        player:
          description: For `forfeit`, `penalty` and `bonus`.
          anyOf:
          - description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        points:
          description: 'Added to the player''s total: above zero for a bonus, below
            zero for a penalty.'
          anyOf:
          - type: number
          - type: 'null'
          default: null
        ruling:
          description: For `reverse`.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        moves:
          description: In place of `move`, where there are several.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
          maxItems: 10
          default: []
        options:
          description: For `correct-setup`. Each replaces the option of that name.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
        order:
          description: 'For `correct-setup`: who really sat in each of the game''s
            seats.'
          anyOf:
          - type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 10000
          - type: 'null'
          default: null
        token:
          description: From the preview of this same proposal.
          type: string
      required:
      - kind
      - reason
      - token
      additionalProperties: false
    NewSeries:
      title: NewSeries
      type: object
      properties:
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/SeriesLeague'
          maxItems: 200
        name:
          description: Without one, the slug.
          type: string
          default: ''
        points:
          description: What each final place earns. If empty, league points add up.
          type: array
          items:
            type: number
          maxItems: 500
          default: []
        best:
          description: Count only this many of each player's best leagues.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        promote:
          description: The leagues are divisions, highest first, and this many go
            up and down.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
          default: null
        slug:
          description: The series' part of its addresses.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
      required:
      - leagues
      - slug
      additionalProperties: false
    NewSetup:
      title: NewSetup
      type: object
      properties:
        seq:
          description: The game's `seq` as you last saw it.
          type: integer
          minimum: 0
          maximum: 2147483647
        order:
          description: How the players really sit, clockwise.
          anyOf:
          - type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 10000
          - type: 'null'
          default: null
        options:
          description: In a league, only those that it leaves to a draw.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
      required:
      - seq
      additionalProperties: false
    NewTable:
      title: NewTable
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 10000
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
        played_on:
          description: For a new round that is entered after the day.
          anyOf:
          - type: string
            format: date
          - type: 'null'
          default: null
        several_tables:
          description: Allows players who already have a seat in this round.
          type: boolean
          default: false
      required:
      - players
      additionalProperties: false
    NewWarning:
      title: NewWarning
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        reason:
          type: string
        disqualify:
          description: Also drops the player, who cannot return until it is withdrawn.
          type: boolean
          default: false
      required:
      - player
      - reason
      additionalProperties: false
    NewWebhook:
      title: NewWebhook
      type: object
      properties:
        url:
          type: string
        form:
          enum:
          - discord
          - json
          default: json
        turns:
          description: Whether it is also told whose turn it is in online games.
          type: boolean
          default: false
      required:
      - url
      additionalProperties: false
    NextDivisions:
      title: NextDivisions
      type: object
      properties:
        slug:
          description: The series' part of its addresses.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
        name:
          description: Without one, the slug.
          type: string
          default: ''
        players:
          description: Changes to the proposal.
          type: array
          items:
            $ref: '#/components/schemas/DivisionChoice'
          maxItems: 10000
          default: []
        end_old:
          description: Whether to end the old divisions' seasons.
          type: boolean
          default: false
      required:
      - slug
      additionalProperties: false
    NextSeason:
      title: NextSeason
      type: object
      properties:
        slug:
          description: The league's part of every address.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
        name:
          type: string
          default: ''
        end_this:
          description: Ends this season too, so that it opens no more dates and reminds
            nobody.
          type: boolean
          default: false
      required:
      - slug
      additionalProperties: false
    Objection:
      title: Objection
      type: object
      properties:
        reason:
          type: string
          default: ''
      required: []
      additionalProperties: false
    Outcome:
      title: Outcome
      type: object
      properties:
        status:
          enum:
          - confirmed
          - disagreement
          - playing
          - void
          - waiting
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - status
      - result
    Outing:
      title: Outing
      type: object
      properties:
        round:
          type: integer
        table:
          description: Null for a bye.
          anyOf:
          - type: integer
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: number
          - type: 'null'
        counts:
          description: False when only the best results count, and this is not among
            them.
          type: boolean
      required:
      - round
      - table
      - place
      - points
      - counts
    Pace:
      title: Pace
      type: object
      properties:
        seats:
          type: integer
        turns:
          description: About how many a game has, as bots play it with the league's
            options.
          type: integer
        longest_seconds:
          description: A game in which every turn takes all its time. Null with no
            limit.
          anyOf:
          - type: integer
          - type: 'null'
        turn_that_fits_seconds:
          description: The mean turn that ends a game by the next date, if any.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - seats
      - turns
      - longest_seconds
      - turn_that_fits_seconds
    Parting:
      title: Parting
      description: For rows that no column parts into games.
      enum:
      - runs
      - together
    PastImport:
      title: PastImport
      type: object
      properties:
        number:
          type: integer
        at:
          type: string
        kind:
          $ref: '#/components/schemas/Kind'
        added:
          $ref: '#/components/schemas/Additions'
        undone:
          type: boolean
      required:
      - number
      - at
      - kind
      - added
      - undone
    PastImports:
      title: PastImports
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastImport'
      required:
      - results
    Pause:
      title: Pause
      type: object
      properties:
        paused:
          type: boolean
      required:
      - paused
      additionalProperties: false
    Payment:
      title: Payment
      type: object
      properties:
        paid:
          type: boolean
      required:
      - paid
      additionalProperties: false
    Person:
      title: Person
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
      required:
      - player
      - name
    Placing:
      title: Placing
      type: object
      properties:
        league:
          type: string
        round:
          type: integer
        table:
          type: integer
        stage:
          enum:
          - final
          - knockout
          - league
        date:
          type: string
          format: date
        place:
          type: integer
        seats:
          type: integer
      required:
      - league
      - round
      - table
      - stage
      - date
      - place
      - seats
    PlacingPage:
      title: PlacingPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    PlayerWarning:
      title: PlayerWarning
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        number:
          type: integer
        reason:
          type: string
        disqualifies:
          type: boolean
        stands:
          description: False once it is withdrawn.
          type: boolean
        author:
          type: string
        at:
          type: string
      required:
      - player
      - name
      - number
      - reason
      - disqualifies
      - stands
      - author
      - at
    PlayerWarningPage:
      title: PlayerWarningPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerWarning'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Players:
      title: Players
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 10000
      required:
      - players
      additionalProperties: false
    Position:
      title: Position
      type: object
      properties:
        rank:
          type: integer
        points:
          type: number
      required:
      - rank
      - points
    Precedence:
      title: Precedence
      type: object
      properties:
        order:
          description: The players who are level, with the preferred one first.
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 10000
      required:
      - order
      additionalProperties: false
    Preview:
      title: Preview
      description: What a ruling would do, or has done.
      type: object
      properties:
        token:
          type: string
        ruling:
          description: The number of the ruling that is made or reversed.
          type: integer
        table_before:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        table_after:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        changes:
          description: The players whose rank or points change.
          type: array
          items:
            $ref: '#/components/schemas/Change'
        into_cut:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        out_of_cut:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        struck:
          description: The `seq` of each move that leaves the record.
          type: array
          items:
            type: integer
        restored:
          description: The `seq` of each move that comes back to it.
          type: array
          items:
            type: integer
        misfit:
          anyOf:
          - $ref: '#/components/schemas/Misfit'
          - type: 'null'
        contradictions:
          description: How many the referee finds in the record afterwards.
          type: integer
        added:
          description: The lines that are new to the record.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
        finals:
          anyOf:
          - $ref: '#/components/schemas/FinalsEffect'
          - type: 'null'
      required:
      - token
      - ruling
      - table_before
      - table_after
      - changes
      - into_cut
      - out_of_cut
      - struck
      - restored
      - misfit
      - contradictions
      - added
      - finals
    Problem:
      title: Problem
      description: Why a request was refused (RFC 9457).
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          description: 'For programs: it never changes its meaning.'
          type: string
        detail:
          description: For people.
          type: string
        field:
          description: The input at fault.
          type: string
        game:
          description: 'After a stale move: the game as it is now.'
          $ref: '#/components/schemas/Game'
        draft:
          description: 'After a stale publication: the draft as it is now.'
          $ref: '#/components/schemas/Draft'
        preview:
          description: 'After a stale ruling: what it would do now.'
          $ref: '#/components/schemas/Preview'
        problems:
          description: All that is wrong with a file.
          type: array
          items:
            $ref: '#/components/schemas/FileProblem'
      required:
      - type
      - title
      - status
      - code
      - detail
    Proposal:
      title: Proposal
      type: object
      properties:
        kind:
          anyOf:
          - enum:
            - bonus
            - correct
            - correct-setup
            - detach
            - forfeit
            - insert
            - penalty
            - rewind
            - set-result
            - uphold
            - void
          - enum:
            - reverse
        reason:
          type: string
        dispute:
          description: Closes this dispute, and supplies its round, table and move.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        round:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        table:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        move_seq:
          description: 'For `rewind` and `correct`: the `seq` of a move. For `insert`:
            that of the move to insert after, where 1 is the start of the game and
            null its end.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        move:
          description: 'For `insert`, or `correct`: what the move really was. Null
            strikes it.'
          anyOf:
          - $ref: '#/components/schemas/Line'
            type: object
          - type: 'null'
          default: null
        result:
          description: For `set-result`.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          default: null
        player:
          description: For `forfeit`, `penalty` and `bonus`.
          anyOf:
          - description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        points:
          description: 'Added to the player''s total: above zero for a bonus, below
            zero for a penalty.'
          anyOf:
          - type: number
          - type: 'null'
          default: null
        ruling:
          description: For `reverse`.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        moves:
          description: In place of `move`, where there are several.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
          maxItems: 10
          default: []
        options:
          description: For `correct-setup`. Each replaces the option of that name.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
        order:
          description: 'For `correct-setup`: who really sat in each of the game''s
            seats.'
          anyOf:
          - type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 10000
          - type: 'null'
          default: null
      required:
      - kind
      - reason
      additionalProperties: false
    Publication:
      title: Publication
      type: object
      properties:
        draft:
          description: The `revision` of the draft that you looked at.
          type: integer
          minimum: 1
          maximum: 2147483647
      required:
      - draft
      additionalProperties: false
    Publishing:
      title: Publishing
      type: object
      properties:
        rounds_tonight:
          description: How many have been published since check-in opened, by anyone.
          type: integer
        automatic:
          description: Whether the next round is one that Cantina publishes, unless
            it is held.
          type: boolean
        held:
          type: boolean
        due_at:
          description: Null while Cantina waits for a result or for enough players.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - rounds_tonight
      - automatic
      - held
      - due_at
    PublishingChange:
      title: PublishingChange
      type: object
      properties:
        held:
          type: boolean
      required:
      - held
      additionalProperties: false
    Rating:
      title: Rating
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        rating:
          description: A newcomer starts at 1000.
          type: integer
        mu:
          description: The estimate of skill.
          type: number
        sigma:
          description: The doubt about that estimate.
          type: number
        games:
          type: integer
      required:
      - player
      - name
      - rating
      - mu
      - sigma
      - games
    RatingPage:
      title: RatingPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Registration:
      title: Registration
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        league:
          type: string
        status:
          description: '`entered` has a place, `waiting` is on the waiting list, and
            `pending` waits for approval.'
          enum:
          - declined
          - entered
          - pending
          - waiting
          - withdrawn
        position:
          description: On the waiting list, from 1.
          anyOf:
          - type: integer
          - type: 'null'
        paid:
          type: boolean
        asked_at:
          description: Null for most of those whom staff entered.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - name
      - league
      - status
      - position
      - paid
      - asked_at
    RegistrationPage:
      title: RegistrationPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Registration'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Registrations:
      title: Registrations
      type: object
      properties:
        sign_ups:
          type: array
          items:
            $ref: '#/components/schemas/Registration'
      required:
      - sign_ups
    RememberedAnswer:
      title: RememberedAnswer
      type: object
      properties:
        option:
          type: string
        value:
          type: string
      required:
      - option
      - value
    Renaming:
      title: Renaming
      type: object
      properties:
        name:
          type: string
        external_id:
          description: What another program knows them by. Empty removes it.
          type: string
      required: []
      additionalProperties: false
    Repair:
      title: Repair
      description: One edit after which the whole record replays with no fault.
      type: object
      properties:
        edit:
          enum:
          - insert
          - options
          - remove
          - replace
        line:
          description: Counted as in the record, whose first line is its header.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        moves:
          description: What goes before `line`, or takes its place.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
          maxItems: 10
          default: []
        options:
          description: Each replaces the game's option of that name.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
        scores:
          type: array
          items:
            type: integer
        places:
          type: array
          items:
            type: integer
        words:
          type: string
        group:
          description: Its place in `groups`, counted from 0.
          type: integer
        ruling:
          description: Null outside a league, or if only the refused move was wrong.
          anyOf:
          - $ref: '#/components/schemas/RulingTerms'
          - type: 'null'
      required:
      - edit
      - scores
      - places
      - words
      - group
      - ruling
    RepairGroup:
      title: RepairGroup
      description: Repairs that differ only in detail.
      type: object
      properties:
        words:
          type: string
        outcome:
          type: string
      required:
      - words
      - outcome
    Repairs:
      title: Repairs
      description: The single slips that would explain a record, likeliest first.
        None of them is known to have happened.
      type: object
      properties:
        seq:
          type: integer
        repairs:
          type: array
          items:
            $ref: '#/components/schemas/Repair'
        repairs_complete:
          description: False if the search was cut short.
          type: boolean
        repairs_agree:
          description: Whether it is complete, and all its repairs give the same `scores`.
          type: boolean
        verdict:
          description: The same in words. Empty if there is nothing to explain.
          type: string
        groups:
          type: array
          items:
            $ref: '#/components/schemas/RepairGroup'
      required:
      - seq
      - repairs
      - repairs_complete
      - repairs_agree
      - verdict
      - groups
    Repeat:
      title: Repeat
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 2
          minItems: 2
        meetings:
          description: How often they have met before.
          type: integer
      required:
      - players
      - meetings
    Report:
      title: Report
      description: One player's word on a result that does not count yet.
      type: object
      properties:
        player:
          type: integer
        at:
          type: string
        result:
          description: Null for an objection.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        reason:
          description: An objection's, if it has one. Only the table and judges get
            it.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - at
      - result
      - reason
    Result:
      title: Result
      description: |-
        In the order of the table's seats. Give places, or scores, or both.

        With scores alone the highest wins, or the lowest if the table has `low_wins`.
      type: object
      properties:
        places:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 24
            minItems: 1
          - type: 'null'
          default: null
        scores:
          anyOf:
          - type: array
            items:
              type: number
            maxItems: 24
            minItems: 1
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Rivalry:
      title: Rivalry
      description: How often the player placed above, level with and below this opponent.
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        above:
          type: integer
        level:
          type: integer
        below:
          type: integer
      required:
      - player
      - name
      - above
      - level
      - below
    Round:
      title: Round
      type: object
      properties:
        number:
          description: 1, 2, 3 for seated rounds. The games logged for 25 March 2027
            are in 20270325.
          type: integer
        stage:
          enum:
          - final
          - knockout
          - league
        date:
          description: If `undated`, only the day on which the round was entered.
          type: string
          format: date
        published_at:
          type: string
        ends_at:
          description: When the round's timer runs out.
          anyOf:
          - type: string
          - type: 'null'
        finished:
          description: Whether every table has an outcome.
          type: boolean
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        byes:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        cut:
          description: Null before the finals, and for finals that were imported.
          anyOf:
          - $ref: '#/components/schemas/Cut'
          - type: 'null'
        logged:
          description: Whether the round only holds one day's logged games.
          type: boolean
        undated:
          type: boolean
        paused_at:
          description: While it is set, the time left stays `ends_at` less this.
          anyOf:
          - type: string
          - type: 'null'
        misseated:
          anyOf:
          - $ref: '#/components/schemas/Misseating'
          - type: 'null'
      required:
      - number
      - stage
      - date
      - published_at
      - ends_at
      - finished
      - tables
      - byes
      - cut
      - logged
      - undated
      - paused_at
      - misseated
    RoundPage:
      title: RoundPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Rules:
      title: Rules
      type: object
      properties:
        game:
          enum:
          - jabbas-palace
          - sabacc
          type: string
        title:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        default_options:
          $ref: '#/components/schemas/Options'
          type: object
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - game
      - title
      - summary
      - min_seats
      - max_seats
      - default_options
      - cards
    RulesPage:
      title: RulesPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rules'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Ruling:
      title: Ruling
      type: object
      properties:
        number:
          type: integer
        kind:
          enum:
          - bonus
          - correct
          - correct-setup
          - detach
          - forfeit
          - insert
          - penalty
          - rewind
          - set-result
          - uphold
          - void
        words:
          type: string
        stands:
          type: boolean
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        dispute:
          anyOf:
          - type: integer
          - type: 'null'
        move_seq:
          description: The `seq` of the move that is rewound to, corrected or inserted
            after.
          anyOf:
          - type: integer
          - type: 'null'
        player:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          description: 'Added to the player''s total: above zero for a bonus, below
            zero for a penalty.'
          anyOf:
          - type: number
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        reason:
          $ref: '#/components/schemas/Statement'
        reversal:
          anyOf:
          - $ref: '#/components/schemas/Statement'
          - type: 'null'
        game_id:
          description: The record that it changed, if any.
          anyOf:
          - type: string
          - type: 'null'
        particulars:
          description: What it changed in that record, in both versions.
          type: string
      required:
      - number
      - kind
      - words
      - stands
      - round
      - table
      - dispute
      - move_seq
      - player
      - points
      - result
      - reason
      - reversal
      - game_id
      - particulars
    RulingPage:
      title: RulingPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    RulingTerms:
      title: RulingTerms
      description: Add a `reason`, and this is a proposal for a ruling.
      type: object
      properties:
        kind:
          enum:
          - bonus
          - correct
          - correct-setup
          - detach
          - forfeit
          - insert
          - penalty
          - rewind
          - set-result
          - uphold
          - void
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        move_seq:
          anyOf:
          - type: integer
          - type: 'null'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
        options:
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
      required:
      - kind
      - round
      - table
      - move_seq
      - moves
      - options
    Scorekeeping:
      title: Scorekeeping
      type: object
      properties:
        order:
          description: How the players really sit, clockwise.
          anyOf:
          - type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 10000
          - type: 'null'
          default: null
        options:
          description: Only those that the league leaves to a draw.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Scoring:
      title: Scoring
      type: object
      properties:
        scheme:
          enum:
          - places
          - share
          - wins
        places:
          description: 'For the `places` scheme: a list for each table size.'
          type: array
          items:
            type: array
            items:
              type: number
            maxItems: 24
          maxItems: 24
        win:
          type: number
        shared_win:
          type: number
        loss:
          type: number
        bye:
          description: Null gives the mean of a table.
          anyOf:
          - type: number
          - type: 'null'
        best_of:
          description: Count only this many of each player's best results.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        tiebreaks:
          type: array
          items:
            enum:
            - extended_sos
            - head_to_head
            - opponents_win_rate
            - sos
            - wins
          maxItems: 24
        win_rate_floor:
          type: number
        rank_by:
          enum:
          - average
          - total
        min_games:
          description: Players with fewer games come after all who have enough.
          type: integer
          minimum: 0
          maximum: 2147483647
        attendance:
          type: number
      required: []
      additionalProperties: false
    Seat:
      title: Seat
      type: object
      properties:
        seat:
          type: integer
        player:
          type: integer
        name:
          type: string
        place:
          anyOf:
          - type: integer
          - type: 'null'
        score:
          anyOf:
          - type: number
          - type: 'null'
        points:
          description: League points. Null without a result, and in the finals.
          anyOf:
          - type: number
          - type: 'null'
        forfeited:
          type: boolean
        through:
          description: Whether the player goes on from a finals table, or wins the
            final.
          type: boolean
        guest:
          description: A guest counts as an opponent, but earns no points and has
            no rank.
          type: boolean
      required:
      - seat
      - player
      - name
      - place
      - score
      - points
      - forfeited
      - through
      - guest
    SeatedTable:
      title: SeatedTable
      type: object
      properties:
        table:
          type: integer
        players:
          description: In seat order. Empty for a table that is removed.
          type: array
          items:
            type: integer
      required:
      - table
      - players
    Seats:
      title: Seats
      type: object
      properties:
        players:
          description: None removes the table.
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 10000
      required:
      - players
      additionalProperties: false
    Series:
      title: Series
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        leagues:
          description: Those that you may see.
          type: array
          items:
            $ref: '#/components/schemas/SeriesLeague'
        points:
          description: What each final place earns. If empty, league points add up.
          type: array
          items:
            type: number
          maxItems: 500
        best:
          description: Count only this many of each player's best leagues.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        promote:
          description: The leagues are divisions, highest first, and this many go
            up and down.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - slug
      - name
      - leagues
      - points
      - best
      - promote
    SeriesLeague:
      title: SeriesLeague
      type: object
      properties:
        league:
          description: The league's part of every address.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
        weight:
          description: What its points are multiplied by. Without one, 1.
          anyOf:
          - type: number
          - type: 'null'
          default: null
      required:
      - league
      additionalProperties: false
    SeriesPage:
      title: SeriesPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Series'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SeriesPlan:
      title: SeriesPlan
      type: object
      properties:
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/SeriesLeague'
          maxItems: 200
        name:
          description: Without one, the slug.
          type: string
          default: ''
        points:
          description: What each final place earns. If empty, league points add up.
          type: array
          items:
            type: number
          maxItems: 500
          default: []
        best:
          description: Count only this many of each player's best leagues.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        promote:
          description: The leagues are divisions, highest first, and this many go
            up and down.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
          default: null
      required:
      - leagues
      additionalProperties: false
    SeriesShare:
      title: SeriesShare
      description: What one league gave the player.
      type: object
      properties:
        league:
          type: string
        place:
          description: Among those who took part, finals included.
          type: integer
        points:
          description: With the league's weight.
          type: number
        counts:
          description: False when only the best leagues count, and this is not among
            them.
          type: boolean
      required:
      - league
      - place
      - points
      - counts
    SeriesStanding:
      title: SeriesStanding
      type: object
      properties:
        rank:
          description: Players who are level on points share a rank.
          type: integer
        player:
          type: integer
        name:
          type: string
        points:
          type: number
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/SeriesShare'
      required:
      - rank
      - player
      - name
      - points
      - leagues
    SeriesStandingPage:
      title: SeriesStandingPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeriesStanding'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Settings:
      title: Settings
      description: An answer has every field. A request may leave any out, at any
        depth, but `options` is replaced whole.
      type: object
      properties:
        venue:
          enum:
          - online
          - table
        format:
          enum:
          - free
          - mixing
          - round-robin
          - swiss
        table_size:
          type: integer
          minimum: 1
          maximum: 2147483647
        largest_table:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        rounds:
          description: Before any finals. Null gives one for each date.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        options:
          $ref: '#/components/schemas/Options'
          type: object
        scoring:
          $ref: '#/components/schemas/Scoring'
        finals:
          $ref: '#/components/schemas/Finals'
        reminder_hours:
          type: integer
          minimum: 0
          maximum: 2147483647
        check_in_minutes:
          type: integer
          minimum: 0
          maximum: 2147483647
        round_minutes:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        confirm_minutes:
          description: How long a player's result waits for an objection.
          type: integer
          minimum: 1
          maximum: 2147483647
        turn_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        on_timeout:
          enum:
          - automatic
          - forfeit
        overdue:
          enum:
          - as-it-stands
          - play-out
          - void
          - wait
        game_options:
          description: By game, for tables that play another than the league's own.
          type: object
          additionalProperties:
            type: object
        low_wins:
          description: Whether the lowest score wins the league's own game.
          type: boolean
        logged_games:
          description: Whether players may log games beside the rounds.
          type: boolean
        auto_rounds:
          description: Up to how many rounds a night the scheduler publishes at real
            tables.
          type: integer
          minimum: 0
          maximum: 2147483647
        at_time:
          enum:
          - finish-deal
          - stop
        judge_calls:
          description: Whether players can call a judge to their table.
          type: boolean
        cap:
          description: How many players sign-up lets in. Later ones join a waiting
            list.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
        approval:
          description: Whether an organiser approves each sign-up.
          type: boolean
        entry_fee:
          description: Whether the pages show who has paid.
          type: boolean
      required: []
      additionalProperties: false
    Sides:
      title: Sides
      description: For duels that seem to be listed from both sides.
      enum:
      - first
      - separate
    SignUp:
      title: SignUp
      type: object
      properties:
        secret:
          description: The last part of the league's sign-up link.
          type: string
        name:
          type: string
        email:
          type: string
          default: ''
        namesake:
          description: A name that the club knows makes a second player, or with false
            a 409.
          type: boolean
          default: true
      required:
      - secret
      - name
      additionalProperties: false
    SignUpChange:
      title: SignUpChange
      type: object
      properties:
        open:
          type: boolean
        new_link:
          description: Whether to stop the old link from working.
          type: boolean
          default: false
      required:
      - open
      additionalProperties: false
    SignUpDecision:
      title: SignUpDecision
      type: object
      properties:
        decision:
          description: '`let-in` gives a place at once, past the waiting list and
            the cap.'
          enum:
          - approve
          - decline
          - let-in
      required:
      - decision
      additionalProperties: false
    SignUpDetails:
      title: SignUpDetails
      type: object
      properties:
        league:
          type: string
        name:
          type: string
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        description:
          type: string
        place:
          type: string
        next_date:
          anyOf:
          - type: string
          - type: 'null'
        ended:
          type: boolean
        places_left:
          description: Null without a cap.
          anyOf:
          - type: integer
          - type: 'null'
        waiting:
          description: How many are on the waiting list.
          type: integer
        approval:
          description: Whether an organiser approves each sign-up.
          type: boolean
      required:
      - league
      - name
      - game
      - game_name
      - description
      - place
      - next_date
      - ended
      - places_left
      - waiting
      - approval
    SignUpLink:
      title: SignUpLink
      type: object
      properties:
        open:
          type: boolean
        secret:
          description: The last part of the sign-up link.
          type: string
      required:
      - open
      - secret
    SignUpWithdrawal:
      title: SignUpWithdrawal
      type: object
      properties:
        league:
          description: The league's part of every address.
          type: string
          pattern: ^[-a-zA-Z0-9_]{1,50}$
      required:
      - league
      additionalProperties: false
    SignedUp:
      title: SignedUp
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        status:
          description: '`entered` has a place, `waiting` is on the waiting list, and
            `pending` waits for approval.'
          enum:
          - declined
          - entered
          - pending
          - waiting
          - withdrawn
        position:
          description: On the waiting list, from 1.
          anyOf:
          - type: integer
          - type: 'null'
        email:
          type: string
        wants_mail:
          type: boolean
        secret:
          description: The player's token. Their private link is `/p/SECRET/`.
          type: string
        muted_news:
          description: What they want no mail about, if anything.
          type: array
          items:
            enum:
            - date
            - result
            - ruling
            - seat
            - turn
        discord_id:
          description: If they have given one.
          type: string
      required:
      - player
      - name
      - status
      - position
      - email
      - wants_mail
      - secret
    Slip:
      title: Slip
      description: One edit of a record. A repair can be sent back as it was read.
      type: object
      properties:
        edit:
          enum:
          - insert
          - options
          - remove
          - replace
        line:
          description: Counted as in the record, whose first line is its header.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
        moves:
          description: What goes before `line`, or takes its place.
          type: array
          items:
            $ref: '#/components/schemas/Line'
            type: object
          maxItems: 10
          default: []
        options:
          description: Each replaces the game's option of that name.
          anyOf:
          - $ref: '#/components/schemas/Options'
            type: object
          - type: 'null'
          default: null
      required:
      - edit
    Spreadsheet:
      title: Spreadsheet
      description: A CSV, xlsx, xls or ods file, or a BG Stats export. The fields
        after `kind` answer a problem's `choices`.
      type: object
      properties:
        file:
          format: binary
          contentEncoding: base64
          type: string
        kind:
          $ref: '#/components/schemas/Kind'
          default: results
        dates:
          anyOf:
          - $ref: '#/components/schemas/DateOrder'
          - type: 'null'
          default: null
        decimal:
          anyOf:
          - $ref: '#/components/schemas/DecimalMark'
          - type: 'null'
          default: null
        encoding:
          type: string
          default: ''
        sheet:
          type: string
          default: ''
        no_header:
          type: boolean
          default: false
        several_tables:
          type: boolean
          default: false
        all_new:
          type: boolean
          default: false
        places_only:
          type: boolean
          default: false
        column:
          description: Each is a heading and what it holds, like `Hero=player`.
          type: array
          items:
            type: string
          default: []
        same:
          description: Each is a name in the file and whom it means, like `Jon=John`.
          type: array
          items:
            type: string
          default: []
        new:
          description: Names that look like a known player's, but are someone else's.
          type: array
          items:
            type: string
          default: []
        trust:
          description: Which decides, where the places contradict the scores.
          anyOf:
          - $ref: '#/components/schemas/Trust'
          - type: 'null'
          default: null
        low_wins:
          description: Whether the lowest score wins. Without it, as in the league.
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        low_game:
          description: Names of games in which the lowest score wins.
          type: array
          items:
            type: string
          default: []
        grid:
          anyOf:
          - $ref: '#/components/schemas/GridCells'
          - type: 'null'
          default: null
        rows:
          anyOf:
          - $ref: '#/components/schemas/Parting'
          - type: 'null'
          default: null
        sides:
          anyOf:
          - $ref: '#/components/schemas/Sides'
          - type: 'null'
          default: null
        leave_out:
          type: boolean
          default: false
        unfinished_last:
          type: boolean
          default: false
        no_rounds:
          type: boolean
          default: false
        read_sheet:
          type: array
          items:
            type: string
          default: []
        skip_sheet:
          type: array
          items:
            type: string
          default: []
        corrected:
          description: Whether to take back games that the sheet no longer has.
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        again:
          description: The games are new, even where the league has games just like
            them.
          type: boolean
          default: false
        forget:
          description: Do not use the answers of earlier imports.
          type: boolean
          default: false
      required:
      - file
      additionalProperties: false
    Standing:
      title: Standing
      description: One row. `wins` and `sos` are always there, and the other tie-breaks
        when the league uses them.
      type: object
      properties:
        rank:
          description: Players who are level on everything share a rank.
          type: integer
        player:
          type: integer
        name:
          type: string
        points:
          type: number
        played:
          type: integer
        wins:
          type: number
        sos:
          type: number
        adjustment:
          description: Bonuses less penalties. It is part of `points`.
          type: number
        dropped:
          type: boolean
        disputed:
          description: Whether one of the player's tables is under dispute.
          type: boolean
        average:
          description: Points a game, if the league ranks by it or has a minimum.
          type: number
        qualified:
          description: Whether the player has the league's minimum of games.
          type: boolean
        games_needed:
          type: integer
        attendance:
          description: Points for turning up. They are part of `points`.
          type: number
        extended_sos:
          type: number
        opponents_win_rate:
          type: number
        head_to_head:
          type: number
      required:
      - rank
      - player
      - name
      - points
      - played
      - wins
      - sos
      - adjustment
      - dropped
      - disputed
    Standings:
      title: Standings
      type: object
      properties:
        revision:
          description: How many events the league has had. All pages of one reading
            share it.
          type: integer
        waiting:
          description: Results that are entered but not confirmed, and so count nowhere.
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
        undated:
          description: 'With `from` or `to`: results left out for having no date.'
          type: integer
      required:
      - revision
      - waiting
      - results
      - next
    State:
      title: State
      description: A game at one event, from one point of view.
      type: object
      properties:
        seq:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          enum:
          - closed
          - finished
          - in_progress
        players:
          description: Names, by seat.
          type: array
          items:
            type: string
        player_ids:
          description: Ids, by seat. Null for a guest in a friendly game.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        scores:
          type: array
          items:
            type: integer
        view:
          $ref: '#/components/schemas/View'
          type: object
      required:
      - seq
      - seat
      - status
      - players
      - player_ids
      - scores
      - view
    Statement:
      title: Statement
      type: object
      properties:
        author:
          type: string
        at:
          type: string
        text:
          type: string
      required:
      - author
      - at
      - text
    Subject:
      title: Subject
      enum:
      - placings
      - results
      - seatings
      - standings
    Swap:
      title: Swap
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's id.
            type: integer
            minimum: 1
            maximum: 2147483647
          maxItems: 2
          minItems: 2
        draft:
          anyOf:
          - description: The `revision` of the draft that you looked at.
            type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
      required:
      - players
      additionalProperties: false
    Table:
      title: Table
      type: object
      properties:
        round:
          type: integer
        number:
          type: integer
        status:
          enum:
          - confirmed
          - disagreement
          - playing
          - void
          - waiting
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        game_id:
          description: The id of the table's game, if its moves are recorded.
          anyOf:
          - type: string
          - type: 'null'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        open_disputes:
          type: array
          items:
            type: integer
        rulings:
          description: Those that stand.
          type: array
          items:
            type: integer
        game:
          enum:
          - jabbas-palace
          - sabacc
          - other
          type: string
          maxLength: 40
          pattern: ^[-a-z0-9]+$
        game_name:
          description: What the game is called, if `game` is `other`. Empty for no
            name.
          type: string
        low_wins:
          type: boolean
        played_on:
          description: Null if nobody knows.
          anyOf:
          - type: string
            format: date
          - type: 'null'
        extra_minutes:
          description: How long after its round's `ends_at` this table's time is up.
          type: integer
        waiting_for:
          description: Any one of these can confirm a waiting result. In a disagreement,
            those who must answer.
          type: array
          items:
            type: integer
        warnings:
          description: What looks wrong in a result that was accepted.
          type: array
          items:
            type: string
      required:
      - round
      - number
      - status
      - players
      - game_id
      - reports
      - open_disputes
      - rulings
      - game
      - game_name
      - low_wins
      - played_on
      - extra_minutes
      - waiting_for
      - warnings
    Timer:
      title: Timer
      type: object
      properties:
        minutes:
          description: From now. Null stops the clock.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
      required:
      - minutes
      additionalProperties: false
    Transfer:
      title: Transfer
      type: object
      properties:
        player:
          description: A player's id.
          type: integer
          minimum: 1
          maximum: 2147483647
        table:
          description: One past the last opens a new table.
          type: integer
          minimum: 1
          maximum: 2147483647
        draft:
          anyOf:
          - description: The `revision` of the draft that you looked at.
            type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
      required:
      - player
      - table
      additionalProperties: false
    Trust:
      title: Trust
      enum:
      - place
      - score
    Undo:
      title: Undo
      type: object
      properties:
        seq:
          description: The game's `seq` as you last saw it.
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - seq
      additionalProperties: false
    UndoImport:
      title: UndoImport
      type: object
      properties:
        revision:
          description: The preview's. If the league has moved on, the answer is 409.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2147483647
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    UndoReport:
      title: UndoReport
      type: object
      properties:
        number:
          type: integer
        revision:
          type: integer
        saved:
          type: boolean
        removed:
          $ref: '#/components/schemas/Additions'
        restored:
          description: Games that the import took back as corrected, and that count
            again.
          type: integer
        notes:
          type: array
          items:
            type: string
      required:
      - number
      - revision
      - saved
      - removed
      - restored
      - notes
    Upload:
      title: Upload
      description: A multipart form.
      type: object
      properties:
        file:
          format: binary
          contentEncoding: base64
          type: string
      required:
      - file
      additionalProperties: false
    WalkIn:
      title: WalkIn
      type: object
      properties:
        name:
          type: string
      required:
      - name
      additionalProperties: false
    Webhook:
      title: Webhook
      type: object
      properties:
        id:
          type: integer
        url:
          type: string
        form:
          enum:
          - discord
          - json
        secret:
          description: Signs each call, as the Standard Webhooks specification says.
          type: string
        revision:
          description: The league's events up to here have been dealt with.
          type: integer
        failures:
          description: In a row.
          type: integer
        stopped:
          description: Whether it is gone, or has failed for so long that Cantina
            has stopped trying.
          type: boolean
        turns:
          description: Whether it is also told whose turn it is in online games.
          type: boolean
      required:
      - id
      - url
      - form
      - secret
      - revision
      - failures
      - stopped
      - turns
    WebhookChange:
      title: WebhookChange
      type: object
      properties:
        turns:
          description: Whether it is also told whose turn it is in online games.
          type: boolean
      required:
      - turns
      additionalProperties: false
    WebhookPage:
      title: WebhookPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          description: The address of the next page, or null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Wishes:
      title: Wishes
      description: What every draft tries to respect.
      type: object
      properties:
        apart:
          type: array
          items:
            type: array
            items:
              description: A player's id.
              type: integer
              minimum: 1
              maximum: 2147483647
            maxItems: 2
            minItems: 2
        held:
          type: array
          items:
            $ref: '#/components/schemas/Hold'
        byes:
          description: The players who have been granted a bye in the next round.
          type: array
          items:
            type: integer
      required:
      - apart
      - held
      - byes
    JabbasPalaceView:
      type: object
      properties:
        game:
          type: string
          enum:
          - jabbas-palace
        mode:
          enum:
          - full
          - table
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        deal:
          type: integer
        deal_open:
          type: boolean
        finished:
          type: boolean
        to_move:
          anyOf:
          - type: integer
          - type: 'null'
        scores:
          type: array
          items:
            type: integer
        places:
          type: array
          items:
            type: integer
        agenda:
          type: string
        tokens_to_win:
          type: integer
        phase:
          enum:
          - deal
          - guess
          - keep
          - over
          - play
          - showdown
          - trade
          type: string
        turn:
          anyOf:
          - type: integer
          - type: 'null'
        target:
          anyOf:
          - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
              hand:
                type: array
                items:
                  anyOf:
                  - enum:
                    - bib
                    - boba
                    - c3po
                    - chewbacca
                    - crumb
                    - guard
                    - han
                    - jabba
                    - lando
                    - leia
                    - luke
                    - mercenary
                    - r2d2
                    - rancor
                    type: string
                  - type: 'null'
              could_be:
                type: array
                items:
                  enum:
                  - bib
                  - boba
                  - c3po
                  - chewbacca
                  - crumb
                  - guard
                  - han
                  - jabba
                  - lando
                  - leia
                  - luke
                  - mercenary
                  - r2d2
                  - rancor
                  type: string
              played:
                type: array
                items:
                  enum:
                  - bib
                  - boba
                  - c3po
                  - chewbacca
                  - crumb
                  - guard
                  - han
                  - jabba
                  - lando
                  - leia
                  - luke
                  - mercenary
                  - r2d2
                  - rancor
                  type: string
              tokens:
                type: integer
              out:
                type: boolean
              protected:
                type: boolean
            required:
            - seat
            - hand
            - could_be
            - played
            - tokens
            - out
            - protected
            additionalProperties: false
        draw_pile:
          type: integer
        pile_cards:
          type: array
          items:
            anyOf:
            - enum:
              - bib
              - boba
              - c3po
              - chewbacca
              - crumb
              - guard
              - han
              - jabba
              - lando
              - leia
              - luke
              - mercenary
              - r2d2
              - rancor
              type: string
            - type: 'null'
        aside:
          type: array
          items:
            anyOf:
            - enum:
              - bib
              - boba
              - c3po
              - chewbacca
              - crumb
              - guard
              - han
              - jabba
              - lando
              - leia
              - luke
              - mercenary
              - r2d2
              - rancor
              type: string
            - type: 'null'
        face_up:
          type: array
          items:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
        unseen:
          type: array
          items:
            description: How many copies of a card the viewer cannot place.
            type: object
            properties:
              card:
                enum:
                - bib
                - boba
                - c3po
                - chewbacca
                - crumb
                - guard
                - han
                - jabba
                - lando
                - leia
                - luke
                - mercenary
                - r2d2
                - rancor
                type: string
              count:
                type: integer
            required:
            - card
            - count
            additionalProperties: false
        winners:
          type: array
          items:
            type: integer
        han:
          type: array
          items:
            type: integer
      required:
      - game
      - mode
      - seat
      - deal
      - deal_open
      - finished
      - to_move
      - scores
      - places
      - agenda
      - tokens_to_win
      - phase
      - turn
      - target
      - seats
      - draw_pile
      - pile_cards
      - aside
      - face_up
      - unseen
      - winners
      - han
      additionalProperties: false
    JabbasPalaceOptions:
      type: object
      properties:
        agenda:
          type: string
          enum:
          - exalted-one
          - my-kind-of-scum
          - jabbas-court
          - rescue-mission
          - random
          description: What wins a round when the draw pile runs out.
        copies:
          type: object
          properties:
            han:
              type: integer
              minimum: 0
              maximum: 99
            guard:
              type: integer
              minimum: 0
              maximum: 99
            c3po:
              type: integer
              minimum: 0
              maximum: 99
            crumb:
              type: integer
              minimum: 0
              maximum: 99
            r2d2:
              type: integer
              minimum: 0
              maximum: 99
            mercenary:
              type: integer
              minimum: 0
              maximum: 99
            chewbacca:
              type: integer
              minimum: 0
              maximum: 99
            bib:
              type: integer
              minimum: 0
              maximum: 99
            lando:
              type: integer
              minimum: 0
              maximum: 99
            boba:
              type: integer
              minimum: 0
              maximum: 99
            leia:
              type: integer
              minimum: 0
              maximum: 99
            rancor:
              type: integer
              minimum: 0
              maximum: 99
            luke:
              type: integer
              minimum: 0
              maximum: 99
            jabba:
              type: integer
              minimum: 0
              maximum: 99
          additionalProperties: false
          description: The counts of Guard, Salacious Crumb, Mercenary and Bib Fortuna
            are assumed. Check the dots on your cards.
        guess_one:
          type: boolean
          description: Turn this off to forbid guessing 1, as in Love Letter.
        tokens:
          type: integer
          minimum: 1
          maximum: 6
          description: The rules ask for 6 with two players, 5 with three, 4 with
            four and 3 with more. Fewer shorten the game.
      additionalProperties: false
    JabbasPalaceDeal:
      type: object
      properties:
        do:
          type: string
          enum:
          - deal
        first:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        deck:
          description: a list of card ids, such as ["guard", "luke"]
          type: array
          items:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
      - first
      - deck
    JabbasPalacePlay:
      type: object
      properties:
        do:
          type: string
          enum:
          - play
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        card:
          description: a card's id (han, guard, c3po, crumb, r2d2, mercenary, chewbacca,
            bib, lando, boba, leia, rancor, luke, jabba)
          enum:
          - bib
          - boba
          - c3po
          - chewbacca
          - crumb
          - guard
          - han
          - jabba
          - lando
          - leia
          - luke
          - mercenary
          - r2d2
          - rancor
          type: string
        target:
          description: a seat number, or "aside" for R2-D2
          anyOf:
          - description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
          - enum:
            - aside
            type: string
          - type: 'null'
        guess:
          description: a number from 0 to 8
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
      required:
      - do
      - seat
      - card
    JabbasPalaceGuess:
      type: object
      properties:
        do:
          type: string
          enum:
          - guess
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        guess:
          description: a number from 0 to 8
          type: integer
          minimum: 0
          maximum: 8
      required:
      - do
      - seat
      - guess
    JabbasPalaceTrade:
      type: object
      properties:
        do:
          type: string
          enum:
          - trade
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        trade:
          description: true or false
          type: boolean
      required:
      - do
      - seat
      - trade
    JabbasPalaceKeep:
      type: object
      properties:
        do:
          type: string
          enum:
          - keep
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        card:
          description: a card's id (han, guard, c3po, crumb, r2d2, mercenary, chewbacca,
            bib, lando, boba, leia, rancor, luke, jabba)
          enum:
          - bib
          - boba
          - c3po
          - chewbacca
          - crumb
          - guard
          - han
          - jabba
          - lando
          - leia
          - luke
          - mercenary
          - r2d2
          - rancor
          type: string
        bottom:
          description: a list of card ids, such as ["guard", "luke"]
          type: array
          items:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
      - seat
      - card
      - bottom
    JabbasPalaceTableDeal:
      type: object
      properties:
        do:
          type: string
          enum:
          - deal
        first:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        face_up:
          description: a list of card ids, such as ["guard", "luke"]
          type: array
          items:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
      - first
    JabbasPalaceTablePlay:
      type: object
      properties:
        do:
          type: string
          enum:
          - play
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        card:
          description: a card's id (han, guard, c3po, crumb, r2d2, mercenary, chewbacca,
            bib, lando, boba, leia, rancor, luke, jabba)
          enum:
          - bib
          - boba
          - c3po
          - chewbacca
          - crumb
          - guard
          - han
          - jabba
          - lando
          - leia
          - luke
          - mercenary
          - r2d2
          - rancor
          type: string
        target:
          description: a seat number, or "aside" for R2-D2
          anyOf:
          - description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
          - enum:
            - aside
            type: string
          - type: 'null'
        guess:
          description: a number from 0 to 8
          anyOf:
          - type: integer
            minimum: 0
            maximum: 8
          - type: 'null'
        shown:
          description: 'the card of each seat, such as {"1": "guard"}'
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
      - seat
      - card
    JabbasPalaceTableGuess:
      type: object
      properties:
        do:
          type: string
          enum:
          - guess
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        guess:
          description: a number from 0 to 8
          type: integer
          minimum: 0
          maximum: 8
        shown:
          description: 'the card of each seat, such as {"1": "guard"}'
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
      - seat
      - guess
    JabbasPalaceTableKeep:
      type: object
      properties:
        do:
          type: string
          enum:
          - keep
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
      required:
      - do
      - seat
    JabbasPalaceTableShowdown:
      type: object
      properties:
        do:
          type: string
          enum:
          - showdown
        shown:
          description: 'the card of each seat, such as {"1": "guard"}'
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            enum:
            - bib
            - boba
            - c3po
            - chewbacca
            - crumb
            - guard
            - han
            - jabba
            - lando
            - leia
            - luke
            - mercenary
            - r2d2
            - rancor
            type: string
      required:
      - do
    JabbasPalaceTableSettle:
      type: object
      properties:
        do:
          type: string
          enum:
          - settle
        winners:
          description: a list of seat numbers
          type: array
          items:
            description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
        han:
          description: the number of the seat that held Han Solo
          anyOf:
          - description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
      required:
      - do
      - winners
    JabbasPalaceTableIrregular:
      type: object
      properties:
        do:
          type: string
          enum:
          - irregular
        kind:
          description: out-of-turn, skipped, extra-card, missed-draw, exposed, unseen-move,
            missing-card, pile-ran-out or other
          enum:
          - exposed
          - extra-card
          - missed-draw
          - missing-card
          - other
          - out-of-turn
          - pile-ran-out
          - skipped
          - unseen-move
          type: string
        seat:
          description: a seat number, counted from 0
          anyOf:
          - description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        card:
          description: a card of this game
          anyOf:
          - type: string
          - type: integer
          - type: 'null'
        fate:
          description: a word for what became of the card
          anyOf:
          - enum:
            - bottom
            - drawn-late
            - grew
            - junked
            - kept
            - removed
            - short
            - shuffled
            - top
            type: string
          - type: 'null'
        shown:
          description: the card of each seat, by the seat's number
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
        harmless:
          description: true or false
          type: boolean
        note:
          description: a text of 300 characters at most
          type: string
          maxLength: 300
      required:
      - do
      - kind
    SabaccView:
      type: object
      properties:
        game:
          type: string
          enum:
          - sabacc
        mode:
          enum:
          - full
          - table
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        deal:
          type: integer
        deal_open:
          type: boolean
        finished:
          type: boolean
        to_move:
          anyOf:
          - type: integer
          - type: 'null'
        scores:
          type: array
          items:
            type: integer
        places:
          type: array
          items:
            type: integer
        ranking:
          type: string
        hands:
          type: integer
        phase:
          enum:
          - deal
          - discard
          - over
          - reshuffle
          - roll
          - showdown
          - turn
          type: string
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        round:
          type: integer
        seats:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
              hand:
                type: array
                items:
                  anyOf:
                  - type: integer
                    minimum: -10
                    maximum: 10
                  - type: 'null'
              could_be:
                type: array
                items:
                  type: integer
                  minimum: -10
                  maximum: 10
              total:
                anyOf:
                - type: integer
                - type: 'null'
              hand_name:
                anyOf:
                - type: string
                - type: 'null'
              junked:
                type: boolean
              wins:
                type: integer
              place:
                anyOf:
                - type: integer
                - type: 'null'
            required:
            - seat
            - hand
            - could_be
            - total
            - hand_name
            - junked
            - wins
            - place
            additionalProperties: false
        top:
          anyOf:
          - type: integer
            minimum: -10
            maximum: 10
          - type: 'null'
        discards:
          type: array
          items:
            anyOf:
            - type: integer
              minimum: -10
              maximum: 10
            - type: 'null'
        draw_pile:
          type: integer
        pile_cards:
          type: array
          items:
            anyOf:
            - type: integer
              minimum: -10
              maximum: 10
            - type: 'null'
        dice:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: 'null'
        unseen:
          type: array
          items:
            description: How many copies of a card the viewer cannot place.
            type: object
            properties:
              card:
                type: integer
                minimum: -10
                maximum: 10
              count:
                type: integer
            required:
            - card
            - count
            additionalProperties: false
      required:
      - game
      - mode
      - seat
      - deal
      - deal_open
      - finished
      - to_move
      - scores
      - places
      - ranking
      - hands
      - phase
      - dealer
      - round
      - seats
      - top
      - discards
      - draw_pile
      - pile_cards
      - dice
      - unseen
      additionalProperties: false
    SabaccOptions:
      type: object
      properties:
        hands:
          type: integer
          minimum: 1
          maximum: 99
          description: The deal passes to the left after each.
        ranking:
          type: string
          enum:
          - simple
          - named-hands
          description: 'Simple: the total nearest zero wins, and more cards break
            a tie. Named hands, as in the box''s booklet: totals of zero are ranked
            by name, from Pure Sabacc down. The two often give different winners:
            +3 +6 -9 beats +5 -5 by the first, and loses by the second. Choose the
            one that your club plays.'
        draw:
          type: string
          enum:
          - then-discard
          - discard-first
          description: Whether a player who draws sees the new card before discarding.
            In the box's booklet they do not.
      additionalProperties: false
    SabaccDeal:
      type: object
      properties:
        do:
          type: string
          enum:
          - deal
        dealer:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        deck:
          description: a list of cards, each from -10 to 10
          type: array
          items:
            type: integer
            minimum: -10
            maximum: 10
      required:
      - do
      - dealer
      - deck
    SabaccDraw:
      type: object
      properties:
        do:
          type: string
          enum:
          - draw
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
      required:
      - do
      - seat
    SabaccDiscard:
      type: object
      properties:
        do:
          type: string
          enum:
          - discard
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        card:
          description: a card from -10 to 10, or null to keep them all
          anyOf:
          - type: integer
            minimum: -10
            maximum: 10
          - type: 'null'
      required:
      - do
      - seat
      - card
    SabaccSwap:
      type: object
      properties:
        do:
          type: string
          enum:
          - swap
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        card:
          description: a card from -10 to 10
          type: integer
          minimum: -10
          maximum: 10
      required:
      - do
      - seat
      - card
    SabaccStand:
      type: object
      properties:
        do:
          type: string
          enum:
          - stand
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
      required:
      - do
      - seat
    SabaccJunk:
      type: object
      properties:
        do:
          type: string
          enum:
          - junk
        seat:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        cards:
          description: a list of cards, each from -10 to 10
          type: array
          items:
            type: integer
            minimum: -10
            maximum: 10
      required:
      - do
      - seat
      - cards
    SabaccRoll:
      type: object
      properties:
        do:
          type: string
          enum:
          - roll
        dice:
          description: two numbers from 1 to 6
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - do
      - dice
    SabaccReshuffle:
      type: object
      properties:
        do:
          type: string
          enum:
          - reshuffle
        deck:
          description: a list of cards, each from -10 to 10
          type: array
          items:
            type: integer
            minimum: -10
            maximum: 10
      required:
      - do
      - deck
    SabaccTableDeal:
      type: object
      properties:
        do:
          type: string
          enum:
          - deal
        dealer:
          description: a seat number, counted from 0
          type: integer
          minimum: 0
          maximum: 99
        top:
          description: the top discard, a card from -10 to 10
          type: integer
          minimum: -10
          maximum: 10
      required:
      - do
      - dealer
      - top
    SabaccTableRoll:
      type: object
      properties:
        do:
          type: string
          enum:
          - roll
        dice:
          description: two numbers from 1 to 6
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 6
        top:
          description: the top discard, a card from -10 to 10
          anyOf:
          - type: integer
            minimum: -10
            maximum: 10
          - type: 'null'
      required:
      - do
      - dice
    SabaccTableReshuffle:
      type: object
      properties:
        do:
          type: string
          enum:
          - reshuffle
      required:
      - do
    SabaccTableShowdown:
      type: object
      properties:
        do:
          type: string
          enum:
          - showdown
        shown:
          description: 'the cards of each seat, such as {"0": [3, -3]}'
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            description: a list of cards, each from -10 to 10
            type: array
            items:
              type: integer
              minimum: -10
              maximum: 10
      required:
      - do
      - shown
    SabaccTableSettle:
      type: object
      properties:
        do:
          type: string
          enum:
          - settle
        places:
          description: a list of each seat's place
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 8
        shown:
          description: 'the cards of each seat, such as {"0": [3, -3]}'
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            description: a list of cards, each from -10 to 10
            type: array
            items:
              type: integer
              minimum: -10
              maximum: 10
      required:
      - do
      - places
    SabaccTableIrregular:
      type: object
      properties:
        do:
          type: string
          enum:
          - irregular
        kind:
          description: out-of-turn, skipped, extra-card, missed-draw, exposed, unseen-move,
            missing-card, pile-ran-out or other
          enum:
          - exposed
          - extra-card
          - missed-draw
          - missing-card
          - other
          - out-of-turn
          - pile-ran-out
          - skipped
          - unseen-move
          type: string
        seat:
          description: a seat number, counted from 0
          anyOf:
          - description: a seat number, counted from 0
            type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        card:
          description: a card of this game
          anyOf:
          - type: string
          - type: integer
          - type: 'null'
        fate:
          description: a word for what became of the card
          anyOf:
          - enum:
            - bottom
            - drawn-late
            - grew
            - junked
            - kept
            - removed
            - short
            - shuffled
            - top
            type: string
          - type: 'null'
        shown:
          description: the card of each seat, by the seat's number
          propertyNames:
            pattern: ^[0-9]$
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
        harmless:
          description: true or false
          type: boolean
        note:
          description: a text of 300 characters at most
          type: string
          maxLength: 300
      required:
      - do
      - kind
    Line:
      anyOf:
      - $ref: '#/components/schemas/JabbasPalaceDeal'
      - $ref: '#/components/schemas/JabbasPalacePlay'
      - $ref: '#/components/schemas/JabbasPalaceGuess'
      - $ref: '#/components/schemas/JabbasPalaceTrade'
      - $ref: '#/components/schemas/JabbasPalaceKeep'
      - $ref: '#/components/schemas/JabbasPalaceTableDeal'
      - $ref: '#/components/schemas/JabbasPalaceTablePlay'
      - $ref: '#/components/schemas/JabbasPalaceTableGuess'
      - $ref: '#/components/schemas/JabbasPalaceTableKeep'
      - $ref: '#/components/schemas/JabbasPalaceTableShowdown'
      - $ref: '#/components/schemas/JabbasPalaceTableSettle'
      - $ref: '#/components/schemas/JabbasPalaceTableIrregular'
      - $ref: '#/components/schemas/SabaccDeal'
      - $ref: '#/components/schemas/SabaccDraw'
      - $ref: '#/components/schemas/SabaccDiscard'
      - $ref: '#/components/schemas/SabaccSwap'
      - $ref: '#/components/schemas/SabaccStand'
      - $ref: '#/components/schemas/SabaccJunk'
      - $ref: '#/components/schemas/SabaccRoll'
      - $ref: '#/components/schemas/SabaccReshuffle'
      - $ref: '#/components/schemas/SabaccTableDeal'
      - $ref: '#/components/schemas/SabaccTableRoll'
      - $ref: '#/components/schemas/SabaccTableReshuffle'
      - $ref: '#/components/schemas/SabaccTableShowdown'
      - $ref: '#/components/schemas/SabaccTableSettle'
      - $ref: '#/components/schemas/SabaccTableIrregular'
    View:
      anyOf:
      - $ref: '#/components/schemas/JabbasPalaceView'
      - $ref: '#/components/schemas/SabaccView'
    Options:
      anyOf:
      - $ref: '#/components/schemas/JabbasPalaceOptions'
      - $ref: '#/components/schemas/SabaccOptions'
  securitySchemes:
    token:
      type: http
      scheme: bearer
