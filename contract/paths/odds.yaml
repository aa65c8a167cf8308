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
      - each choice field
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
