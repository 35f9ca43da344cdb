/** The lower part of the layout: Come and the Field, inside the two lines that curve round them. */

import { type Box, boxPath, centre, circle, dice, ems, label, short } from "../markup";
import type { Point } from "../projection";
import type { Spot } from "../protocol";
import { inset, type Offer, type Plan, rows, sum, within, type Zone, zone } from "./plan";

/** From the top: Come, Field, Don't Pass, Pass, and the apron behind the line. */
export function lineHeights(offer: Offer): number[] {
  const inner = offer.get("come") || offer.has("field");
  return [
    offer.get("come") || (offer.has("big") && !inner) ? 50 : 0,
    offer.has("field") ? 70 : 0,
    offer.has("don't pass") ? 38 : 0,
    offer.has("pass") ? 42 : 0,
    offer.has("pass odds") ? 39 : 0,
  ];
}

/** Lays the rows along the bottom of `area`, and returns the cloth left bare above them. */
export function lines(plan: Plan, offer: Offer, area: Box, scale: number): Box {
  const heights = lineHeights(offer);
  const used = sum(heights) * scale;
  const stack = rows({ ...area, y: area.y + area.h - used, h: used }, heights);
  const [come, field, dont, pass, apron] = stack as [Box, Box, Box, Box, Box];
  const [passArm, dontArm] = [Math.min(46, pass.h * 0.8), Math.min(40, dont.h * 0.74)];
  // The inside of the curve must be square where it meets the Come or Field box.
  const arms = passArm + dontArm + (come.h + field.h ? 0 : 14);
  const radius = Math.min(arms, pass.y + pass.h - area.y);
  let left = area.x;

  const passBet = offer.get("pass");
  const chipX = area.x + area.w * 0.8;
  if (passBet) {
    const line = band(passBet, "PASS LINE", area.y, pass, passArm, radius, 0.72);
    plan.zones.push({ ...line, chip: [chipX, line.chip[1]] });
    left += passArm;
    const odds = offer.get("pass odds");
    if (odds) {
      const box = inset({ ...apron, x: chipX - 150, w: 180 }, 0, 3);
      plan.zones.push(oddsBox(odds, "PASS ODDS", box, chipX));
      plan.ticker = { ...apron, w: box.x - apron.x - 10 };
    }
  }
  const dontBet = offer.get("don't pass");
  if (dontBet) {
    const row = { ...dont, x: left, w: area.x + area.w - left };
    const odds = offer.get("don't pass odds");
    const line = band(dontBet, "DON'T PASS", area.y, row, dontArm, radius - passArm, 0.52);
    const box = inset({ ...row, x: row.x + row.w - 108, w: 108 }, 4, Math.max(3, row.h / 2 - 20));
    plan.zones.push({ ...line, chip: [odds ? box.x - 22 : chipX, line.chip[1]] });
    if (odds) plan.zones.push(oddsBox(odds, "ODDS", box, box.x + box.w - 19));
    left += dontArm;
  }

  const bigs = offer.families("big");
  const corner = { x: left, y: come.y, w: 62, h: come.h + field.h };
  rows(corner, Array(bigs.length).fill(1)).forEach((box, index) => {
    plan.zones.push(big(bigs[index] as Spot, box));
  });
  const indent = left + (bigs.length ? corner.w : 0);
  const indented = (row: Box) => ({ ...row, x: indent, w: area.x + area.w - indent });
  const [comeBet, fieldBet] = [offer.get("come"), offer.get("field")];
  if (comeBet) {
    const box = indented(come);
    const art = label(centre(box), "COME", Math.min(52, box.h * 0.8), "cl-coral cl-spaced");
    plan.zones.push(zone(comeBet, box, art, { chip: within(box, 0.8) }));
  }
  if (fieldBet) plan.zones.push(fieldBox(fieldBet, indented(field)));
  return { x: left, y: area.y, w: area.x + area.w - left, h: area.h - used };
}

