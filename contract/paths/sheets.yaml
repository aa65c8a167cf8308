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
        application/octet-stream:
          schema: {type: string, format: binary}
        multipart/form-data:
          # With `properties`, typescript-fetch would import a model that it does not write.
          schema:
            type: object
            description: The file, in the field `sheet`.
            required: [sheet]
            propertyNames: {const: sheet}
            additionalProperties: {type: string, format: binary}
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
