// Everything round the plot: the title, the key, the sentence and the data table.
import type { Picture } from "./picture";

const SCROLLS = /^(Arrow.*|Page.*|Home|End| )$/;

export class Frame {
  readonly root = part("figure", "");
  readonly plot = part("div", "-plot");
  private readonly title = part("figcaption", "-title");
  private readonly key = part("ul", "-key");
  private readonly stage = part("div", "-stage");
  private readonly notice = part("p", "-notice");
  private readonly summary = part("p", "-summary");
  private readonly details = part("details", "-data");
  private readonly table = document.createElement("table");

  constructor() {
    // Two dollar signs in a sentence are money, not mathematics.
    this.root.classList.add("mathjax_ignore", "tex2jax_ignore");
    this.key.setAttribute("aria-hidden", "true");
    this.plot.setAttribute("role", "img");
    const opener = document.createElement("summary");
    opener.textContent = "Data table";
    // JupyterLab would take these keys to edit the cell or scroll the notebook.
    opener.addEventListener("keydown", (event) => {
      const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
      if (!modified && ["Enter", " "].includes(event.key)) event.stopPropagation();
    });
    const scroller = part("div", "-rows");
    // So that a long table can be scrolled by keyboard.
    scroller.tabIndex = 0;
    scroller.setAttribute("role", "group");
    scroller.setAttribute("aria-label", "Data table");
    scroller.addEventListener(
      "keydown",
      (event) => SCROLLS.test(event.key) && event.stopPropagation(),
    );
    scroller.append(this.table);
    this.details.append(opener, scroller);
    this.stage.append(this.plot, this.notice);
    this.root.append(this.title, this.key, this.stage, this.summary, this.details);
  }

  show({ title, summary, table, layout }: Picture, key: HTMLElement[]): void {
    const [headings = [], ...rows] = table;
    this.title.textContent = title;
    this.key.replaceChildren(...key);
    this.plot.setAttribute("aria-label", title ? `Chart: ${title}` : "Chart");
    this.stage.style.setProperty(
      "--craps-chart-height",
      layout.height ? `${layout.height}px` : null,
    );
    this.root.classList.toggle("craps-chart-tall", !!layout.height);
    this.summary.textContent = summary;
    this.details.hidden = !table.length;
    this.table.setAttribute("aria-label", title);
    this.table.replaceChildren();
    addRow(this.table.createTHead(), headings, "col");
    const body = this.table.createTBody();
    for (const row of rows) addRow(body, row, "row");
  }

  /** Put words in the plot's place, or with none, take them away. */
  say(words: string, role: "alert" | "note" = "note"): void {
    this.notice.setAttribute("role", role);
    this.notice.textContent = words;
  }
}

function part<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, suffix: string) {
  const element = document.createElement(tag);
  element.className = `craps-chart${suffix}`;
  return element;
}

function addRow(section: HTMLTableSectionElement, cells: string[], scope: "col" | "row"): void {
  const row = section.insertRow();
  cells.forEach((words, index) => {
    const heads = scope === "col" || index === 0;
    const cell = row.appendChild(document.createElement(heads ? "th" : "td"));
    if (heads) cell.scope = scope;
    cell.textContent = words;
  });
}
