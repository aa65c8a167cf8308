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
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}
  delete:
    tags: [Classes]
    operationId: deleteClass
    summary: Delete a class, with its contests and its code
    description: |
      For the teacher. The class and its contests are shut together. If the answer is lost, send
      this again or read the class: either deletes whatever is left.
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

/join/{code}:
  post:
    tags: [Classes]
    operationId: joinClass
    summary: Join a class from one device
    description: |
      Pupils who join together share the device, and so a group. The name of a pupil who has no
      device claims that pupil's place, whichever form of apostrophe, hyphen, or Persian or Arabic
      yeh and kaf it is typed with. The `Idempotency-Key` must be random and kept secret.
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
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}
  delete:
    tags: [Classes]
    operationId: removePupil
    summary: Remove a pupil
    description: |
      For the teacher. The pupil retires, and their throws stand without their name. If `assign`
      was shared out evenly and no longer would be, one other pupil takes over their choice.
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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
      Nothing in the contest before it can be undone from then on.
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
      "401": {$ref: "#/components/responses/Unauthenticated"}
      "403": {$ref: "#/components/responses/Forbidden"}
      "404": {$ref: "#/components/responses/NotFound"}
      "409": {$ref: "#/components/responses/Conflict"}
      "422": {$ref: "#/components/responses/Invalid"}
      "429": {$ref: "#/components/responses/RateLimited"}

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
