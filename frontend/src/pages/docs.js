/** @type {(options: object) => void} Defined by the vendored bundle, which loads first. */
const showContract = Reflect.get(window, "SwaggerUIBundle");

showContract({
  url: new URL("../openapi.yaml", import.meta.url).href,
  dom_id: "#contract",
  deepLinking: true,
  validatorUrl: null, // Or it would send the contract's address to swagger.io.
});
