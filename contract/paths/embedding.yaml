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
      - each choice field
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
