// A lesson saves itself, so that typed code survives a closed tab, as what widgets remember does.
// Only one tab does so at a time, or each would write over the other's work.

import { keepCopy, wordsOf } from "./files.js";

const PAUSE = 1000; // Milliseconds without a change, before a save.
const PATIENCE = 2000; // For another tab to save and let go. It may have been closed.

/** @type {WeakMap<DocumentContext, Keeper>} */
const keepers = new WeakMap();

/** It sends a "change" event when `elsewhere` changes. */
export class Keeper extends EventTarget {
  /** Another tab has this notebook, or has changed its file. */
  elsewhere = false;
  /** Cells have been run. Until then, a notebook that is only looked at is left as it is. */
  inUse = false;
  /** Where edits went that could not be saved. */
  keptAs = "";
  #saved = "";
  #turns = Promise.resolve();
  #timer = 0;
  #given = () => {};
  #save;
  #tabs;

  /**
   * Two views of one notebook share their file, and so their keeper.
   * @param {App} app
   * @param {DocumentContext} context
   */
  static of(app, context) {
    if (!keepers.has(context)) keepers.set(context, new Keeper(app, context));
    return /** @type {Keeper} */ (keepers.get(context));
  }

  /**
   * @param {App} app
   * @param {DocumentContext} context
   */
  constructor(app, context) {
    super();
    this.contents = app.serviceManager.contents;
    this.context = context;
    this.#saved = this.#words;
    this.#save = context.save.bind(context);
    context.save = () => this.#inTurn(() => this.#saveIfOurs());
    const revert = context.revert.bind(context);
    context.revert = async () => {
      await revert();
      this.#saved = this.#words;
    };
    context.model.contentChanged.connect(() => this.#saveSoon());

    this.#tabs = new BroadcastChannel(`blackjack-kit ${app.serviceManager.serverSettings.baseUrl}`);
    this.#tabs.onmessage = ({ data }) => data.path === context.path && this.#hear(data.word);
    context.disposed.connect(() => this.#tabs.close());
    this.#tell("who has it?");
  }

  /** Makes this the tab that saves, with whatever another has saved so far. */
  takeOver() {
    return this.#inTurn(async () => {
      this.inUse = true;
      this.#tell("let go");
      if (this.elsewhere) {
        await new Promise((done) => setTimeout((this.#given = () => done(null)), PATIENCE));
      }
      if (await this.#fileHasChanged()) {
        await this.#keepEdits();
        await this.context.revert();
      }
      this.#setElsewhere(false);
    });
  }

  /** Stops saving, since the notebook is in use somewhere else. */
  giveUp() {
    return this.#inTurn(() => this.#stop());
  }

  get #words() {
    return wordsOf(this.context.model.toJSON());
  }

  /** @param {string} word */
  #tell(word) {
    if (!this.context.isDisposed) this.#tabs.postMessage({ path: this.context.path, word });
  }

  /** @param {string} word */
  async #hear(word) {
    if (word === "it is yours") this.#given();
    else if (word === "I have it") await this.giveUp();
    else if (this.elsewhere) return;
    else if (word === "who has it?") this.#tell("I have it");
    else if (word === "let go") {
      if (this.#words !== this.#saved) await this.context.save().catch(() => {});
      await this.giveUp();
      this.#tell("it is yours");
    }
  }

  /**
   * If two saves overlap, the second takes the first for somebody else's change to the file.
   * @param {() => Promise<void>} job
   */
  #inTurn(job) {
    const next = () => (this.context.isDisposed ? undefined : job());
    return (this.#turns = this.#turns.then(next, next));
  }

  #saveSoon() {
    const { context } = this;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (context.isDisposed || !context.model.dirty || !context.contentsModel?.writable) return;
      if (this.inUse || this.#words !== this.#saved) context.save().catch(() => {});
    }, PAUSE);
  }

  /** Jupyter would ask whether to write over a changed file, and Enter would say yes. */
  async #saveIfOurs() {
    if (this.elsewhere || (await this.#fileHasChanged())) return this.#stop();
    const words = this.#words;
    await this.#save();
    this.#saved = words;
  }

  async #fileHasChanged() {
    const { path, contentsModel: ours } = this.context;
    const file = await this.contents.get(path, { content: false, hash: true }).catch(() => null);
    if (!file || !ours) return false;
    return file.hash && ours.hash ? file.hash !== ours.hash : file.last_modified > ours.last_modified;
  }

  async #stop() {
    await this.#keepEdits();
    this.context.model.dirty = false;
    this.#setElsewhere(true);
  }

  async #keepEdits() {
    const words = this.#words;
    if (words === this.#saved) return;
    this.keptAs = await keepCopy(this.contents, this.context.path, this.context.model.toJSON());
    this.#saved = words;
  }

  /** @param {boolean} elsewhere */
  #setElsewhere(elsewhere) {
    this.elsewhere = elsewhere;
    this.dispatchEvent(new Event("change"));
  }
}
