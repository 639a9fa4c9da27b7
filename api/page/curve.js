// A memory's fading curve.

import * as api from "./api.js";
import { day, when } from "./dates.js";
import { h, section, svg } from "./dom.js";
import { percent } from "./format.js";

const WIDTH = 360;
const HEIGHT = 124;
const [LEFT, RIGHT, TOP, BOTTOM] = [38, WIDTH - 6, 8, HEIGHT - 22];

export async function fading(memory) {
  const points = await api.ofUser("fading", { id: memory.id });
  if (!points.length) return section("Fading", h("p", {}, "This memory is no longer there."));
  const last = points.at(-1);
  const caption =
    last.weight === 1
      ? `It does not fade${memory.pinned ? " while it is pinned" : ""}.`
      : `It has ${percent(memory.weight)} of its strength, and last came up ${when(points[0].at)}. ` +
        `Unless it comes up again, it fades to ${percent(last.weight)} over a year.`;
  return section("Fading", chart(points, caption), h("p", {}, caption));
}

function chart(points, description) {
  const [start, end] = [points[0], points.at(-1)].map((point) => new Date(point.at));
  const x = (time) => LEFT + ((new Date(time) - start) / (end - start)) * (RIGHT - LEFT);
  const y = (weight) => BOTTOM - weight * (BOTTOM - TOP);
  const line = points.map((point) => `${x(point.at)},${y(point.weight)}`).join(" ");
  const level = (weight) => [
    svg("line", { class: "grid", x1: LEFT, x2: RIGHT, y1: y(weight), y2: y(weight) }),
    svg("text", { x: LEFT - 6, y: y(weight) + 4, "text-anchor": "end" }, percent(weight)),
  ];
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    [0, 0.5, 1].map(level),
    svg("polygon", { points: `${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}` }),
    svg("polyline", { points: line }),
    svg("text", { x: LEFT, y: HEIGHT - 4 }, day(start)),
    svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, day(end)),
    today(points, x, y),
  );
}

function today(points, x, y) {
  const now = Date.now();
  const next = points.findIndex((point, index) => index > 0 && new Date(point.at) >= now);
  if (next < 0) return null;
  const [before, after] = [points[next - 1], points[next]];
  const cx = Math.max(x(now), LEFT);
  const share = (cx - x(before.at)) / (x(after.at) - x(before.at));
  const cy = y(before.weight + share * (after.weight - before.weight));
  const label = { class: "today", x: Math.min(cx + 8, RIGHT - 34), y: cy < TOP + 16 ? cy + 15 : cy - 7 };
  return [svg("circle", { cx, cy, r: 4 }), svg("text", label, "today")];
}
