// The plotly template that suits the page's theme.
import { keptMargin, LEAST } from "./margins";

/** Defaults from the style sheet. Whatever a figure sets for itself wins. */
export function template(plot: HTMLElement, sameWidth: boolean): object {
  const style = getComputedStyle(plot);
  const colour = (name: string) => style.getPropertyValue(`--craps-chart-${name}`).trim();
  const font = { family: style.fontFamily, size: Number.parseInt(style.fontSize, 10) };
  const axis = {
    automargin: true,
    gridcolor: colour("grid"),
    linecolor: colour("rule"),
    zerolinecolor: colour("rule"),
    spikecolor: colour("rule"),
    spikethickness: -1,
    ticklabelstandoff: 3,
    title: { font },
  };
  return {
    layout: {
      font: { ...font, color: colour("soft") },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      margin: sameWidth ? keptMargin(plot, font.size) : LEAST,
      xaxis: { ...axis, showgrid: false, showline: true, autotickangles: [0, -35, -90] },
      yaxis: axis,
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
      annotationdefaults: { font: { color: colour("ink") } },
      hoverlabel: {
        bgcolor: colour("card"),
        bordercolor: colour("rule"),
        font: { ...font, color: colour("ink") },
      },
    },
  };
}
