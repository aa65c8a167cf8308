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
  TooSlow:
    description: The body arrived too slowly.
    headers:
      X-Request-Id: {$ref: "#/components/headers/RequestId"}
    content:
      application/problem+json:
        schema: {$ref: "#/components/schemas/Problem"}
  UriTooLong:
    description: The address is too long.
    headers:
      X-Request-Id: {$ref: "#/components/headers/RequestId"}
    content:
      application/problem+json:
        schema: {$ref: "#/components/schemas/Problem"}
  HeadersTooLarge:
    description: There are too many headers, or too long a one.
    headers:
      X-Request-Id: {$ref: "#/components/headers/RequestId"}
    content:
      application/problem+json:
        schema: {$ref: "#/components/schemas/Problem"}
  Unreachable:
    description: From a proxy, when the service does not answer. Send it again with the same key.
    headers:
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

# Names for the items of query parameters. The schemas of bodies come from the code.
schemas:
  ContestExtra: {type: string, enum: [bars]}
  StreamExtra: {type: string, enum: [bars, heartbeat]}
