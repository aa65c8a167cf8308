/** @type {(options: object) => void} Defined by Swagger UI's bundle, which loads first. */
const showContract = Reflect.get(window, "SwaggerUIBundle");

const STREAM_NOTE =
  ": A stream has no end, so this page shows its first message and hangs up.\n" +
  ": To follow it, run the curl command above with -N.\n\n";

/**
 * Like `fetch`, but a stream is cut after its first message: Swagger UI shows an answer only
 * once it has ended.
 * @param {string} url
 * @param {RequestInit} options
 */
async function fetchWithAnEnd(url, options) {
  const response = await fetch(url, options);
  const isStream = response.headers.get("Content-Type")?.startsWith("text/event-stream");
  if (!isStream || !response.body) return response;

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (!/^data:.*\n\n/m.test(text)) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  await reader.cancel();
  return new Response(STREAM_NOTE + text, response);
}

showContract({
  url: new URL("../openapi.yaml", import.meta.url).href,
  dom_id: "#contract",
  deepLinking: true,
  defaultModelsExpandDepth: 0, // Drawing every schema at once holds up the page for seconds.
  validatorUrl: null, // Or it would send the contract's address to swagger.io.
  requestInterceptor: (/** @type {object} */ request) =>
    Object.assign(request, { userFetch: fetchWithAnEnd }),
});
