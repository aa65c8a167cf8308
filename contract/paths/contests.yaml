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
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

/contests/{id}:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  get:
    tags: [Contests]
    operationId: getContest
    summary: Read a contest
    parameters:
      - name: include
        in: query
        description: |
          `bars` fills in the win bars. Any that take over 250 ms are left null: ask again.
        explode: false
        schema: {type: array, items: {$ref: "#/components/schemas/ContestExtra"}}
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

/contests/{id}/throws:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  post:
    tags: [Contests]
    operationId: throw
    summary: Make the next throw
    description: |
      For the host, an invitation, or the athlete whose turn it is. Send one of `next.choices` as
      it is, with `next.number` so that a double tap throws once. Computer throws that are then
      due are stored in the same write.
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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}

/contests/{id}/retire:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  post:
    tags: [Contests]
    operationId: retire
    summary: Retire an athlete
    description: For the host, an invitation or that athlete. Their marks stand, and they throw no more.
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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      `entry`, and `series` carries on. The old contest's `rematch` tells its watchers
      where to go.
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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

/contests/{id}/invitation:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  post:
    tags: [Contests]
    operationId: invite
    summary: Get one token to invite everyone with
    description: |
      For the host. Whoever holds the token says which athlete they are: it throws and retires for
      any, but cannot undo, rematch, invite or delete. Asking again gives the same token, and the
      contest's `version` does not change.
    security: [{token: []}]
    requestBody:
      content:
        application/json:
          schema: {type: object, additionalProperties: false}
    responses:
      "200":
        description: The invitation.
        headers:
          X-Request-Id: {$ref: "#/components/headers/RequestId"}
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Invitation"}
            examples: {real: {$ref: "#/components/examples/Invitation"}}
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

/contests/{id}/seat:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  get:
    tags: [Contests]
    operationId: getContestSeat
    summary: Ask what a token may do in a contest
    security: [{token: []}]
    responses:
      "200":
        description: The token's role.
        headers:
          X-Request-Id: {$ref: "#/components/headers/RequestId"}
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ContestSeat"}
            examples: {real: {$ref: "#/components/examples/ContestSeat"}}
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

/contests/{id}/result:
  parameters:
    - $ref: "#/components/parameters/ContestId"
  get:
    tags: [Contests]
    operationId: getResultPage
    summary: Show a finished contest's result
    description: |
      A page to send, with a link preview and no token. Search engines are asked not to list it.
      A class's contests have none. Any query is ignored.
    responses:
      "200":
        description: The page.
        headers:
          ETag: {$ref: "#/components/headers/ETag"}
          Cache-Control: {$ref: "#/components/headers/CacheControl"}
          X-Request-Id: {$ref: "#/components/headers/RequestId"}
        content:
          text/html:
            schema: {type: string}
      "304": {$ref: "#/components/responses/NotModified"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      is deleted or the service stops: connect again to carry on. A server that cannot hold
      streams open answers 503: poll instead, until the contest is `final`.
    parameters:
      - name: include
        in: query
        description: |
          `bars` fills in the win bars. If they take over 250 ms, the message goes without them,
          and its version is sent again with them. `heartbeat` sends an event of that name, with
          the data `{}`, every 15 s, so that a browser can tell a quiet stream from a dead one.
        explode: false
        schema: {type: array, items: {$ref: "#/components/schemas/StreamExtra"}}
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
            example: |+
              id: 1
              data: {"id":"…","version":1,"status":"playing",…}

            # OpenAPI 3.2's itemSchema, which the generators do not read yet.
            x-itemSchema:
              type: object
              required: [id, data]
              properties:
                id: {type: string, pattern: "^[0-9]+$", description: The contest's version.}
                data:
                  type: string
                  contentMediaType: application/json
                  contentSchema: {$ref: "#/components/schemas/Contest"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}
