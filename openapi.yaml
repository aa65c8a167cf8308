openapi: 3.1.0
info:
  title: Dicefield
  version: 1.0.0
  summary: Dice hammer throw and dice discus, with exact odds and dice that can be checked.
  description: |
    Create a contest, then post one of `next.choices` until `next` is null. A client needs to know
    no rule of either game.

    - Later releases add routes, fields, games and error codes. They never remove or rename one.
    - An unknown field or query parameter is refused by name. The parameter `_` is ignored.
    - Names of games, variations and choices forgive case, spaces and `_` for `-`.
    - A JSON body takes 16 KiB at most, and a score sheet 2 MiB.
    - A foul or a missing mark is `null`, never 0.
    - Every error is an RFC 9457 problem with a stable `code`. A refused request changes nothing.
      Any address can also answer 400, 404, 405, 408, 414, 431 or 503 in that form, and a proxy
      502 or 504.
    - CORS is open, and there are no cookies. No GET changes anything.

    The examples are real answers, with long lists cut to their first items.
servers:
  - url: /
    description: This host. Under a path prefix, the service puts that here.
security: []
tags:
  - {name: Games, description: "The games, and single throws outside a contest."}
  - {name: Odds, description: Exact chances. Nothing is simulated.}
  - {name: Contests, description: Two to six athletes. Anyone with the id may watch.}
  - {name: Score sheets, description: Results that were kept on paper or in a spreadsheet.}
  - {name: Classes, description: "A teacher, pupils in groups, and a series of contests."}
  - {name: Embedding, description: Widgets for other websites.}
  - {name: Service, description: For operators and tools.}

