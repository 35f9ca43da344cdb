import type { RenderProps } from "@anywidget/types";
import { inSightOrQuiet } from "../shared/arrivals";
import { guarded } from "../shared/guarded";
import { startAgain } from "../shared/page";
import { watchScene } from "../shared/projector";
import { isDark, watchTheme } from "../shared/theme";
import { diceAtRest } from "../shared/throws";
import { Frame } from "./frame";
import { keyOf } from "./key";
import { wrapTitle } from "./margins";
import type { State } from "./picture";
import { loadPlotly, type Plotly } from "./plotly";
import { Projected } from "./projected";
import { template } from "./theme";

const CONFIG = { displayModeBar: false, typesetMath: false, showTips: false };

function render({ model, el, host, signal }: RenderProps<State>): void {
  const frame = new Frame();
  el.classList.add("craps-chart-host");
  el.append(frame.root);
  const projected = new Projected(frame.root, model, signal);
  frame.root.append(projected.button);

  let plotly: Plotly | undefined;
  // It lags behind the model while dice are in the air, even through a resize.
  let shown = "";
  let needsLegend = false;
  let waiting = false;
  let drawnWidth = 0;

  function show(json: string): void {
    shown = json;
    const picture = projected.seen(json);
    const key = keyOf(picture);
    needsLegend = !key;
    frame.show(picture, key ?? []);
    plot();
  }

  async function plot(): Promise<void> {
    frame.root.dataset.theme = isDark() ? "dark" : "light";
    const { clientWidth: width, clientHeight: height } = frame.plot;
    if (!plotly || !width || !height || signal.aborted) return;
    // Plotly writes into what it is given, so each drawing gets a copy of its own.
    const { data, layout } = projected.seen(shown);
    wrapTitle(layout, width, Number.parseFloat(getComputedStyle(frame.plot).fontSize));
    const look = template(frame.plot, width === drawnWidth);
    const fitted = { width, height, showlegend: needsLegend, template: look };
    drawnWidth = width;
    try {
      await plotly.react(frame.plot, data, { uirevision: 1, ...layout, ...fitted }, CONFIG);
      // Paper gives no time to draw again, so there the drawing is scaled.
      for (const svg of frame.plot.querySelectorAll(".main-svg")) {
        svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
      }
      frame.say("");
      frame.root.dataset.drawn = "true";
    } catch (error) {
      fail("Plotly could not draw this chart", error);
    }
  }

  function fail(what: string, error: unknown): void {
    const why = error instanceof Error ? error.message : String(error);
    frame.say(`${what} (${why}). ${startAgain()}. The numbers are in the data table.`, "alert");
  }

  async function follow(): Promise<void> {
    if (waiting) return;
    waiting = true;
    await diceAtRest(model.get("_follows"));
    waiting = false;
    if (!signal.aborted) show(model.get("_picture"));
  }

  projected.followScene();
  show(model.get("_picture"));
  frame.say("Drawing…");
  watchScene(() => projected.followScene() && show(shown), signal);
  model.on("change:_picture", follow);
  const resizes = new ResizeObserver(plot);
  resizes.observe(frame.plot);
  // JupyterLab hides the page as it changes theme. A new observation waits until it is back.
  watchTheme(() => {
    frame.root.dataset.theme = isDark() ? "dark" : "light";
    resizes.unobserve(frame.plot);
    resizes.observe(frame.plot);
  }, signal);
  signal.addEventListener("abort", () => {
    model.off("change:_picture", follow);
    resizes.disconnect();
    plotly?.purge(frame.plot);
  });

  // Not awaited: the words show at once, and a box of widgets does not wait for plotly.
  inSightOrQuiet(frame.root, signal)
    .then(() => loadPlotly(model, host, signal))
    .then(
      (loaded) => {
        plotly = loaded;
        plot();
      },
      (error) => fail("Plotly did not load", error),
    );
}

export default { render: guarded("The chart", render) };
