// The course's cells with the learner's answers: for a new edition, and for a wrecked notebook.
// classroom/renewing.py puts the two together.

import { fetchOriginal, keepCopy, wordsOf } from "./files.js";
import { ask, inTurn, wakeKernel } from "./kernel.js";
import { stampOf } from "./tags.js";

export class Renewal {
  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {Contents} contents
   * @param {(news: string) => void} [tell]
   * @param {() => boolean} [isOurs] Whether this tab may change the notebook.
   */
  constructor(jupyter, panel, contents, tell = () => {}, isOurs = () => true) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.contents = contents;
    this.tell = tell;
    this.isOurs = isOurs;
  }

  /** On the site. Anywhere else, the kit's command does this before JupyterLab starts. */
  async takeNewEdition() {
    const original = await this.#original();
    const edition = original?.metadata.blackjack_kit;
    const editionOf = (/** @type {Stamp | undefined} */ stamp) => `${stamp?.edition} ${stamp?.beside}`;
    const isWanted = () => edition?.edition && editionOf(edition) !== editionOf(stampOf(this.panel)) && this.isOurs();
    if (!isWanted()) return;
    this.tell("This notebook has a new edition. It will be here, with your answers, once Python has started.");
    await inTurn(this.panel, async () => {
      if (isWanted()) this.tell(await this.#renew({ original, restore: false }, "This is the new edition"));
    });
  }

  /** @returns {Promise<{clear?: string} | null>} What to restore, or null for nothing. */
  async askToRestore() {
    const { Dialog, showDialog } = this.jupyter;
    const cell = this.panel.content.activeCell?.model;
    const start = cell?.sharedModel.getSource().trim().split("\n")[0].slice(0, 30);
    const label = `Also clear my answer in the cell that begins “${start}”`;
    const { button, isChecked } = await showDialog({
      title: "Restore this notebook?",
      body: "Its cells go back to how they were handed out. Your answers, games and added cells stay.",
      checkbox: cell?.type === "code" && start ? { label } : null,
      buttons: [Dialog.cancelButton(), Dialog.okButton({ label: "Restore" })],
    });
    return button.accept ? { clear: isChecked ? cell?.id : "" } : null;
  }

  /** @param {{clear?: string}} choice */
  async restore(choice) {
    const request = { ...choice, original: await this.#original(), restore: true };
    await inTurn(this.panel, async () => this.tell(await this.#renew(request, "The notebook is restored")));
  }

  /** @returns {Promise<NotebookFile | undefined>} */
  async #original() {
    return (await fetchOriginal(this.jupyter, this.panel.context.path))?.json().catch(() => {});
  }

  /**
   * @param {object} request
   * @param {string} done
   * @returns {Promise<string>} What to tell the learner.
   */
  async #renew(request, done) {
    const { path, model } = this.panel.context;
    await wakeKernel(this.panel);
    const notebook = model.toJSON();
    const asked = JSON.stringify(JSON.stringify({ ...request, path, notebook }));
    const reply = await ask(this.panel, "classroom.renewing", `for_the_page(${asked})`);
    if (reply === undefined) return "Python did not answer, so nothing has changed. Press Restore to try again.";
    if (reply === null) return "The course has no notebook like this one, so nothing has changed.";
    if (!this.isOurs()) return "";
    const copy = reply.edited && (await keepCopy(this.contents, path, notebook));
    if (wordsOf(model.toJSON()) !== wordsOf(notebook)) return this.#renew(request, done); // Typed meanwhile.
    model.fromJSON(reply.notebook);
    await this.panel.context.save();
    return copy ? `${done}, with your answers. What you had before is kept as ${copy}.` : `${done}.`;
  }
}