/** A line that runs along the bottom, turns the corner and goes up the left side. */
function band(
  spot: Spot,
  words: string,
  top: number,
  row: Box,
  arm: number,
  radius: number,
  weight: number,
): Zone {
  const [outer, right, bottom] = [Math.max(0, radius), row.x + row.w, row.y + row.h];
  const inner = Math.max(0, Math.min(outer - arm, row.y - top));
  const outline = `M${row.x} ${top}V${bottom - outer}a${outer} ${outer} 0 0 0 ${outer} ${outer}H${right}V${row.y}H${row.x + arm + inner}a${inner} ${inner} 0 0 1 ${-inner} ${-inner}V${top}z`;
  const box = { ...row, x: row.x + arm, w: row.w - arm };
  const size = Math.min(42, row.h * weight);
  const [x, y] = within(box, spot.barred ? 0.3 : 0.4);
  const side: Point = [row.x + arm / 2, (top + row.y) / 2 + 6];
  const upright =
    row.y - top > 90 ? label(side, words, arm * 0.56, "cl-spaced", row.y - top - 8) : "";
  const art =
    label([x, y], words, size, "cl-spaced") +
    barredDice(spot, [x + size * (ems(words) / 2 + 3.6), y], Math.min(24, size * 0.9)) +
    `<g transform="rotate(90 ${side.map(short).join(" ")})">${upright}</g>`;
  return zone(spot, box, art, { outline });
}

/** "BAR" and the dice that make the barred total. */
export function barredDice({ barred }: Spot, [x, y]: Point, size: number): string {
  if (!barred) return "";
  const face = barred / 2;
  return (
    label([x - size * 1.25, y], "BAR", size * 0.95) + dice([x + size * 1.2, y], [face, face], size)
  );
}

function oddsBox(spot: Spot, words: string, box: Box, chipX: number): Zone {
  const [x, y] = centre(box);
  const art = label(
    [x - (box.w > 120 ? 22 : 17), y],
    words,
    box.w > 120 ? 15 : 14,
    "cl-small cl-spaced",
  );
  return zone(spot, box, art, { line: "dashed", outline: boxPath(box, 12), chip: [chipX, y] });
}

export function big(spot: Spot, box: Box): Zone {
  const isWide = box.w > 130; // Otherwise its edge takes the word's place.
  const art =
    label(within(box, 0.5, 0.22), "BIG", 13, `cl-small cl-spaced${isWide ? "" : " cl-price"}`) +
    label(within(box, 0.5, 0.64), spot.number ?? "", Math.min(36, box.h * 0.62), "cl-coral");
  return zone(spot, box, art, {
    price: isWide ? within(box, 0.22, 0.6) : within(box, 0.5, 0.2),
    chip: within(box, 0.76, 0.6),
    nudge: 15,
  });
}

/** Totals at the commonest price stand in a row. Each of the others is ringed at an end. */
export function fieldBox(spot: Spot, box: Box, largest = 1.45): Zone {
  const table = spot.paytable ?? [];
  const count = (price: string) => table.filter(([, pays]) => pays === price).length;
  const usual = spot.prices.reduce((best, price) => (count(price) > count(best) ? price : best));
  const plain = table.filter(([, pays]) => pays === usual).map(([total]) => total);
  const ringed = table.filter(([, pays]) => pays !== usual);
  const unit = Math.min(box.h / 70, largest);
  const perSide = Math.ceil(ringed.length / 2);
  const pitch = Math.min(62 * unit, (box.w * 0.33) / (perSide || 1));
  const [x] = centre(box);
  const y = (down: number) => box.y + box.h / 2 + down * unit;
  let art =
    label([x, y(-15)], plain.join(" · "), 30 * unit, "cl-gold", box.w - 2 * perSide * pitch - 40) +
    label([x - 30 * unit, y(17)], "FIELD", 25 * unit, "cl-spaced") +
    label([x + 48 * unit, y(18)], usual, 15 * unit, "cl-small", 60 * unit);
  ringed.forEach(([total, pays], index) => {
    const first = index < perSide;
    const steps = (first ? index : ringed.length - 1 - index) + 0.5;
    const at = first ? box.x + 14 + steps * pitch : box.x + box.w - 14 - steps * pitch;
    art +=
      circle([at, y(-9)], Math.min(19 * unit, pitch / 2 - 1), "cl-ink") +
      label([at, y(-9)], total, 26 * unit, "cl-gold", pitch - 10) +
      label([at, y(22)], pays, 15 * unit, "cl-small", pitch - 7);
  });
  return zone(spot, box, art, { chip: [x + 104 * unit, y(16)] });
}
