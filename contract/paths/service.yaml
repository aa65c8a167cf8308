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