paths:
  /games:
    get:
      tags: [Games]
      operationId: listGames
      summary: List the games
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: Every game, without variations.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Games"}
              examples: {real: {$ref: "#/components/examples/Games"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /games/{game}:
    get:
      tags: [Games]
      operationId: getGame
      summary: Describe a game as it is played with some variations
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Variations"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: All that a client needs to draw the game.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {real: {$ref: "#/components/examples/Game"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /games/{game}/outcomes:
    get:
      tags: [Games]
      operationId: listOutcomes
      summary: List every way that one throw's dice can land
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Turns"
        - $ref: "#/components/parameters/Spin"
        - $ref: "#/components/parameters/Variations"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: What each equally likely roll scores, without wind.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Outcomes"}
              examples: {real: {$ref: "#/components/examples/Outcomes"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /roll:
    post:
      tags: [Games]
      operationId: roll
      summary: Roll one throw
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RollRequest"}
            examples: {real: {$ref: "#/components/examples/RollRequest"}}
      responses:
        "200":
          description: The throw.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Throw"}
              examples: {real: {$ref: "#/components/examples/Roll"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /score:
    post:
      tags: [Games]
      operationId: score
      summary: Score one throw of real dice
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ScoreRequest"}
            examples: {real: {$ref: "#/components/examples/ScoreRequest"}}
      responses:
        "200":
          description: The throw.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Throw"}
              examples: {real: {$ref: "#/components/examples/Score"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /draw:
    post:
      tags: [Games]
      operationId: draw
      summary: Put names in a random order
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DrawRequest"}
            examples: {real: {$ref: "#/components/examples/DrawRequest"}}
      responses:
        "200":
          description: The names, shuffled.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Draw"}
              examples: {real: {$ref: "#/components/examples/Draw"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /odds/{game}:
    get:
      tags: [Odds]
      operationId: getOdds
      summary: Get a game's five tables
      description: |
        The odds if every athlete always makes one choice. With `wind`, the coin is averaged over.
        With `six-rounds`, `throw` and `best` stay as they are, and `winning` takes the cut into
        account; for four or more athletes it is then computed in floating point.
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "#/components/parameters/Turns"
        - $ref: "#/components/parameters/Spin"
        - $ref: "#/components/parameters/Variations"
        - $ref: "#/components/parameters/Athletes"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The tables.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Odds"}
              examples: {real: {$ref: "#/components/examples/Odds"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /odds/{game}/matchup:
    get:
      tags: [Odds]
      operationId: getMatchup
      summary: Get each strategy's chance to win a contest
      parameters:
        - $ref: "#/components/parameters/Game"
        - name: strategies
          in: query
          required: true
          description: |
            One for each athlete, in throwing order: a fixed choice, or `perfect`, which is offered
            for two athletes over three rounds. Comma-separated or repeated.
          explode: false
          schema: {$ref: "#/components/schemas/StrategyNames"}
          example: ["4", "3"]
        - $ref: "#/components/parameters/Variations"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The chances before the first throw.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Matchup"}
              examples: {real: {$ref: "#/components/examples/Matchup"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests:
    post:
      tags: [Contests]
      operationId: createContest
      summary: Create a contest
      description: |
        Any computer throws that are due are played at once. The id and the tokens derive from the
        `Idempotency-Key`, so that a repeat gets them again: make the key random and keep it secret.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ContestRequest"}
            examples: {real: {$ref: "#/components/examples/ContestRequest"}}
      responses:
        "201":
          description: The contest and, only here, its tokens.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedContest"}
              examples: {real: {$ref: "#/components/examples/CreatedContest"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    get:
      tags: [Contests]
      operationId: getContest
      summary: Read a contest
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The contest.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/FinishedContest"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Contests]
      operationId: deleteContest
      summary: Delete a contest
      description: For the host. A rematch is a contest of its own, and stays.
      security: [{token: []}]
      responses:
        "204":
          description: The contest is gone.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/throws:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    post:
      tags: [Contests]
      operationId: throw
      summary: Make the next throw
      description: |
        For the host, or for the athlete whose turn it is. Send one of `next.choices` as it is, with
        `next.number` so that a double tap throws once. Computer throws that are then due are
        stored in the same write.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ThrowRequest"}
            examples: {real: {$ref: "#/components/examples/ThrowRequest"}}
      responses:
        "201":
          description: The whole contest, once the throw is stored.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/Thrown"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/retire:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    post:
      tags: [Contests]
      operationId: retire
      summary: Retire an athlete
      description: For the host, or for that athlete. Their marks stand, and they throw no more.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RetireRequest"}
            examples: {real: {$ref: "#/components/examples/RetireRequest"}}
      responses:
        "200":
          description: The contest.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/Retired"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    post:
      tags: [Contests]
      operationId: undo
      summary: Take back the last typed throw
      description: |
        For the host of a `physical` contest, while `can_undo` is true. Computer throws that followed
        go with it. In a class, a device may undo for any pupil it acts for.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UndoRequest"}
            examples: {real: {$ref: "#/components/examples/UndoRequest"}}
      responses:
        "200":
          description: The contest.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/Undone"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/rematch:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    post:
      tags: [Contests]
      operationId: rematch
      summary: Play a finished contest again
      description: |
        For the host. The new contest has the same athletes and rules, a new seed and, unless the
        order was given, a new order. Every token works there too, for the athlete with the same
        `entry`. The old contest's `rematch` tells its watchers where to go.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {type: object, additionalProperties: false}
      responses:
        "201":
          description: The new contest.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/Rematch"}}
        "200":
          description: The rematch that had been made already.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
              examples: {real: {$ref: "#/components/examples/Rematch"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/chances:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    get:
      tags: [Odds]
      operationId: getChances
      summary: Get each athlete's chance to win, and advice for the thrower
      description: No answer depends on dice or coins yet to come.
      parameters:
        - name: after
          in: query
          description: Ask about the position as this throw left it, before any later retirement.
          schema: {type: integer, minimum: 0}
        - name: strategies
          in: query
          description: |
            Everyone's later choices, as for a match-up. By default, whoever is bound to a choice
            keeps it. The others play perfectly if they are two over three rounds, and otherwise
            take the choice with the highest `best.mean`.
          explode: false
          schema: {$ref: "#/components/schemas/StrategyNames"}
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The chances, which sum to 1.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Chances"}
              examples: {real: {$ref: "#/components/examples/Chances"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/events:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    get:
      tags: [Contests]
      operationId: watchContest
      summary: Watch a contest
      description: |
        Server-Sent Events. Each message's `data` is the whole contest and its `id` the version,
        starting with the present one; versions in quick succession may arrive as the last alone.
        The stream stays open after the finish, for an undo or a rematch. It ends when the contest
        is deleted or the service stops: connect again to carry on.
      responses:
        "200":
          description: The stream.
          headers:
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Accel-Buffering: {$ref: "#/components/headers/Buffering"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/event-stream:
              schema: {type: string}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /contests/{id}/sheet.csv:
    parameters:
      - $ref: "#/components/parameters/ContestId"
    get:
      tags: [Score sheets]
      operationId: downloadSheet
      summary: Download a contest's score sheet
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The sheet, which `POST /score/sheet` reads back.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Disposition: {$ref: "#/components/headers/Disposition"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/csv:
              schema: {type: string}
              examples: {real: {$ref: "#/components/examples/SheetCsv"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /score/sheet:
    post:
      tags: [Score sheets]
      operationId: rankSheet
      summary: Rank a score sheet
      description: |
        Up to 2,000 athletes, as JSON, CSV, pasted text or xlsx. What a file is, is told from its
        bytes, whatever its content type. What cannot be read without guessing is refused, with
        its row, its column and the cause.
      parameters:
        - name: game
          in: query
          description: Warn of marks that this game cannot produce.
          schema: {$ref: "#/components/schemas/GameId"}
        - $ref: "#/components/parameters/Variations"
        - name: encoding
          in: query
          description: A text file's code page, such as `windows-1250`, where it cannot be told.
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SheetRequest"}
            examples: {real: {$ref: "#/components/examples/SheetRequest"}}
          text/csv:
            schema: {type: string}
          text/plain:
            schema: {type: string}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          multipart/form-data:
            schema:
              type: object
              required: [sheet]
              properties:
                sheet: {type: string, format: binary}
      responses:
        "200":
          description: The standings.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RankedSheet"}
              examples: {real: {$ref: "#/components/examples/RankedSheet"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes:
    post:
      tags: [Classes]
      operationId: createClass
      summary: Open a class
      description: As with a contest, the `Idempotency-Key` must be random and kept secret.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassRequest"}
            examples: {real: {$ref: "#/components/examples/ClassRequest"}}
      responses:
        "201":
          description: The class and, only here, the teacher's token.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedClass"}
              examples: {real: {$ref: "#/components/examples/CreatedClass"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    get:
      tags: [Classes]
      operationId: getClass
      summary: Read a class, as its teacher
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The class.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
              examples: {real: {$ref: "#/components/examples/Class"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Classes]
      operationId: changeClass
      summary: Change a class's settings, or close joining
      description: For the teacher. Contests that have begun keep their dice and choices.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassChanges"}
            examples: {real: {$ref: "#/components/examples/ClassChanges"}}
      responses:
        "200":
          description: The class.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
              examples: {real: {$ref: "#/components/examples/Class"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Classes]
      operationId: deleteClass
      summary: Delete a class, with its contests and its code
      security: [{token: []}]
      responses:
        "204":
          description: The class is gone.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /join/{code}:
    post:
      tags: [Classes]
      operationId: joinClass
      summary: Join a class from one device
      description: |
        Pupils who join together share the device, and so a group. The name of a pupil who has no
        device claims that pupil's place. The `Idempotency-Key` must be random and kept secret.
      parameters:
        - name: code
          in: path
          required: true
          description: The class's join code. Case, spaces and dashes are forgiven.
          schema: {type: string}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinRequest"}
            examples: {real: {$ref: "#/components/examples/JoinRequest"}}
      responses:
        "201":
          description: The pupils and, only here, their device's token.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Joined"}
              examples: {real: {$ref: "#/components/examples/Joined"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/seat:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    get:
      tags: [Classes]
      operationId: getSeat
      summary: Read a class, as a pupil's device
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The device's pupils, their group and its contests.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Seat"}
              examples: {real: {$ref: "#/components/examples/Seat"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/pupils:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    post:
      tags: [Classes]
      operationId: addPupils
      summary: Add pupils who have no device
      description: For the teacher.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PupilsRequest"}
            examples: {real: {$ref: "#/components/examples/PupilsRequest"}}
      responses:
        "201":
          description: The new pupils.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Admitted"}
              examples: {real: {$ref: "#/components/examples/Admitted"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/pupils/{pupil}:
    parameters:
      - $ref: "#/components/parameters/ClassId"
      - $ref: "#/components/parameters/PupilId"
    patch:
      tags: [Classes]
      operationId: changePupil
      summary: Rename a pupil, assign their choice or move them
      description: For the teacher.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PupilChanges"}
            examples: {real: {$ref: "#/components/examples/PupilChanges"}}
      responses:
        "200":
          description: The class.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
              examples: {real: {$ref: "#/components/examples/Class"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Classes]
      operationId: removePupil
      summary: Remove a pupil
      description: For the teacher. The pupil retires, and their throws stand without their name.
      security: [{token: []}]
      responses:
        "204":
          description: The pupil is out of the class.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/pupils/{pupil}/device:
    parameters:
      - $ref: "#/components/parameters/ClassId"
      - $ref: "#/components/parameters/PupilId"
    delete:
      tags: [Classes]
      operationId: freePlace
      summary: Free a pupil's place, so that they can join again from another device
      description: For the teacher.
      security: [{token: []}]
      responses:
        "204":
          description: The old device no longer acts for the pupil.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/groups:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    post:
      tags: [Classes]
      operationId: drawGroups
      summary: Draw new groups
      description: For the teacher. This ends any contests in play, and a new series awaits the start.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {type: object, additionalProperties: false}
      responses:
        "204":
          description: The groups are drawn.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/start:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    post:
      tags: [Classes]
      operationId: startClass
      summary: Start every group's first contest
      description: For the teacher. Groups are drawn first, if there are none.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {type: object, additionalProperties: false}
      responses:
        "204":
          description: The series has begun.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/contests:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    post:
      tags: [Classes]
      operationId: startNextContest
      summary: Start a group's next contest
      description: |
        For the group's devices or the teacher; all who ask get the same contest. It is played
        through the contest routes with the class's tokens, and has no rematch or deletion of its own.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NextContestRequest"}
            examples: {real: {$ref: "#/components/examples/NextContestRequest"}}
      responses:
        "201":
          description: The contest's id.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NextContest"}
              examples: {real: {$ref: "#/components/examples/NextContest"}}
        "200":
          description: The id of the contest that had been started already.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NextContest"}
              examples: {real: {$ref: "#/components/examples/NextContest"}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/Unsupported"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/board:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    get:
      tags: [Classes]
      operationId: getBoard
      summary: Get what the class has thrown, beside the exact odds
      description: It names nobody, and is open to anyone with the id. Throw-offs are left out.
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The board.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Board"}
              examples: {real: {$ref: "#/components/examples/Board"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/board.csv:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    get:
      tags: [Classes]
      operationId: downloadBoard
      summary: Download the board's chart
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: A row for the fouls, and one for each distance.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Disposition: {$ref: "#/components/headers/Disposition"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/csv:
              schema: {type: string}
              examples: {real: {$ref: "#/components/examples/BoardCsv"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /classes/{id}/throws.csv:
    parameters:
      - $ref: "#/components/parameters/ClassId"
    get:
      tags: [Classes]
      operationId: downloadThrows
      summary: Download every throw, with its pupil
      description: For the teacher.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: A row for each throw.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Disposition: {$ref: "#/components/headers/Disposition"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/csv:
              schema: {type: string}
              examples: {real: {$ref: "#/components/examples/ThrowsCsv"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /embed:
    get:
      tags: [Embedding]
      operationId: getFramedWidget
      summary: Get one widget on a page that any site may frame
      description: Every parameter but `widget` is an attribute of that widget's tag.
      parameters:
        - name: widget
          in: query
          schema: {type: string, enum: [contest, odds, throw, picker], default: contest}
        - {name: theme, in: query, schema: {type: string, enum: [light, dark]}}
        - {name: game, in: query, schema: {$ref: "#/components/schemas/GameId"}}
        - $ref: "#/components/parameters/Variations"
        - $ref: "#/components/parameters/Turns"
        - $ref: "#/components/parameters/Spin"
        - name: athletes
          in: query
          description: For `contest`, names with commas between. For `odds`, how many.
          schema: {type: string}
        - {name: contest, in: query, schema: {$ref: "#/components/schemas/Id"}}
        - {name: bars, in: query, schema: {type: string, enum: ["on", "off"]}}
        - {name: hints, in: query, schema: {type: string, enum: ["on", "off"]}}
        - {name: table, in: query, schema: {type: string, enum: [spin, release, throw, best, winning]}}
        - {name: compare, in: query, schema: {type: string, enum: ["", "true"]}}
        - {name: mode, in: query, schema: {type: string, enum: [exactly, at-least]}}
        - {name: band, in: query, schema: {type: integer, minimum: 1, maximum: 99}}
        - {name: from, in: query, schema: {type: integer, minimum: 1, maximum: 99}}
        - {name: dice, in: query, explode: false, schema: {$ref: "#/components/schemas/Faces"}}
        - {name: release, in: query, schema: {$ref: "#/components/schemas/Face"}}
        - {name: names, in: query, description: With commas between., schema: {type: string}}
      responses:
        "200":
          description: The page, with its oEmbed links.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/html:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /oembed:
    get:
      tags: [Embedding]
      operationId: getOembed
      summary: Get the iframe for one of our addresses
      description: oEmbed 1.0. Unlike elsewhere, unknown parameters are ignored.
      parameters:
        - name: url
          in: query
          required: true
          description: This service's `/embed` with its query, or its home page. It is never fetched.
          schema: {type: string}
        - {name: maxwidth, in: query, schema: {type: integer, minimum: 0}}
        - {name: maxheight, in: query, schema: {type: integer, minimum: 0}}
        - {name: format, in: query, schema: {type: string, enum: [json, xml], default: json}}
      responses:
        "200":
          description: A rich embed.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Oembed"}
              examples: {real: {$ref: "#/components/examples/Oembed"}}
            text/xml:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

  /embed.js:
    get:
      tags: [Embedding]
      operationId: getEmbedScript
      summary: Get the module that defines the widgets
      responses:
        "200":
          description: For a script tag of the type `module`.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/javascript:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}

  /:
    get:
      tags: [Service]
      operationId: getSite
      summary: Open the site
      responses:
        "200":
          description: The page to play on. It links to the others.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/html:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}

  /docs:
    get:
      tags: [Service]
      operationId: getDocs
      summary: Browse this contract
      responses:
        "200":
          description: A viewer that needs no other host.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/html:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}

  /openapi.yaml:
    get:
      tags: [Service]
      operationId: getContract
      summary: Get this contract
      responses:
        "200":
          description: This file.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/yaml:
              schema: {type: object}
        "304": {$ref: "#/components/responses/NotModified"}

  /healthz:
    get:
      tags: [Service]
      operationId: checkHealth
      summary: Check that the process is up
      responses:
        "200":
          description: It is.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              examples: {real: {$ref: "#/components/examples/Health"}}
        "422": {$ref: "#/components/responses/Invalid"}
        "500": {$ref: "#/components/responses/Crashed"}

  /readyz:
    get:
      tags: [Service]
      operationId: checkReadiness
      summary: Check that the store answers
      responses:
        "200":
          description: It does.
          headers:
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              examples: {real: {$ref: "#/components/examples/Health"}}
        "422": {$ref: "#/components/responses/Invalid"}
        "500": {$ref: "#/components/responses/Crashed"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /metrics:
    get:
      tags: [Service]
      operationId: getMetrics
      summary: Get Prometheus metrics
      responses:
        "200":
          description: The figures of all of this instance's workers.
          headers:
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            X-Request-Id: {$ref: "#/components/headers/RequestId"}
          content:
            text/plain:
              schema: {type: string}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Crashed"}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: |
        A host's token acts for anyone in a contest, and an athlete's for that athlete. A class has
        a teacher's token and one for each device. Only hashes of tokens are stored.

  parameters:
    Game:
      name: game
      in: path
      required: true
      schema: {$ref: "#/components/schemas/GameId"}
      example: hammer
    ContestId:
      name: id
      in: path
      required: true
      schema: {$ref: "#/components/schemas/Id"}
    ClassId:
      name: id
      in: path
      required: true
      description: The class's id, not its join code.
      schema: {$ref: "#/components/schemas/Id"}
    PupilId:
      name: pupil
      in: path
      required: true
      schema: {type: integer, minimum: 1}
    Turns:
      name: turns
      in: query
      description: For the hammer, where it is 4 by default.
      schema: {$ref: "#/components/schemas/Turns"}
    Spin:
      name: spin
      in: query
      description: For the discus, where it is `normal` by default.
      schema: {$ref: "#/components/schemas/Spin"}
    Variations:
      name: variations
      in: query
      description: Comma-separated or repeated.
      explode: false
      schema: {$ref: "#/components/schemas/Variations"}
    Athletes:
      name: athletes
      in: query
      description: The size of the field, for the `winning` table.
      schema: {type: integer, minimum: 2, maximum: 6, default: 6}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        A random text, such as a UUID. A request that is repeated with its key gets the first answer
        and writes nothing. The same key with another body is refused.
      schema: {type: string, pattern: "^[ -~]{16,255}$"}
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: An earlier answer's ETag.
      schema: {type: string}

  headers:
    RequestId:
      description: Names the request in the log. A well-formed one in the request is kept.
      schema: {type: string}
    ETag:
      required: true
      description: Send it back as If-None-Match to get 304 while nothing has changed.
      schema: {type: string}
    CacheControl:
      required: true
      description: A day for what only a release can change; otherwise `no-cache` or `no-store`.
      schema: {type: string}
    Location:
      required: true
      description: The path at which to read it.
      schema: {type: string}
    Disposition:
      required: true
      description: A name to save the file under.
      schema: {type: string}
    Buffering:
      description: Tells a proxy to pass each message on at once.
      schema: {const: "no"}
    RetryAfter:
      required: true
      description: Seconds to wait before trying again.
      schema: {type: integer, minimum: 1}
    Authenticate:
      required: true
      schema: {const: Bearer}

  responses:
    NotModified:
      description: The client's copy is current.
      headers:
        ETag: {$ref: "#/components/headers/ETag"}
        Cache-Control: {$ref: "#/components/headers/CacheControl"}
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
    Malformed:
      description: The request cannot be read.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/MalformedProblem"}}
    Unauthenticated:
      description: The token is missing, or does not belong here.
      headers:
        WWW-Authenticate: {$ref: "#/components/headers/Authenticate"}
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/TokenProblem"}}
    Forbidden:
      description: This token may not do this.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/ForbiddenProblem"}}
    NotFound:
      description: There is no such thing. It may have expired or been deleted.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/NotFoundProblem"}}
    Conflict:
      description: The request does not fit the present state.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/ConflictProblem"}}
    TooLarge:
      description: The body is past a limit.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/TooLargeProblem"}}
    Unsupported:
      description: The body is of a type that the route does not read.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/UnsupportedProblem"}}
    Invalid:
      description: A field, parameter or header is wrong, and `errors` names it.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {real: {$ref: "#/components/examples/InvalidProblem"}}
    RateLimited:
      description: This address has sent too many such requests.
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Crashed:
      description: The service is at fault.
      headers:
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unavailable:
      description: The store is down or full, or the worker is busy. Send it again with the same key.
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
        X-Request-Id: {$ref: "#/components/headers/RequestId"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  schemas:
    Problem:
      type: object
      required: [type, title, status, code, detail, errors]
      properties:
        type: {type: string, format: uri}
        title: {type: string}
        status: {type: integer}
        code: {$ref: "#/components/schemas/ProblemCode"}
        detail: {type: string, description: "What is wrong, and how to put it right."}
        errors:
          type: object
          description: Messages by field. A nested field has a path, such as `athletes.1.name`.
          additionalProperties: {type: array, items: {type: string}}
    ProblemCode:
      type: string
      description: |
        Later releases may add codes.

        | Code | Status | Cause |
        | --- | --- | --- |
        | `malformed_json` | 400 | The body is not JSON in UTF-8. |
        | `malformed_request` | 400 | The request is not valid HTTP, or its body broke off. |
        | `token_required` | 401 | There is no bearer token. |
        | `token_invalid` | 401 | The token is not one of this contest's or class's. |
        | `not_allowed` | 403 | The token is for another athlete, or not the host's or teacher's. |
        | `not_found` | 404 | No route has this address. |
        | `game_not_found` | 404 | No game has this id. |
        | `contest_not_found` | 404 | No contest has this id, or none any more. |
        | `class_not_found` | 404 | No class has this id, or none any more. |
        | `pupil_not_found` | 404 | The pupil is not in the class. |
        | `join_code_unknown` | 404 | No class has this code. |
        | `embed_not_found` | 404 | The address is not that of one of our widgets. |
        | `method_not_allowed` | 405 | The `Allow` header lists the route's methods. |
        | `request_timeout` | 408 | The body arrived too slowly. |
        | `wrong_number` | 409 | Another throw, or another contest of the series, is next. |
        | `stale_version` | 409 | The contest has changed since that version. |
        | `contest_finished` | 409 | The contest is over. |
        | `contest_unfinished` | 409 | The contest has to be finished first. |
        | `already_retired` | 409 | The athlete has retired. |
        | `nothing_to_undo` | 409 | No typed throw can be taken back. |
        | `rematch_deleted` | 409 | The contest has had a rematch, which is gone. |
        | `contest_too_long` | 409 | The contest has had its 500 writes. |
        | `record_too_new` | 409 | A newer release stored this. It is left untouched. |
        | `joining_closed` | 409 | The teacher has closed joining. |
        | `name_taken` | 409 | Another pupil has this name. |
        | `class_full` | 409 | The class has its 100 pupils. |
        | `class_empty` | 409 | The class has no pupils. |
        | `class_ungrouped` | 409 | The groups have not been drawn. |
        | `class_not_started` | 409 | The teacher has not started the series. |
        | `class_too_long` | 409 | The class has had its 300 contests or 2,000 changes. |
        | `group_full` | 409 | The group has its six pupils. |
        | `different_groups` | 409 | Pupils who share a device must be in one group. |
        | `series_finished` | 409 | The group has played all of its contests. |
        | `body_too_large` | 413 | The body has too many bytes. |
        | `sheet_too_large` | 413 | The sheet has too many rows, columns or athletes, or unpacks to too much. |
        | `uri_too_long` | 414 | The request line has too many bytes. |
        | `unsupported_media_type` | 415 | A JSON body is not labelled so, or a sheet is a kind of file that is not read. |
        | `invalid_input` | 422 | A field, parameter or header is wrong. |
        | `unreadable_sheet` | 422 | The sheet cannot be read without guessing. |
        | `idempotency_key_reused` | 422 | The key was used for another request. |
        | `rate_limited` | 429 | This address has sent too many such requests. |
        | `headers_too_large` | 431 | There are too many headers, or too long a one. |
        | `internal_error` | 500 | The service is at fault. |
        | `service_unreachable` | 502, 504 | From the bundled nginx: the service behind it is not answering. |
        | `busy` | 503 | The worker has all the streams, writes or computations it takes. |
        | `store_unavailable` | 503 | The store is not answering. |
        | `store_full` | 503 | The store has no room for a write. |

    Id: {type: string, pattern: "^[a-z2-7]{24}$", description: It cannot be guessed or listed.}
    GameId: {type: string, enum: [hammer, discus]}
    Variations:
      type: array
      description: |
        For the hammer: `two-turns`, `weight-throw` and `hard-cage`. For the discus: `safe-spin`,
        `wind` and `as-hammer`. For both: `six-rounds`. All of one game's variations combine.
      maxItems: 20
      items:
        type: string
        enum: [two-turns, weight-throw, hard-cage, safe-spin, wind, as-hammer, six-rounds]
    Turns: {type: integer, enum: [2, 3, 4], description: 2 needs `two-turns`.}
    Spin: {type: string, enum: [normal, safe], description: "`safe` needs `safe-spin`."}
    Choice:
      type: object
      description: One of the two fields; neither in a discus throw-off.
      properties:
        turns: {$ref: "#/components/schemas/Turns"}
        spin: {$ref: "#/components/schemas/Spin"}
    ChoiceValue: {enum: [2, 3, 4, normal, safe]}
    Assigned:
      description: The only choice that a teacher allows a pupil, or null.
      enum: [2, 3, 4, normal, safe, null]
    Strategy: {enum: [2, 3, 4, normal, safe, perfect]}
    StrategyNames:
      type: array
      minItems: 2
      maxItems: 6
      items: {type: string, enum: ["2", "3", "4", normal, safe, perfect]}
    Computer:
      description: |
        How a computer athlete chooses, or null for a person. `perfect` is for two athletes over
        three rounds; `advised` takes the first advice.
      enum: [2, 3, 4, normal, safe, perfect, advised, null]
    Face: {type: integer, minimum: 1, maximum: 6}
    Faces: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Face"}}
    DiceSource:
      type: string
      enum: [server, physical]
      description: Whether the server rolls, or real dice may be typed in.
    Name:
      type: string
      minLength: 1
      maxLength: 40
      description: In any script. Names that differ only in case or Unicode form are the same name.
    AthleteIndex: {type: integer, minimum: 0, maximum: 5, description: An index into `athletes`.}
    AthleteIndices: {type: array, items: {$ref: "#/components/schemas/AthleteIndex"}}
    Mark: {type: [integer, "null"], description: Metres; null for a foul or no mark.}
    Chance:
      type: object
      required: [value, fraction]
      properties:
        value: {type: number, minimum: 0, maximum: 1}
        fraction:
          type: [string, "null"]
          pattern: "^[0-9]+/[0-9]+$"
          description: |
            In lowest terms, with as many digits as it takes. It is null only where the value was
            computed in floating point, and the value is then within 1e-9.
    ChanceOrNull:
      oneOf: [{$ref: "#/components/schemas/Chance"}, {type: "null"}]
    Played:
      type: object
      required: [game, variations]
      properties:
        game: {$ref: "#/components/schemas/GameId"}
        variations: {$ref: "#/components/schemas/Variations"}
    Stored:
      type: object
      required: [id, created_at, expires_at]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        created_at: {type: string, format: date-time}
        expires_at:
          type: string
          format: date-time
          description: Each write puts this off. A class's contests expire with the class.
    Health:
      type: object
      required: [status]
      properties:
        status: {const: ok}
    Oembed:
      type: object
      required: [version, type, provider_name, provider_url, title, html, width, height]
      properties:
        version: {const: "1.0"}
        type: {const: rich}
        provider_name: {type: string}
        provider_url: {type: string}
        title: {type: string}
        html: {type: string}
        width: {type: integer}
        height: {type: integer}

    Games:
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: "#/components/schemas/Game"}}
    Game:
      type: object
      required:
        [id, name, implement, formula, dice, choice_field, default_choice, choices, variations,
         fouls, rounds, cut_after, longest, athletes, throw_off]
      properties:
        id: {$ref: "#/components/schemas/GameId"}
        name: {type: string}
        implement: {type: string, enum: [hammer, discus], description: What to draw.}
        formula: {type: string, description: "How the metres add up, in words."}
        dice:
          type: object
          required: [label, release_label, sides]
          properties:
            label: {type: string}
            release_label: {type: string}
            sides: {type: integer}
        choice_field: {type: string, enum: [turns, spin]}
        default_choice: {$ref: "#/components/schemas/Choice"}
        choices:
          type: array
          items:
            type: object
            required: [choice, label, dice, variation, legal]
            properties:
              choice: {$ref: "#/components/schemas/Choice"}
              label: {type: string}
              dice: {type: integer, description: How many are rolled beside the release die.}
              variation: {type: [string, "null"], description: The variation that it needs.}
              legal: {type: boolean, description: With the variations that were asked for.}
        variations:
          type: array
          items:
            type: object
            required: [id, name, description, active]
            properties:
              id: {type: string}
              name: {type: string}
              description: {type: string}
              active: {type: boolean}
        fouls:
          type: array
          items:
            type: object
            required: [id, reason]
            properties:
              id: {type: string}
              reason: {type: string}
        rounds: {type: integer}
        cut_after: {type: [integer, "null"], description: The round after which the field is cut.}
        longest: {type: integer}
        athletes:
          type: object
          required: [min, max]
          properties:
            min: {type: integer}
            max: {type: integer}
        throw_off:
          type: object
          required: [dice, description]
          properties:
            dice:
              type: [integer, "null"]
              description: How many dice are totalled, or null where it is a whole throw.
            description: {type: string}
    Outcomes:
      type: object
      allOf: [{$ref: "#/components/schemas/Played"}]
      required: [choice, dice, outcomes]
      properties:
        choice: {$ref: "#/components/schemas/Choice"}
        dice: {type: integer}
        outcomes:
          type: array
          description: |
            A distance or a foul's id for each roll, counting up with the release die last:
            1 1 1, 1 1 2, and so on to 6 6 6.
          items: {type: [integer, string]}
    RollRequest:
      type: object
      additionalProperties: false
      required: [game]
      properties:
        game: {$ref: "#/components/schemas/GameId"}
        variations: {$ref: "#/components/schemas/Variations"}
        turns: {$ref: "#/components/schemas/Turns", description: Required for the hammer.}
        spin: {$ref: "#/components/schemas/Spin"}
        wind: {type: boolean, description: "A head wind, for the discus with `wind`."}
    ScoreRequest:
      type: object
      additionalProperties: false
      required: [game, dice, release]
      properties:
        game: {$ref: "#/components/schemas/GameId"}
        variations: {$ref: "#/components/schemas/Variations"}
        turns: {$ref: "#/components/schemas/Turns", description: It follows from the dice.}
        spin: {$ref: "#/components/schemas/Spin"}
        wind: {type: boolean, description: "A head wind, for the discus with `wind`."}
        dice: {$ref: "#/components/schemas/Faces"}
        release: {$ref: "#/components/schemas/Face"}
    Throw:
      type: object
      description: |
        A hammer throw has `turns`; a discus throw has `spin` and `wind`. A discus throw-off has
        `total`, and null for everything but `dice` and `working`.
      required: [dice, release, distance, foul, working]
      properties:
        turns: {$ref: "#/components/schemas/Turns"}
        spin: {enum: [normal, safe, null]}
        wind: {type: [boolean, "null"]}
        dice: {$ref: "#/components/schemas/Faces"}
        release: {type: [integer, "null"], minimum: 1, maximum: 6}
        distance: {$ref: "#/components/schemas/Mark"}
        foul: {enum: [wobbles, cage, slip, sector, null]}
        working: {type: string, description: "The sum, or why it was a foul."}
        total: {type: integer}
    DrawRequest:
      type: object
      additionalProperties: false
      required: [names]
      properties:
        names: {type: array, minItems: 1, maxItems: 100, items: {$ref: "#/components/schemas/Name"}}
    Draw:
      type: object
      required: [order]
      properties:
        order: {type: array, items: {$ref: "#/components/schemas/Name"}}

    Odds:
      type: object
      allOf: [{$ref: "#/components/schemas/Played"}]
      required: [choice, charts, throw, best, winning]
      properties:
        choice: {$ref: "#/components/schemas/Choice"}
        charts:
          type: array
          description: The turn or spin chart, then the release chart.
          items: {$ref: "#/components/schemas/Chart"}
        throw:
          type: object
          required: [foul, mean_fair, longest, distribution]
          properties:
            foul: {$ref: "#/components/schemas/Chance"}
            mean_fair: {type: number, description: "The average throw, with fouls left out."}
            longest: {type: integer}
            distribution: {$ref: "#/components/schemas/Distribution"}
        best: {$ref: "#/components/schemas/Longest", description: One athlete's best of three.}
        winning:
          description: The longest throw of the contest.
          type: object
          allOf: [{$ref: "#/components/schemas/Longest"}]
          required: [athletes, shared]
          properties:
            athletes: {type: integer}
            shared:
              $ref: "#/components/schemas/Chance"
              description: That two or more athletes have it, or that nobody has a mark.
    Chart:
      type: object
      required: [id, title, rows]
      properties:
        id: {type: string, enum: [turn, spin, release]}
        title: {type: string}
        rows:
          type: array
          items:
            type: object
            required: [roll, effect, metres, foul, chance]
            properties:
              roll: {type: integer}
              effect: {type: string}
              metres: {type: [integer, "null"]}
              foul: {type: [string, "null"]}
              chance: {$ref: "#/components/schemas/Chance"}
    Longest:
      type: object
      required: [no_mark, mean, distribution]
      properties:
        no_mark: {$ref: "#/components/schemas/Chance"}
        mean: {type: number, description: With no mark counted as 0.}
        distribution: {$ref: "#/components/schemas/Distribution"}
    Distribution:
      type: array
      description: Each possible distance, rising.
      items:
        type: object
        required: [distance, chance, at_least]
        properties:
          distance: {type: integer}
          chance: {$ref: "#/components/schemas/Chance"}
          at_least: {$ref: "#/components/schemas/Chance"}
    Assumption:
      description: What everyone's later choices are taken to be.
      type: object
      required: [strategies, text]
      properties:
        strategies: {type: array, items: {$ref: "#/components/schemas/Strategy"}}
        text: {type: string}
    Matchup:
      type: object
      allOf: [{$ref: "#/components/schemas/Played"}]
      required: [athletes, assumes]
      properties:
        athletes:
          type: array
          items:
            type: object
            required: [strategy, win, longer_best]
            properties:
              strategy: {$ref: "#/components/schemas/Strategy"}
              win: {$ref: "#/components/schemas/Chance"}
              longer_best:
                $ref: "#/components/schemas/ChanceOrNull"
                description: Of a strictly longer best throw. Null unless there are two athletes.
        assumes: {$ref: "#/components/schemas/Assumption"}
    Chances:
      type: object
      required: [version, after, athletes, advice, assumes]
      properties:
        version: {type: integer, description: The contest's.}
        after: {type: integer, description: How many throws had been made.}
        athletes:
          type: array
          items:
            type: object
            required: [win]
            properties:
              win: {$ref: "#/components/schemas/Chance"}
        advice:
          type: array
          description: The thrower's chance after each legal choice, best first. Empty at the finish.
          items:
            type: object
            required: [choice, win]
            properties:
              choice: {$ref: "#/components/schemas/Choice"}
              win: {$ref: "#/components/schemas/Chance"}
        assumes: {$ref: "#/components/schemas/Assumption"}

    ContestRequest:
      type: object
      additionalProperties: false
      required: [game, athletes]
      properties:
        game: {$ref: "#/components/schemas/GameId"}
        athletes:
          type: array
          description: At least one is a person.
          minItems: 2
          maxItems: 6
          items:
            oneOf:
              - $ref: "#/components/schemas/Name"
              - type: object
                additionalProperties: false
                required: [name]
                properties:
                  name: {$ref: "#/components/schemas/Name"}
                  computer: {$ref: "#/components/schemas/Computer"}
        variations: {$ref: "#/components/schemas/Variations"}
        order: {type: string, enum: [random, given], default: random}
        dice: {$ref: "#/components/schemas/DiceSource", default: server}
        seed:
          type: [string, "null"]
          minLength: 1
          maxLength: 200
          description: Fixes the dice, for a demonstration or a test. Everyone is shown it.
    ThrowRequest:
      type: object
      additionalProperties: false
      properties:
        number: {type: integer, minimum: 1, description: "If this is not `next.number`, 409."}
        turns: {$ref: "#/components/schemas/Turns"}
        spin: {$ref: "#/components/schemas/Spin"}
        dice:
          $ref: "#/components/schemas/Faces"
          description: Only in a `physical` contest. Without faces, the server rolls.
        release: {$ref: "#/components/schemas/Face"}
        wind:
          type: boolean
          description: The coin, on a round's first throw in a `physical` contest with `wind`.
    RetireRequest:
      type: object
      additionalProperties: false
      required: [athlete]
      properties:
        athlete: {$ref: "#/components/schemas/AthleteIndex"}
    UndoRequest:
      type: object
      additionalProperties: false
      required: [version]
      properties:
        version: {type: integer, minimum: 1, description: The contest's present version.}
    Contest:
      type: object
      allOf: [{$ref: "#/components/schemas/Stored"}, {$ref: "#/components/schemas/Played"}]
      required:
        [version, dice, order, rounds, status, athletes, throws, standings, next, cut, throw_off,
         winner, can_undo, rematch, fairness]
      properties:
        version: {type: integer, minimum: 1, description: "It rises with every write, an undo too."}
        dice: {$ref: "#/components/schemas/DiceSource"}
        order: {type: string, enum: [random, given]}
        rounds: {type: integer, enum: [3, 6]}
        status: {type: string, enum: [playing, throw-off, finished]}
        athletes:
          type: array
          description: In the first round's order.
          items: {$ref: "#/components/schemas/Athlete"}
        throws: {type: array, items: {$ref: "#/components/schemas/ContestThrow"}}
        standings: {type: array, description: By place., items: {$ref: "#/components/schemas/Standing"}}
        next:
          description: Null once the contest is finished.
          oneOf: [{$ref: "#/components/schemas/Next"}, {type: "null"}]
        cut:
          type: [object, "null"]
          description: Null until the cut is made.
          required: [through]
          properties:
            through:
              $ref: "#/components/schemas/AthleteIndices"
              description: In the order of rounds 4 to 6. A retired athlete can hold a place.
        throw_off:
          type: [object, "null"]
          description: The present or last attempt of a throw-off, if there has been one.
          required: [athletes, attempt]
          properties:
            athletes: {$ref: "#/components/schemas/AthleteIndices"}
            attempt: {type: integer, minimum: 1}
        winner:
          type: [integer, "null"]
          description: An athlete. Null until the finish, and where several share place 1.
        can_undo: {type: boolean}
        rematch: {type: [string, "null"], description: The id of the contest that followed.}
        fairness: {$ref: "#/components/schemas/Fairness"}
    CreatedContest:
      type: object
      allOf: [{$ref: "#/components/schemas/Contest"}]
      required: [tokens]
      properties:
        tokens:
          type: object
          required: [host, athletes]
          properties:
            host: {type: string}
            athletes: {type: array, description: In the order of `athletes`., items: {type: string}}
    Athlete:
      type: object
      required: [name, entry, computer, assigned, retired, retired_after]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        entry: {type: integer, description: "The index as submitted, which a rematch keeps."}
        computer: {$ref: "#/components/schemas/Computer"}
        assigned: {$ref: "#/components/schemas/Assigned"}
        retired: {type: boolean}
        retired_after: {type: [integer, "null"], description: How many throws had been made by then.}
    ContestThrow:
      type: object
      allOf: [{$ref: "#/components/schemas/Throw"}]
      required: [number, athlete, round, source]
      properties:
        number: {type: integer, minimum: 1}
        athlete: {$ref: "#/components/schemas/AthleteIndex"}
        round: {type: [integer, "null"], description: Null in a throw-off.}
        source: {$ref: "#/components/schemas/DiceSource"}
    Standing:
      type: object
      required: [athlete, name, place, best, second_best, marks]
      properties:
        athlete: {$ref: "#/components/schemas/AthleteIndex"}
        name: {$ref: "#/components/schemas/Name"}
        place: {type: integer, minimum: 1}
        best: {$ref: "#/components/schemas/Mark"}
        second_best: {$ref: "#/components/schemas/Mark"}
        marks:
          type: array
          description: One for each round thrown in. Throw-offs are left out.
          items: {$ref: "#/components/schemas/Mark"}
    Next:
      type: object
      required: [number, athlete, round, choices, mark_to_beat, wind]
      properties:
        number: {type: integer, minimum: 1}
        athlete: {$ref: "#/components/schemas/AthleteIndex"}
        round: {type: [integer, "null"], description: Null in a throw-off.}
        choices: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Choice"}}
        mark_to_beat:
          type: [integer, "null"]
          description: The others' longest mark; in a throw-off, the top result of this attempt.
        wind:
          type: [boolean, "null"]
          description: |
            The round's coin. Null without `wind`, in a throw-off, and in a `physical` contest until
            the round's first throw.
    Fairness:
      type: object
      required: [commitment, seed, seeded, checkable, note]
      properties:
        commitment: {type: string, pattern: "^[0-9a-f]{64}$", description: The seed's SHA-256.}
        seed:
          type: [string, "null"]
          description: A drawn seed is shown at the finish, and never in a `physical` contest.
        seeded: {type: boolean, description: Whether the creator chose the seed.}
        checkable: {type: boolean, description: False with real dice.}
        note: {type: string, description: "What the contest proves, in words."}

    SheetRequest:
      type: object
      additionalProperties: false
      required: [athletes]
      properties:
        athletes:
          type: array
          minItems: 1
          maxItems: 2000
          items:
            type: object
            additionalProperties: false
            required: [name, marks]
            properties:
              name: {$ref: "#/components/schemas/Name"}
              marks:
                type: array
                description: Metres, null for a foul, or text as on a sheet, such as `X` or `-`.
                maxItems: 50
                items: {type: [number, string, "null"]}
        game: {$ref: "#/components/schemas/GameId"}
        variations: {$ref: "#/components/schemas/Variations"}
    RankedSheet:
      type: object
      required: [standings, warnings]
      properties:
        standings:
          type: array
          items:
            type: object
            required: [name, place, best, second_best, marks]
            properties:
              name: {$ref: "#/components/schemas/Name"}
              place: {type: integer, minimum: 1}
              best: {type: [number, "null"]}
              second_best: {type: [number, "null"]}
              marks: {type: array, items: {type: [number, "null"]}}
        warnings:
          type: array
          description: What was read in one way, and may have been meant in another.
          items:
            type: object
            required: [code, message, row, column]
            properties:
              code:
                type: string
                description: |
                  One of `impossible_mark`, `extra_throws`, `column_left_out`, `column_guessed`,
                  `row_left_out`, `decimal_comma`, `encoding_guessed`, `zero_mark`, `best_differs`,
                  `repeated_name`, `throw_off_undecided` and `other_worksheets`; and after 200 of
                  them, `more_warnings`.
              message: {type: string}
              row: {type: [integer, "null"], description: From 1.}
              column: {type: [integer, "null"], description: From 1.}

    ClassSettings:
      type: object
      properties:
        dice: {$ref: "#/components/schemas/DiceSource"}
        group_size: {type: integer, minimum: 2, maximum: 6, description: 4 at first.}
        series: {type: integer, minimum: 1, maximum: 20, description: "Contests for each group; 5 at first."}
        assign:
          type: array
          description: Choices to share out evenly among the pupils. None leaves them free.
          maxItems: 6
          items: {$ref: "#/components/schemas/ChoiceValue"}
        joining: {type: boolean}
    ClassRequest:
      type: object
      allOf: [{$ref: "#/components/schemas/ClassSettings"}]
      unevaluatedProperties: false
      required: [game]
      properties:
        game: {$ref: "#/components/schemas/GameId"}
        variations: {$ref: "#/components/schemas/Variations"}
    ClassChanges:
      type: object
      allOf: [{$ref: "#/components/schemas/ClassSettings"}]
      unevaluatedProperties: false
    Class:
      type: object
      allOf:
        - $ref: "#/components/schemas/Stored"
        - $ref: "#/components/schemas/Played"
        - $ref: "#/components/schemas/ClassSettings"
      required: [dice, group_size, series, assign, joining, code, started, pupils, groups]
      properties:
        code: {type: string, description: What pupils type to join.}
        started: {type: boolean}
        pupils: {type: array, items: {$ref: "#/components/schemas/Pupil"}}
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}}
    CreatedClass:
      type: object
      allOf: [{$ref: "#/components/schemas/Class"}]
      required: [token]
      properties:
        token: {type: string}
    Pupil:
      type: object
      required: [id, name, group, assigned, has_device]
      properties:
        id: {type: integer}
        name: {$ref: "#/components/schemas/Name"}
        group: {type: [integer, "null"]}
        assigned: {$ref: "#/components/schemas/Assigned"}
        has_device: {type: boolean}
    Group:
      type: object
      required: [number, contests, playing, next]
      properties:
        number: {type: integer, minimum: 1}
        contests: {type: array, items: {$ref: "#/components/schemas/Id"}}
        playing: {type: boolean, description: Whether the last of its contests is still going on.}
        next: {type: [integer, "null"], description: The number of the contest that it may start now.}
    JoinRequest:
      type: object
      additionalProperties: false
      required: [names]
      properties:
        names: {type: array, minItems: 1, maxItems: 6, items: {$ref: "#/components/schemas/Name"}}
    PupilsRequest:
      type: object
      additionalProperties: false
      required: [names]
      properties:
        names: {type: array, minItems: 1, maxItems: 100, items: {$ref: "#/components/schemas/Name"}}
    Admitted:
      type: object
      required: [pupils]
      properties:
        pupils:
          type: array
          items:
            type: object
            required: [id, name]
            properties:
              id: {type: integer}
              name: {$ref: "#/components/schemas/Name"}
    Joined:
      type: object
      allOf: [{$ref: "#/components/schemas/Admitted"}]
      required: [class, token]
      properties:
        class: {$ref: "#/components/schemas/Id"}
        token: {type: string}
    PupilChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        assigned: {$ref: "#/components/schemas/Assigned"}
        group: {type: integer, minimum: 1, maximum: 100}
    Seat:
      type: object
      allOf: [{$ref: "#/components/schemas/Played"}]
      required: [dice, series, started, you, pupils, group, acts_for]
      properties:
        dice: {$ref: "#/components/schemas/DiceSource"}
        series: {type: integer}
        started: {type: boolean}
        you: {type: array, description: The ids of this device's pupils., items: {type: integer}}
        pupils:
          type: array
          description: The group's pupils, or this device's until there are groups.
          items: {$ref: "#/components/schemas/Pupil"}
        group:
          oneOf: [{$ref: "#/components/schemas/Group"}, {type: "null"}]
        acts_for:
          description: |
            In the group's latest contest: one athlete's `entry`, the whole `group`, or null if the
            device only watches.
          oneOf: [{type: integer}, {enum: [group, null]}]
    NextContestRequest:
      type: object
      additionalProperties: false
      required: [group, number]
      properties:
        group: {type: integer, minimum: 1}
        number: {type: integer, minimum: 1, description: The group's `next`.}
    NextContest:
      type: object
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
    Board:
      description: Its chances are exact for the mix of choices and winds that was thrown.
      type: object
      allOf: [{$ref: "#/components/schemas/Played"}]
      required: [throws, fouls, distances, commonest, likeliest, choices]
      properties:
        throws: {type: integer}
        fouls: {$ref: "#/components/schemas/Fouls"}
        distances:
          type: array
          items:
            type: object
            required: [distance, count, chance]
            properties:
              distance: {type: integer}
              count: {type: integer}
              chance: {$ref: "#/components/schemas/Chance"}
        commonest: {type: array, description: The distances thrown most., items: {type: integer}}
        likeliest: {type: array, description: Those with the highest chance., items: {type: integer}}
        choices:
          type: array
          items:
            type: object
            required: [choice, label, throws, fouls, best]
            properties:
              choice: {$ref: "#/components/schemas/Choice"}
              label: {type: string}
              throws: {type: integer}
              fouls: {$ref: "#/components/schemas/Fouls"}
              best:
                description: Each best of three that was thrown with this choice alone.
                type: object
                required: [marks, mean, exact_mean]
                properties:
                  marks: {type: array, items: {$ref: "#/components/schemas/Mark"}}
                  mean: {type: [number, "null"], description: With no mark counted as 0.}
                  exact_mean: {type: [number, "null"]}
    Fouls:
      type: object
      required: [count, chance]
      properties:
        count: {type: integer}
        chance: {$ref: "#/components/schemas/ChanceOrNull"}

  # Everything below is written by `make examples`.
  examples:
    Games:
      value:
        games:
        - id: hammer
          name: Hammer throw
          implement: hammer
          formula: 30 + 2 × each turn die + the release die; a turn die of 1 adds nothing
          dice: {label: Turn die, release_label: Release die, sides: 6}
          choice_field: turns
          default_choice: {turns: 4}
          choices:
          - choice: {turns: 2}
            label: Two turns
            dice: 2
            variation: two-turns
            legal: false
          - choice: {turns: 3}
            label: Three turns
            dice: 3
            variation: null
            legal: true
          - choice: {turns: 4}
            label: Four turns
            dice: 4
            variation: null
            legal: true
          variations:
          - {id: two-turns, name: Two turns, description: Adds a short throw that only the cage can spoil., active: false}
          - {id: weight-throw, name: Weight throw, description: 'Start from 40 m, and add just 1 m a pip.', active: false}
          - {id: hard-cage, name: Hard cage, description: The cage also stops a release of 2., active: false}
          - {id: six-rounds, name: Six rounds, description: 'After round 3, the top three go on for three more throws.', active: false}
          fouls:
          - {id: wobbles, reason: two or more wobbles}
          - {id: cage, reason: the hammer hit the cage}
          rounds: 3
          cut_after: null
          longest: 84
          athletes: {min: 2, max: 6}
          throw_off: {dice: null, description: One more whole throw each. The longest wins.}
        - id: discus
          name: Discus
          implement: discus
          formula: 30 + 2 × the spin total + 2 × the release die
          dice: {label: Spin die, release_label: Release die, sides: 6}
          choice_field: spin
          default_choice: {spin: normal}
          choices:
          - choice: {spin: normal}
            label: Normal spin
            dice: 2
            variation: null
            legal: true
          - choice: {spin: safe}
            label: Safe spin
            dice: 2
            variation: safe-spin
            legal: false
          variations:
          - {id: safe-spin, name: Safe spin, description: 'Adds a spin that cannot slip, for half the metres.', active: false}
          - {id: wind, name: Wind, description: A coin is tossed each round. Heads is worth 2 m to everyone., active: false}
          - {id: as-hammer, name: As hammer, description: 'The discus rules, with a hammer and a cage.', active: false}
          - {id: six-rounds, name: Six rounds, description: 'After round 3, the top three go on for three more throws.', active: false}
          fouls:
          - {id: slip, reason: a slip in the circle}
          - {id: sector, reason: the disc missed the sector}
          rounds: 3
          cut_after: null
          longest: 66
          athletes: {min: 2, max: 6}
          throw_off: {dice: 2, description: Roll 2 dice alone. The highest total wins.}
    Game:
      value:
        id: discus
        name: Discus
        implement: discus
        formula: 30 + 2 × the spin total + 2 × the release die; a safe spin counts once
        dice: {label: Spin die, release_label: Release die, sides: 6}
        choice_field: spin
        default_choice: {spin: normal}
        choices:
        - choice: {spin: normal}
          label: Normal spin
          dice: 2
          variation: null
          legal: true
        - choice: {spin: safe}
          label: Safe spin
          dice: 2
          variation: safe-spin
          legal: true
        variations:
        - {id: safe-spin, name: Safe spin, description: 'Adds a spin that cannot slip, for half the metres.', active: true}
        - {id: wind, name: Wind, description: A coin is tossed each round. Heads is worth 2 m to everyone., active: false}
        - {id: as-hammer, name: As hammer, description: 'The discus rules, with a hammer and a cage.', active: false}
        - {id: six-rounds, name: Six rounds, description: 'After round 3, the top three go on for three more throws.', active: false}
        fouls:
        - {id: slip, reason: a slip in the circle}
        - {id: sector, reason: the disc missed the sector}
        rounds: 3
        cut_after: null
        longest: 66
        athletes: {min: 2, max: 6}
        throw_off: {dice: 2, description: Roll 2 dice alone. The highest total wins.}
    Outcomes:
      value:
        game: discus
        variations: []
        choice: {spin: normal}
        dice: 2
        outcomes: [slip, slip, slip]
    Odds:
      value:
        game: hammer
        variations: []
        choice: {turns: 4}
        charts:
        - id: turn
          title: Turn chart
          rows:
          - roll: 1
            effect: 'Wobble: adds nothing'
            metres: 0
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 2
            effect: Adds 4 m
            metres: 4
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 3
            effect: Adds 6 m
            metres: 6
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 4
            effect: Adds 8 m
            metres: 8
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 5
            effect: Adds 10 m
            metres: 10
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 6
            effect: Adds 12 m
            metres: 12
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
        - id: release
          title: Release chart
          rows:
          - roll: 1
            effect: 'Foul: the hammer hit the cage'
            metres: null
            foul: cage
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 2
            effect: Adds 2 m
            metres: 2
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 3
            effect: Adds 3 m
            metres: 3
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 4
            effect: Adds 4 m
            metres: 4
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 5
            effect: Adds 5 m
            metres: 5
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
          - roll: 6
            effect: Adds 6 m
            metres: 6
            foul: null
            chance: {value: 0.16666666666666666, fraction: 1/6}
        throw:
          foul: {value: 0.27662037037037035, fraction: 239/864}
          mean_fair: 62.44444444444444
          longest: 84
          distribution:
          - distance: 44
            chance: {value: 0.00051440329218107, fraction: 1/1944}
            at_least: {value: 0.7233796296296297, fraction: 625/864}
          - distance: 45
            chance: {value: 0.00051440329218107, fraction: 1/1944}
            at_least: {value: 0.7228652263374485, fraction: 5621/7776}
          - distance: 46
            chance: {value: 0.00205761316872428, fraction: 1/486}
            at_least: {value: 0.7223508230452675, fraction: 5617/7776}
        best:
          no_mark: {value: 0.021166666902335613, fraction: 13651919/644972544}
          mean: 65.01110886899272
          distribution:
          - distance: 44
            chance: {value: 0.00011830433940837358, fraction: 13906231/117546246144}
            at_least: {value: 0.9788333330976644, fraction: 631320625/644972544}
          - distance: 45
            chance: {value: 0.0001187443364452559, fraction: 13957951/117546246144}
            at_least: {value: 0.978715028758256, fraction: 460177110701/470184984576}
          - distance: 46
            chance: {value: 0.0004793936501465756, fraction: 14087731/29386561536}
            at_least: {value: 0.9785962844218108, fraction: 460121278897/470184984576}
        winning:
          athletes: 6
          shared: {value: 0.10756788685759429, fraction: 193706378297112933024337049227137913259061825096562877408656988997271/1800782593726645086383198950649858141454002621435149880441896326660096}
          no_mark: {value: 8.993212437819885e-11, fraction: 6473843807008792251730546892034378334824481/71985887709977942542923281963158971906162046959353856}
          mean: 73.8283435314963
          distribution:
          - distance: 44
            chance: {value: 3.0583378385565484e-12, fraction: 4130551159056152063166903129061319565215388901067714185553/1350586945294983814787399212987393606090501966076362410331422244995072}
            at_least: {value: 0.9999999999100678, fraction: 71985887703504098735914489711428425014127668624529375/71985887709977942542923281963158971906162046959353856}
          - distance: 45
            chance: {value: 3.156380522471058e-12, fraction: 157887641778991515174506472217837932147181856290272235631/50021738714629030177311081962496059484833406150976385567830453518336}
            at_least: {value: 0.9999999999070095, fraction: 10804695561355136883844023452406584131545657592688295639459086700194951/10804695562359870518299193703899148848724015728610899282651377959960576}
          - distance: 46
            chance: {value: 1.3666261545953029e-11, fraction: 4614368608737751189331313398358550507359943941636426569647/337646736323745953696849803246848401522625491519090602582855561248768}
            at_least: {value: 0.9999999999038531, fraction: 10804695561321033153219761285128890733546604599344504358500387897298655/10804695562359870518299193703899148848724015728610899282651377959960576}
    Matchup:
      value:
        game: hammer
        variations: []
        athletes:
        - strategy: 4
          win: {value: 0.810037276402358, fraction: 2557916156479603120524061123/3157775859205084953062670336}
          longer_best: {value: 0.7916503574971815, fraction: 202561629143775203443/255872592269367312384}
        - strategy: 3
          win: {value: 0.18996272359764194, fraction: 599859702725481832538609213/3157775859205084953062670336}
          longer_best: {value: 0.17567743576839825, fraction: 179804163573181327307/1023490369077469249536}
        assumes:
          strategies: [4, 3]
          text: This assumes that athlete 1 always chooses four turns, and that athlete 2 always chooses three turns.
    RollRequest:
      value: {game: hammer, turns: 4}
    Roll:
      value:
        turns: 4
        dice: [3, 4, 4, 3]
        release: 5
        distance: 63
        foul: null
        working: 30 + 6 + 8 + 8 + 6 + 5 = 63 m
    ScoreRequest:
      value:
        game: hammer
        dice: [4, 5, 1]
        release: 3
    Score:
      value:
        turns: 3
        dice: [4, 5, 1]
        release: 3
        distance: 51
        foul: null
        working: 30 + 8 + 10 + 0 + 3 = 51 m
    DrawRequest:
      value:
        names: [Ann, Bob, Zoë]
    Draw:
      value:
        order: [Bob, Ann, Zoë]
    SheetRequest:
      value:
        game: hammer
        athletes:
        - name: Zoë
          marks: [51, null, 64]
        - name: Bob
          marks: [64, 58, 85]
    RankedSheet:
      value:
        standings:
        - name: Bob
          place: 1
          best: 85
          second_best: 64
          marks: [64, 58, 85]
        - name: Zoë
          place: 2
          best: 64
          second_best: 51
          marks: [51, null, 64]
        warnings:
        - {code: impossible_mark, message: 'athletes.1.marks.2: Bob’s 85 m cannot be thrown in hammer. It was ranked as written.',
          row: null, column: null}
    ContestRequest:
      value:
        game: hammer
        athletes: [Ann, Bob]
        seed: example
    CreatedContest:
      value:
        id: okrjwb5kvy6wcjvkmhdpmbsl
        version: 1
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: server
        order: random
        rounds: 3
        status: playing
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws: []
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 1
          name: Ann
          place: 1
          best: null
          second_best: null
          marks: []
        next:
          number: 1
          athlete: 0
          round: 1
          choices:
          - {turns: 3}
          - {turns: 4}
          mark_to_beat: null
          wind: null
        cut: null
        throw_off: null
        winner: null
        can_undo: false
        rematch: null
        fairness: {commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c, seed: example, seeded: true,
          checkable: true, note: 'The creator chose the seed, so anyone could work out the dice in advance.'}
        tokens:
          host: fbcyohz545wcccctess2rqxigxsxok6n
          athletes: [5huuolylkiwschzix2wuvroo4n672u5b, pw4774accfx4idbpmscyenixhaobxnhx]
    TokenProblem:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: token_required
        detail: 'Send the header Authorization: Bearer <token>.'
        errors: {}
    ForbiddenProblem:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_allowed
        detail: This token acts for another athlete. Wait for their turn, or use the host's token.
        errors: {}
    InvalidProblem:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_input
        detail: 'turns: Choose 3 or 4.'
        errors:
          turns: [Choose 3 or 4.]
    ThrowRequest:
      value: {turns: 4, number: 1}
    Thrown:
      value:
        id: okrjwb5kvy6wcjvkmhdpmbsl
        version: 2
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: server
        order: random
        rounds: 3
        status: playing
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws:
        - turns: 4
          dice: [6, 5, 2, 5]
          release: 4
          distance: 70
          foul: null
          working: 30 + 12 + 10 + 4 + 10 + 4 = 70 m
          number: 1
          athlete: 0
          round: 1
          source: server
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: 70
          second_best: null
          marks: [70]
        - athlete: 1
          name: Ann
          place: 2
          best: null
          second_best: null
          marks: []
        next:
          number: 2
          athlete: 1
          round: 1
          choices:
          - {turns: 3}
          - {turns: 4}
          mark_to_beat: 70
          wind: null
        cut: null
        throw_off: null
        winner: null
        can_undo: false
        rematch: null
        fairness: {commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c, seed: example, seeded: true,
          checkable: true, note: 'The creator chose the seed, so anyone could work out the dice in advance.'}
    ConflictProblem:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: wrong_number
        detail: The next throw is number 2. Read the contest again before you throw.
        errors:
          number: [The next throw is number 2. Read the contest again before you throw.]
    Chances:
      value:
        version: 2
        after: 1
        athletes:
        - win: {value: 0.9938797675633652, fraction: 605410790309404982665355/609138861729375955451904}
        - win: {value: 0.006120232436634875, fraction: 3728071419970972786549/609138861729375955451904}
        advice:
        - choice: {turns: 4}
          win: {value: 0.09215244453504622, fraction: 673603622035890041674087/7309666340752511465422848}
        - choice: {turns: 3}
          win: {value: 0.006120232436634875, fraction: 3728071419970972786549/609138861729375955451904}
        assumes:
          strategies: [4, 3]
          text: This assumes that Bob always chooses four turns, and that Ann always chooses three turns.
    FinishedContest:
      value:
        id: okrjwb5kvy6wcjvkmhdpmbsl
        version: 7
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: server
        order: random
        rounds: 3
        status: finished
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws:
        - turns: 4
          dice: [6, 5, 2, 5]
          release: 4
          distance: 70
          foul: null
          working: 30 + 12 + 10 + 4 + 10 + 4 = 70 m
          number: 1
          athlete: 0
          round: 1
          source: server
        - turns: 3
          dice: [6, 4, 3]
          release: 5
          distance: 61
          foul: null
          working: 30 + 12 + 8 + 6 + 5 = 61 m
          number: 2
          athlete: 1
          round: 1
          source: server
        - turns: 3
          dice: [2, 1, 4]
          release: 2
          distance: 44
          foul: null
          working: 30 + 4 + 0 + 8 + 2 = 44 m
          number: 3
          athlete: 0
          round: 2
          source: server
        - turns: 3
          dice: [3, 1, 3]
          release: 1
          distance: null
          foul: cage
          working: 'Foul: the hammer hit the cage'
          number: 4
          athlete: 1
          round: 2
          source: server
        - turns: 3
          dice: [6, 2, 1]
          release: 4
          distance: 50
          foul: null
          working: 30 + 12 + 4 + 0 + 4 = 50 m
          number: 5
          athlete: 0
          round: 3
          source: server
        - turns: 3
          dice: [5, 5, 4]
          release: 4
          distance: 62
          foul: null
          working: 30 + 10 + 10 + 8 + 4 = 62 m
          number: 6
          athlete: 1
          round: 3
          source: server
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: 70
          second_best: 50
          marks: [70, 44, 50]
        - athlete: 1
          name: Ann
          place: 2
          best: 62
          second_best: 61
          marks: [61, null, 62]
        next: null
        cut: null
        throw_off: null
        winner: 0
        can_undo: false
        rematch: null
        fairness: {commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c, seed: example, seeded: true,
          checkable: true, note: 'The creator chose the seed, so anyone could work out the dice in advance.'}
    SheetCsv: {value: "Place,Name,Throw 1,Throw 2,Throw 3,Best,Second best,Note\r\n1,Bob,70,44,50,70,50,\r\n2,Ann,61,X,62,62,61,\r\
        \n"}
    Rematch:
      value:
        id: iae4b3jadipnf4bmlf2lai3u
        version: 1
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: server
        order: random
        rounds: 3
        status: playing
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws: []
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 1
          name: Ann
          place: 1
          best: null
          second_best: null
          marks: []
        next:
          number: 1
          athlete: 0
          round: 1
          choices:
          - {turns: 3}
          - {turns: 4}
          mark_to_beat: null
          wind: null
        cut: null
        throw_off: null
        winner: null
        can_undo: false
        rematch: null
        fairness: {commitment: d98cbebb123601b0a9224583b908680952193f7c88988471195dc3f1b45301c9, seed: null, seeded: false,
          checkable: true, note: The dice were fixed before the first throw. The seed is shown at the finish.}
    NotFoundProblem:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: contest_not_found
        detail: There is no contest with this id. It may have expired or been deleted. Start a new one.
        errors: {}
    UndoRequest:
      value: {version: 2}
    Undone:
      value:
        id: sxkfqtpemaisaptgwygw37rp
        version: 3
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: discus
        variations: [safe-spin, wind, six-rounds]
        dice: physical
        order: random
        rounds: 6
        status: playing
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Robo, entry: 2, computer: safe, assigned: null, retired: false, retired_after: null}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws: []
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 1
          name: Robo
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 2
          name: Ann
          place: 1
          best: null
          second_best: null
          marks: []
        next:
          number: 1
          athlete: 0
          round: 1
          choices:
          - {spin: normal}
          - {spin: safe}
          mark_to_beat: null
          wind: null
        cut: null
        throw_off: null
        winner: null
        can_undo: false
        rematch: null
        fairness: {commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c, seed: example, seeded: true,
          checkable: false, note: 'Real dice are typed in, so this contest proves nothing about fairness.'}
    RetireRequest:
      value: {athlete: 1}
    Retired:
      value:
        id: sxkfqtpemaisaptgwygw37rp
        version: 4
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: discus
        variations: [safe-spin, wind, six-rounds]
        dice: physical
        order: random
        rounds: 6
        status: playing
        athletes:
        - {name: Bob, entry: 1, computer: null, assigned: null, retired: false, retired_after: null}
        - {name: Robo, entry: 2, computer: safe, assigned: null, retired: true, retired_after: 0}
        - {name: Ann, entry: 0, computer: null, assigned: null, retired: false, retired_after: null}
        throws: []
        standings:
        - athlete: 0
          name: Bob
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 1
          name: Robo
          place: 1
          best: null
          second_best: null
          marks: []
        - athlete: 2
          name: Ann
          place: 1
          best: null
          second_best: null
          marks: []
        next:
          number: 1
          athlete: 0
          round: 1
          choices:
          - {spin: normal}
          - {spin: safe}
          mark_to_beat: null
          wind: null
        cut: null
        throw_off: null
        winner: null
        can_undo: false
        rematch: null
        fairness: {commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c, seed: example, seeded: true,
          checkable: false, note: 'Real dice are typed in, so this contest proves nothing about fairness.'}
    ClassRequest:
      value:
        game: hammer
        dice: physical
        series: 5
        assign: [3, 4]
    CreatedClass:
      value:
        id: lt7uk55qdfu4rbkfewi7g6nd
        code: RFXRMJ
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: physical
        series: 5
        started: false
        group_size: 4
        assign: [3, 4]
        joining: true
        pupils: []
        groups: []
        token: vcsymbvwuz632zuu45kxrj47mepivg4l
    JoinRequest:
      value:
        names: [Ann]
    Joined:
      value:
        class: lt7uk55qdfu4rbkfewi7g6nd
        pupils:
        - {id: 1, name: Ann}
        token: l4eklwzy43mc44z6eg2qzzvdyhtci3wi
    PupilsRequest:
      value:
        names: [Bob, Cleo]
    Admitted:
      value:
        pupils:
        - {id: 2, name: Bob}
        - {id: 3, name: Cleo}
    PupilChanges:
      value: {name: Bob K}
    ClassChanges:
      value: {joining: false}
    Seat:
      value:
        game: hammer
        variations: []
        dice: physical
        series: 5
        started: true
        you: [1]
        pupils:
        - {id: 1, name: Ann, group: 1, assigned: 3, has_device: true}
        - {id: 2, name: Bob K, group: 1, assigned: 4, has_device: false}
        group:
          number: 1
          contests: [duv6ksv5j22nqnu22wwnkf55]
          playing: true
          next: null
        acts_for: group
    NextContestRequest:
      value: {group: 1, number: 2}
    NextContest:
      value: {id: 5m5uxbrxmop4anihojsfsfcs}
    Class:
      value:
        id: lt7uk55qdfu4rbkfewi7g6nd
        code: RFXRMJ
        created_at: '2026-12-25T10:36:44Z'
        expires_at: '2027-01-24T10:36:44Z'
        game: hammer
        variations: []
        dice: physical
        series: 5
        started: true
        group_size: 4
        assign: [3, 4]
        joining: false
        pupils:
        - {id: 1, name: Ann, group: 1, assigned: 3, has_device: true}
        - {id: 2, name: Bob K, group: 1, assigned: 4, has_device: false}
        groups:
        - number: 1
          contests: [duv6ksv5j22nqnu22wwnkf55, 5m5uxbrxmop4anihojsfsfcs]
          playing: true
          next: null
    Board:
      value:
        game: hammer
        variations: []
        throws: 6
        fouls:
          count: 0
          chance: {value: 0.2525077160493827, fraction: 1309/5184}
        distances:
        - distance: 40
          count: 0
          chance: {value: 0.0011574074074074073, fraction: 1/864}
        - distance: 41
          count: 0
          chance: {value: 0.0011574074074074073, fraction: 1/864}
        - distance: 42
          count: 0
          chance: {value: 0.003472222222222222, fraction: 1/288}
        commonest: [64, 74]
        likeliest: [58]
        choices:
        - choice: {turns: 3}
          label: Three turns
          throws: 3
          fouls:
            count: 0
            chance: {value: 0.22839506172839505, fraction: 37/162}
          best:
            marks: [64]
            mean: 64.0
            exact_mean: 58.21005228517253
        - choice: {turns: 4}
          label: Four turns
          throws: 3
          fouls:
            count: 0
            chance: {value: 0.27662037037037035, fraction: 239/864}
          best:
            marks: [74]
            mean: 74.0
            exact_mean: 65.01110886899272
    BoardCsv: {value: "Distance (m),Thrown,Expected,Exact chance\r\nFoul,0,1.515,0.252507716\r\n40,0,0.007,0.001157407\r\n41,0,0.007,0.001157407\r\
        \n"}
    ThrowsCsv: {value: "Series,Group,Contest,Round,Pupil,Choice,Die 1,Die 2,Die 3,Die 4,Release,Distance (m),Foul\r\n1,1,1,1,Bob\
        \ K,Four turns,5,5,5,5,4,74,\r\n1,1,1,1,Ann,Three turns,5,5,5,,4,64,\r\n1,1,1,2,Bob K,Four turns,5,5,5,5,4,74,\r\n"}
    Oembed:
      value: {version: '1.0', type: rich, provider_name: Dicefield, provider_url: 'http://127.0.0.1:17613/', title: Hammer throw
          odds, html: '<iframe src="http://127.0.0.1:17613/embed?widget=odds&amp;game=hammer&amp;table=best" title="Hammer throw
          odds" width="640" height="1040" loading="lazy" style="max-width: 100%; border: 0" frameborder="0"></iframe>', width: 640,
        height: 1040}
    Health:
      value: {status: ok}
    MalformedProblem:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_json
        detail: Send a JSON object in UTF-8. In this body, expecting property name enclosed in double quotes at line 1, column
          2.
        errors: {}
    TooLargeProblem:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: body_too_large
        detail: Send a body of 16,384 bytes or fewer.
        errors: {}
    UnsupportedProblem:
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_media_type
        detail: 'Send Content-Type: application/json.'
        errors: {}
