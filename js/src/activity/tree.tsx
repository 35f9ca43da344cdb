/** Branches, on a grid with a row for each end and a pair of columns for each level. */

import type { ComponentChild } from "preact";
import type { Props } from "./card";
import { Spoken } from "./icons";
import { cell } from "./parts";
import type { Limb } from "./protocol";
import { inline } from "./words";

const ends = (limbs: Limb[]): number =>
  limbs.reduce((sum, limb) => sum + (ends(limb.limbs) || 1), 0);

export function Tree({ part: { headings, limbs }, card }: Props<"Tree">) {
  const levels = limbs.some((limb) => limb.limbs.length) ? 2 : 1;
  const last = 2 * levels + 1;
  const games = limbs.reduce((sum, { flow }) => sum + (flow ?? 0), 0);
  const thickness = ({ flow }: Limb) => ({
    "--thick": `${flow === null || !games ? 0.13 : 0.06 + (2.2 * flow) / games}em`,
  });

  /** Limbs that fork from one place. Row 1 holds the headings. */
  function fork(group: Limb[], column: number, row: number): ComponentChild {
    const rows = ends(group);
    const placed = group.map((limb, place) => ({
      limb,
      from: ends(group.slice(0, place)),
      span: ends([limb]),
    }));
    return [
      <svg
        aria-hidden="true"
        viewBox={`0 0 2 ${rows}`}
        preserveAspectRatio="none"
        style={{ gridArea: `${row}/${column}/span ${rows}` }}
      >
        {placed.map(({ limb, from, span }) => (
          <path
            data-flow={limb.light}
            style={thickness(limb)}
            d={`M0 ${rows / 2}C1 ${rows / 2} 1 ${from + span / 2} 2 ${from + span / 2}`}
          />
        ))}
      </svg>,
      <ul>{placed.map(({ limb, from, span }) => branch(limb, column + 1, row + from, span))}</ul>,
    ];
  }

  function branch(limb: Limb, column: number, row: number, span: number) {
    const { label, chance, result, light, flow } = limb;
    return (
      <li data-flow={light} style={thickness(limb)}>
        <div class="ca-limb" style={{ gridArea: `${row}/${column}/span ${span}` }}>
          <span class="ca-node" data-light={light}>
            {inline(label)}
            <Spoken light={light} /> {flow !== null && <b>{flow.toLocaleString("en")}</b>}
          </span>
          {chance && <span class="ca-chance">{cell(chance, card)}</span>}
        </div>
        {limb.limbs.length
          ? fork(limb.limbs, column + 1, row)
          : result && (
              <div class="ca-result" style={{ gridArea: `${row}/${column + 1}/auto/${last + 1}` }}>
                <span>{cell(result, card)}</span>
              </div>
            )}
      </li>
    );
  }

  return (
    <div class="ca-tree" data-levels={levels} style={{ "--ends": ends(limbs) }}>
      {headings.map((heading, place) => (
        <small style={{ gridArea: `1/${Math.min(2 * place + 2, last)}` }}>{inline(heading)}</small>
      ))}
      {fork(limbs, 1, 2)}
    </div>
  );
}
