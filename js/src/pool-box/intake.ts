/** Where results come in: the paste box, the file picker, and the sheets to print. */

import { action, make } from "./dom";
import { dropped, type Named, upload } from "./files";
import type { Ask, Setup } from "./protocol";

export class Intake {
  readonly text = make("textarea", "text");
  readonly root: HTMLElement;
  readonly sheets: HTMLElement;
  private pasting = false;

  constructor(
    private readonly setup: Setup,
    private readonly ask: Ask,
    private readonly complain: (words: string) => void,
  ) {
    Object.assign(this.text, { rows: 5, spellcheck: false, wrap: "off" });
    this.text.placeholder = "For example:\nSeat 1: 7 4 9 6 11 8\nSeat 2: 3-4 6-6 2-5 1-3";
    const picker = Object.assign(make("input"), { type: "file", multiple: true, hidden: true });
    picker.accept = setup.accept;
    picker.addEventListener("change", () => {
      this.send([...(picker.files ?? [])].map((file) => [file.name, file]));
      picker.value = "";
    });
    const add = action("Add to the pool", () => this.paste());
    add.classList.add("craps-pool-primary");
    this.root = make(
      "div",
      "intake",
      make("label", "", make("b", "", "Paste cells, or type results"), this.text),
      make(
        "div",
        "bar",
        add,
        action("Choose files", () => picker.click()),
        picker,
      ),
      make("p", "hint", "Or drop files here: CSV, XLSX or hand-ins."),
    );
    this.sheets = this.tallySheets();
  }

  /** Take files that are dropped anywhere on an element. */
  catchDrops(zone: HTMLElement): void {
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      zone.addEventListener(type, (event) => {
        const transfer = event.dataTransfer;
        if (!transfer?.types.includes("Files")) return;
        // JupyterLab would refuse the drop, and a browser would leave the page to show the file.
        event.preventDefault();
        event.stopPropagation();
        zone.dataset.dropping = String(type === "dragenter" || type === "dragover");
        if (type !== "drop") return;
        dropped(transfer, this.setup.accept).then(
          (files) => this.send(files),
          () => this.complain("That could not be opened. Use Choose files instead."),
        );
      });
  }

  /** Give a paste back to be mended, keeping whatever has been typed since. */
  edit(text: string): void {
    this.text.value = [text, this.text.value].filter((part) => part.trim()).join("\n");
    this.text.focus();
  }

  private async paste(): Promise<void> {
    const text = this.text.value;
    if (this.pasting) return;
    if (!text.trim()) this.complain("The box is empty. Paste or type some results first.");
    else if (new Blob([JSON.stringify(text)]).size > this.setup.most)
      this.complain(this.setup.too_large.replace("{}", "This text"));
    else {
      this.pasting = true;
      if ((await this.ask({ do: "paste", text })) && this.text.value === text) this.text.value = "";
      this.pasting = false;
    }
  }

  private send(files: Named[]): void {
    this.complain(files.length ? "" : "There is no CSV file, workbook or hand-in in that.");
    if (files.length) upload(files, this.setup, this.ask, this.complain);
  }

  private tallySheets(): HTMLElement {
    const rows = Object.entries(this.setup.sheets).map(([stem, title]) => {
      const fetch = (words: string, suffix: string) =>
        action(
          words,
          () => this.ask({ do: "download", file: stem + suffix }),
          `${words}: ${title}`,
        );
      return make(
        "div",
        "bar",
        make("span", "grow", title),
        fetch("To print", ".html"),
        fetch("CSV", ".csv"),
      );
    });
    return make("details", "sheets", make("summary", "", "Tally sheets for real dice"), ...rows);
  }
}
