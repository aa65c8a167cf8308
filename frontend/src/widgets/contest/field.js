import { animate, fill, svg } from "../../dom.js";
import { colour, initial } from "./words.js";

/** @import { Attributes, Contest, ContestThrow, Game } from "../../types.js" */

// The throwing circle, and the sector seen from the stand opposite.
const [X, Y] = [62, 226];
const REACH = 548;
const TILT = 0.52;
const EDGE = 0.305;

/** @type {(d: string, name: string, more?: Attributes) => SVGElement} */
const path = (d, name, more) => svg("path", { d, class: name, ...more });

/** @type {(at: number[], ...children: Element[]) => SVGElement} */
const placed = (at, ...children) => svg("g", { transform: `translate(${at})` }, children);

/** Rows of dots make a crowd: each shirt colour is a dashed line with uneven gaps. */
const crowd = () =>
  ["#f4f0e6", "#ffd24d", "#ef5b46", "#5aa9f5", "#f4a6c8", "#56cfa4"].map((stroke, index) =>
    path(
      `M${-index * 11} 50H1100M${-index * 33 - 6} 61H900M${-index * 55} 72H800M${-index * 77 - 5} 83H700`,
      "crowd",
      {
        stroke,
        "stroke-dasharray": `0 ${[11, 33, 44, 55, 77, 66][index]} 0 ${[22, 44, 77, 33, 55, 99][index]}`,
      },
    ),
  );

const scenery = () => [
  path("M0 0H640V60H0", "sky"),
  path("M190 40V14M450 40V14", "mast"),
  path("M175 11h32M175 18h32M435 11h32M435 18h32", "lamps"),
  path("M0 38H640V100H0", "stand"),
  crowd(),
  path("M0 38H640", "roof"),
  path("M0 94H640", "boards"),
  path("M0 99H640V126H0", "track"),
  path("M0 104H640M0 110H640M0 117H640M0 126H640", "lanes"),
  path("M0 126H640V340H0", "grass"),
  path("M0 233H780", "mown", { transform: "skewX(-18)" }),
];

