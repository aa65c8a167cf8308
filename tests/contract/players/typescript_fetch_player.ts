// Plays every game, through the client of OpenAPI Generator's `typescript-fetch`.
import * as api from "./client";

declare const process: { argv: string[] };

async function play(basePath: string) {
  const anyone = new api.Configuration({ basePath });
  const [games, odds] = [new api.GamesApi(anyone), new api.OddsApi(anyone)];

  for (const game of (await games.listGames()).games) {
    const variations = game.variations.map((each) => api.VariationFromJSON(each.id));
    const varied = await games.getGame({ game: game.id, variations });
    const { id, tokens } = await new api.ContestsApi(anyone).createContest({
      contestRequest: {
        game: game.id,
        athletes: ["Zoë", { name: "Robo", computer: "advised" }],
        variations,
      },
      idempotencyKey: crypto.randomUUID(),
    });
    const host = new api.ContestsApi(new api.Configuration({ basePath, accessToken: tokens.host }));

    let contest = await host.getContest({ id });
    let throwRequest: api.ThrowRequest = {};
    while (contest.next) {
      const { advice } = await odds.getChances({ id });
      throwRequest = { ...advice[0].choice, number: contest.next.number };
      contest = await host._throw({ id, throwRequest });
    }

    const refusal: api.ResponseError = await host._throw({ id, throwRequest }).catch((e) => e);
    const problem = api.ProblemFromJSON(await refusal.response.json());
    console.log(id, varied.rounds, contest.standings[0].name, problem.code);
  }
}

play(process.argv[2]);
