// A code cell on a slide. It is a copy, so that presenting changes nothing in the notebook.

import { button, element } from "./dom.js";
import { ask } from "./kernel.js";
import { LEARNER_ONLY, SHOW_CODE } from "./tags.js";

/** @typedef {import("./presentation.js").Presentation} Presentation */

/** @type {(panel: NotebookPanel, call: string) => Promise<any>} */
export const askPresenting = (panel, call) => ask(panel, "classroom.presenting", call);

export class SlideCell {
  node = element("div", "bj-slide-cell");
  hasRun = false;
  /** The code that was last run, if the class has changed it. @type {string | undefined} */
  typed;
  /** @type {CodeCell | undefined} */
  #copy;
  #solve = button("Show a solution", "", () => {
    this.#solve.hidden = true;
    void this.show.inTurn(() => this.#showSolution());
  });
  #note = element("span", "bj-news");

  /**
   * @param {Presentation} show
   * @param {import("./script.js").Scripted} original
   */
  constructor(show, original) {
    this.show = show;
    this.id = original.id;
    this.source = original.source;
    this.solution = original.solution;
    this.isTurn = Boolean(this.solution) || /^check\(/m.test(this.source);
    this.node.hidden = original.tags.includes(LEARNER_ONLY);
    this.showsCode = this.isTurn || original.tags.includes(SHOW_CODE);
    /** Whether it needs room on a slide. One that has never run might. */
    this.isSeen = !this.node.hidden && (this.showsCode || !original.silent);
    this.node.classList.toggle("bj-with-code", this.showsCode);
  }

  get isBlank() {
    return this.node.hidden || !(this.showsCode || this.#copy?.model.outputs?.toJSON().length);
  }

  /** The button for its solution, while nobody has attempted it. */
  get unsolved() {
    const untouched = this.#copy?.model.sharedModel.getSource() === this.source;
    return this.isTurn && untouched && !this.#solve.hidden ? this.#solve : null;
  }

  runSoon() {
    void this.show.inTurn(() => this.run());
  }

  async run() {
    const { jupyter, panel } = this.show;
    this.hasRun = true;
    this.#copy ??= this.#makeCopy();
    const code = this.#copy.model.sharedModel.getSource();
    this.typed = code === this.source ? undefined : code;
    this.#note.textContent = "";
    // All three are sent together, so that closing the page cannot leave the kernel off the record.
    void askPresenting(panel, `off_the_record(${JSON.stringify(panel.context.path)})`);
    const running = jupyter.CodeCell.execute(this.#copy, panel.sessionContext).catch(() => {});
    void askPresenting(panel, "off_the_record()");
    await running;
    await askPresenting(panel, "off_the_record()"); // JupyterLite drops the first after an error.
  }

  dispose() {
    this.#copy?.dispose();
  }

  #makeCopy() {
    const { CodeCell, CodeCellModel, Widget } = this.show.jupyter;
    const { rendermime, contentFactory } = this.show.panel.content;
    const model = Object.assign(new CodeCellModel(), { mimeType: "text/x-ipython" });
    model.sharedModel.setSource(this.typed ?? this.source);
    model.setMetadata("tags", ["raises-exception"]); // Or an error would cancel the next request.
    const editorConfig = { lineNumbers: false, lineWrap: false };
    const copy = new CodeCell({ model, rendermime, contentFactory, editorConfig, placeholder: false });
    Widget.attach(copy.initializeState(), this.node);
    const tools = [button("Run", "", () => this.runSoon()), ...(this.isTurn ? [this.#solve] : [])];
    if (this.showsCode) this.node.append(element("div", "bj-cell-tools", this.#note, ...tools));
    return copy;
  }

  async #showSolution() {
    this.node.classList.add("bj-solving");
    const solved = this.solution ?? (await askPresenting(this.show.panel, `solved(${JSON.stringify(this.source)})`));
    if (solved) this.#copy?.model.sharedModel.setSource(solved);
    await this.run();
    const outputs = this.#copy?.model.outputs;
    if (outputs?.toJSON().some((output) => output.output_type === "error")) {
      outputs.fromJSON([]);
      this.#note.textContent = "To run this, first play the rounds or solve the turn on an earlier slide.";
    }
    this.node.classList.remove("bj-solving");
  }
}
