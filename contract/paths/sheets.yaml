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

/score/sheet:
  post:
    tags: [Score sheets]
    operationId: rankSheet
    summary: Rank a score sheet
    description: |
      Up to 2,000 athletes, as JSON, CSV, pasted text or xlsx. What a file is, is told from its
      bytes, whatever its content type. What cannot be read without guessing is refused, with
      its row, its column and the cause. For a file, the answer and the refusal both say how each
      row and column was read. To correct that, send the file again with `column`, `row` or `cell`.
    parameters:
      - name: game
        in: query
        description: Warn of marks that this game cannot produce.
        schema: {$ref: "#/components/schemas/GameId"}
      - $ref: "#/components/parameters/Variations"
      - name: encoding
        in: query
        description: The code page of a text file that is not Unicode, such as `windows-1250`.
        schema: {type: string}
      - name: column
        in: query
        description: A column's number and its role, such as `5:best`.
        schema:
          type: array
          maxItems: 500
          items: {type: string, pattern: "^[1-9][0-9]?:(name|throw|throw_off|best|other)$"}
      - name: row
        in: query
        description: A row's number and its role, such as `7:left_out`.
        schema:
          type: array
          maxItems: 500
          items: {type: string, pattern: "^[1-9][0-9]{0,3}:(athlete|heading|left_out)$"}
      - name: cell
        in: query
        description: A cell's row, its column and the text to read there, such as `7:2:51.5`.
        schema:
          type: array
          maxItems: 500
          items: {type: string, pattern: "^[1-9][0-9]{0,3}:[1-9][0-9]?:"}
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
      "422":
        description: A parameter is wrong, or the sheet cannot be read without guessing.
        headers:
          X-Request-Id: {$ref: "#/components/headers/RequestId"}
        content:
          application/problem+json:
            schema: {$ref: "#/components/schemas/SheetProblem"}
            examples: {real: {$ref: "#/components/examples/SheetProblem"}}
      "429": {$ref: "#/components/responses/RateLimited"}
