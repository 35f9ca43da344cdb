// Loads plotly.js once a page, however many charts there are.
import type { AnyModel, Host } from "@anywidget/types";
import type { Layout, State, Trace } from "./picture";

export interface Plotly {
  react(plot: HTMLElement, data: Trace[], layout: Layout, config: object): Promise<unknown>;
  purge(plot: HTMLElement): void;
}

const page = globalThis as { __crapsPlotly?: Map<string, Promise<Plotly>> };

// These make a module of the UMD file, and hide any AMD loader that the host has.
const BEFORE = "const module={exports:{}},exports=module.exports,define=undefined;\n";
const UNSTARTED = "export const crapsTraces=[];\n";
const AFTER = "\nexport default module.exports;";

const PATIENCE_MS = 60_000;

export function loadPlotly(model: AnyModel<State>, host: Host): Promise<Plotly> {
  page.__crapsPlotly ??= new Map();
  const versions = page.__crapsPlotly;
  const version = model.get("_plotly_version");
  let loading = versions.get(version);
  if (!loading) {
    loading = fromLibrary(model, host)
      .catch(() => fromKernel(model))
      .then(evaluate);
    versions.set(version, loading);
    loading.catch(() => versions.delete(version));
  }
  return loading;
}

async function fromLibrary(model: AnyModel<State>, host: Host): Promise<DataView> {
  const library = await host.getModel<{ _gzipped: DataView }>(model.get("_library"));
  return library.get("_gzipped");
}

/** For a closed library, and for hosts that keep each output's widgets to itself. */
function fromKernel(model: AnyModel<State>): Promise<DataView> {
  return new Promise((resolve, reject) => {
    model.on("msg:custom", (message, [gzipped]) => {
      if (message === "plotly" && gzipped) resolve(gzipped);
    });
    model.send("plotly");
    setTimeout(reject, PATIENCE_MS, new Error("Python did not answer"));
  });
}

async function evaluate(gzipped: DataView): Promise<Plotly> {
  const zipped = new Response(gzipped as DataView<ArrayBuffer>).body;
  const unzipped = new Response(zipped?.pipeThrough(new DecompressionStream("gzip")));
  const [source] = await Promise.all([unzipped.arrayBuffer(), lull()]);
  const url = URL.createObjectURL(
    new Blob([UNSTARTED, BEFORE, source, AFTER], { type: "text/javascript" }),
  );
  try {
    const { default: plotly, crapsTraces } = await import(url);
    return startingLazily(plotly, crapsTraces);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Plotly with its trace modules started in turn, only as far as some figure needs. */
function startingLazily(
  plotly: Plotly & { register(module: object): void },
  unstarted: (() => { name: string })[],
): Plotly {
  const started = new Set(["scatter"]);
  return {
    purge: plotly.purge,
    react(plot, data, layout, config) {
      while (data.some(({ type = "scatter" }) => !started.has(type))) {
        const module = unstarted.shift()?.();
        if (!module) break;
        plotly.register(module);
        started.add(module.name);
      }
      return plotly.react(plot, data, layout, config);
    },
  };
}

/** Plotly holds the page while it starts, and anywidget abandons a widget that waits over 2 s. */
function lull(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === "function") requestIdleCallback(resolve, { timeout: 500 });
    else setTimeout(resolve, 100);
  });
}
