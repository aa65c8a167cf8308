// Plays every game, through openapi-fetch and the types of openapi-typescript.
import createClient from "openapi-fetch";
import type { components, paths } from "./client/api";

declare const process: { argv: string[] };

async function sure<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

async function play(baseUrl: string) {
  const api = createClient<paths>({ baseUrl });

  for (const { id: game, variations: offered } of (await sure(api.GET("/games"))).games) {
    const variations = offered.map((each) => each.id as components["schemas"]["Variation"]);
    const varied = await sure(
      api.GET("/games/{game}", { params: { path: { game }, query: { variations } } }),
    );
    const { id, tokens } = await sure(
      api.POST("/contests", {
        body: { game, athletes: ["Zoë", { name: "Robo", computer: "advised" }], variations },
        params: { header: { "Idempotency-Key": crypto.randomUUID() } },
      }),
    );
    const host = { params: { path: { id } }, headers: { Authorization: `Bearer ${tokens.host}` } };

    let contest = await sure(api.GET("/contests/{id}", host));
    let body: components["schemas"]["ThrowRequest"] = {};
    while (contest.next) {
      const { advice } = await sure(api.GET("/contests/{id}/chances", host));
      body = { ...advice[0].choice, number: contest.next.number };
      contest = await sure(api.POST("/contests/{id}/throws", { ...host, body }));
    }

    const { error } = await api.POST("/contests/{id}/throws", { ...host, body });
    console.log(id, varied.rounds, contest.standings[0].name, error?.code);
  }
}

play(process.argv[2]);
