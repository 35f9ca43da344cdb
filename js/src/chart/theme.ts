// The page's theme, and the plotly template that suits it.
import { keptMargin, LEAST } from "./margins";

const SYSTEM_DARK = "(prefers-color-scheme: dark)";

export function isDark(): boolean {
  const { jpThemeLight, theme, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "false";
  // marimo names its theme on the body, and Colab on the root.
  const named = theme ?? document.documentElement.getAttribute("theme");
  if (named === "dark" || named === "light") return named === "dark";
  if (vscodeThemeKind) return !vscodeThemeKind.includes("light") && !onWhitePanel();
  // Not the system's setting, which many pages ignore. Pale text means a dark page.
  const channels = getComputedStyle(document.body).color.match(/[\d.]+/g) ?? [];
  return channels.slice(0, 3).reduce((sum, channel) => sum + Number(channel), 0) > 3 * 128;
}

/** VS Code puts widgets on white in every theme, unless the user has styled that away. */
function onWhitePanel(): boolean {
  const panel = document.querySelector(".cell-output-ipywidget-background");
  return !panel || getComputedStyle(panel).backgroundColor === "rgb(255, 255, 255)";
}

export function watchTheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(document.body, {
    attributeFilter: ["data-jp-theme-light", "data-theme", "data-vscode-theme-kind"],
  });
  observer.observe(document.documentElement, { attributeFilter: ["theme"] });
  matchMedia(SYSTEM_DARK).addEventListener("change", changed, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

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
      xaxis: { ...axis, showgrid: false, showline: true },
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