/** The stadium: the sector, every throw's landing, and the thrower. */
export class Field {
  #marks = svg("g");
  #target = svg("g");
  #flight = svg("g");

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const lines = Array.from(
      { length: Math.ceil(game.longest / 10) },
      (_, index) => (index + 1) * 10,
    );
    const far = lines.length * 10;
    this.scale = REACH / far;
    this.held = placed([28, -36], this.#implement());
    this.thrower = svg(
      "g",
      { class: "thrower" },
      path("M-8 0l3-10 4-8 7 8 2 10M-2-34l14 2", "limbs"),
      path("M-1-20l-2-14", "vest"),
      svg("circle", { cx: -4, cy: -46, r: 6 }),
      this.held,
    );
    this.node = svg(
      "svg",
      {
        class: "pitch",
        viewBox: "0 0 640 340",
        role: "img",
        "aria-label": "The sector, with a line every 10 m",
      },
      scenery(),
      path(`${this.#arc(far)}L${X} ${Y}z`, "sector"),
      lines.map((distance) => {
        const [x, y] = this.#point(distance, EDGE);
        const label = distance === far ? `${far} m` : distance;
        return [path(this.#arc(distance), "line"), svg("text", { x, y: y + 22 }, label)];
      }),
      this.#target,
      path("M88 206v-58l-40 2-28 16v66l28-18z", "cage"),
      path("M48 150v64M34 158v65M68 149v61M20 188l28-17 40-4M20 210l28-18 40-6", "mesh"),
      svg("ellipse", { class: "circle", cx: X, cy: Y, rx: 24, ry: 11 }),
      placed([X, Y + 2], this.thrower),
      this.#flight,
      this.#marks,
      ["620 150", "400 150", "260 168", "330 318", "150 300"].map((at) =>
        path(`M${at}h-60a8 8 0 1 1 8-8`, "gusts"),
      ),
    );
  }

  /** Sets the scene for the next throw. @param {Contest} contest */
  prepare({ next, athletes, standings }) {
    this.#dress(athletes[(next ?? standings[0]).athlete].entry);
    this.node.classList.toggle("windy", next?.wind === true);
    const distance = (next?.round || !this.game.throw_off.dice) && next?.mark_to_beat;
    fill(this.#target, distance ? path(this.#arc(distance), "to-beat") : null);
  }

  /**
   * A dot for each throw, a pin for each best mark, and the last throw's arc.
   * @param {Contest} contest
   */
  mark(contest) {
    const { throws, athletes, standings } = contest;
    /** @param {ContestThrow} thrown */
    const isBest = ({ athlete, distance, round }) =>
      round !== null &&
      standings.some((each) => each.athlete === athlete && each.best === distance);
    // Pins go in front of dots, and near lanes in front of far ones.
    const fair = throws
      .filter(({ distance }) => distance)
      .sort((a, b) => +isBest(a) - +isBest(b) || a.athlete - b.athlete);
    const dots = fair.map((thrown) => {
      const { name, entry } = athletes[thrown.athlete];
      const dot = svg("ellipse", { rx: 5, ry: 3.5 });
      const pin = [
        path("M0 0l-9-13a12 12 0 1 1 18 0z", "pin"),
        svg("text", { y: -16 }, initial(name)),
      ];
      const mark = svg("g", { class: "mark", style: colour(entry) }, dot, isBest(thrown) && pin);
      return placed(this.#landing(thrown, contest), mark);
    });
    const last = throws.at(-1);
    fill(
      this.#marks,
      dots,
      last?.foul && placed(this.#landing(last, contest), path("M-7-7l14 14m0-14l-14 14", "cross")),
    );
    fill(this.#flight, last?.release ? path(this.#route(last, contest), "trail") : null);
  }

  /** @type {(thrown: ContestThrow, contest: Contest) => Promise<void>} */
  async fly(thrown, contest) {
    this.#dress(contest.athletes[thrown.athlete].entry);
    fill(this.#flight);
    const turn = [1, -1, 1].map((way) => ({ transform: `scaleX(${way})` }));
    await animate(this.thrower, turn, {
      duration: 520 / thrown.dice.length,
      iterations: thrown.dice.length,
    });
    if (!thrown.release) return;

    const route = this.#route(thrown, contest);
    const [trail, implement] = [path(route, "trail flying", { pathLength: 1 }), this.#implement()];
    const timing = { duration: thrown.foul ? 450 : 750, easing: "cubic-bezier(.2, .4, .8, .75)" };
    implement.style.offsetPath = `path("${route}")`;
    fill(this.#flight, trail, implement);
    this.held.style.opacity = "0";
    animate(trail, [{ strokeDashoffset: 1 }, { strokeDashoffset: 0 }], timing);
    await animate(implement, [{ offsetDistance: "100%" }], timing);
    this.held.style.opacity = "";
  }

  /** @param {number} entry */
  #dress(entry) {
    this.thrower.style.setProperty("--athlete", colour(entry)["--athlete"]);
  }

  #implement() {
    const shapes =
      this.game.implement === "hammer"
        ? [path("M0 0l-17 4", "wire"), svg("circle", { r: 7 })]
        : svg("ellipse", { cx: -9, cy: 2, rx: 10, ry: 4 });
    return svg("g", { class: "implement" }, shapes);
  }

  /** @type {(distance: number, angle: number) => number[]} */
  #point(distance, angle) {
    const radius = distance * this.scale;
    return [X + radius * Math.cos(angle), Y + radius * Math.sin(angle) * TILT];
  }

  /** @param {number} distance */
  #arc(distance) {
    const radius = distance * this.scale;
    return `M${this.#point(distance, -EDGE)}A${radius} ${radius * TILT} 0 0 1 ${this.#point(distance, EDGE)}`;
  }

  /**
   * Each athlete has a lane, so that equal marks stay apart.
   * @type {(thrown: ContestThrow, contest: Contest) => number[]}
   */
  #landing({ distance, foul, athlete, number }, { athletes }) {
    if (foul === "cage") return [84, 160];
    if (foul === "sector") return this.#point(40, EDGE * 2);
    const scatter = (number * 0.618) % 1;
    const lane = (athlete + 0.3 + scatter / 2) / athletes.length;
    // Any other foul drops beside the circle.
    return distance ? this.#point(distance, (lane - 0.5) * EDGE * 1.8) : this.#point(6, 1.2);
  }

  /** @type {(thrown: ContestThrow, contest: Contest) => string} */
  #route(thrown, contest) {
    const [x, y] = this.#landing(thrown, contest);
    return `M${X + 14} ${Y - 34}Q${(X + x) / 2 + 20} ${Y - 50 - (x - X) * 0.6} ${x} ${y}`;
  }
}
