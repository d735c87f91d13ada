// One file for the teacher, with the learner's name in it.

import { element } from "./dom.js";
import { inTurn } from "./kernel.js";
import { courseWork, download, keepName, nameOf } from "./work.js";

const LONGEST_NAME = 80;
const LARGEST_FILE = 20_000_000; // The most that marking opens.
const SAVING = 1200; // Milliseconds. An answer box, or another tab, saves after a pause in the typing.
const PATIENCE = 5000; // For a kernel that is busy.
const STILL_RUNNING =
  "A cell is still running, so your latest words in an answer box may be missing. Hand in again when it ends.";

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * @param {import("./work.js").Site} site
 * @param {Tracker} notebooks
 */
export async function handIn(site, notebooks) {
  const { Dialog, Widget, showDialog } = site.jupyter;
  const saving = letAnswersBeSaved(notebooks);
  const name = await askName(site);
  if (!name) return;
  const isWhole = await saving;
  const { files, leftOut } = await courseWork(site, notebooks);
  const missing = leftOut.length ? `Left out, as damaged or not from this course: ${leftOut.join(", ")}.` : "";
  if (!files.length) throw Error(`There is no work in this course yet. ${missing}`);
  const warnings = [isWhole ? "" : STILL_RUNNING, missing].filter(Boolean);
  const node = element(
    "div",
    "bj-hand-in",
    element("p", "", "Give your teacher this file, from your downloads. Nothing has been sent yet."),
    element("p", "bj-file-name", download(files, name, LARGEST_FILE)),
    element("p", "", "It holds all the work on this course so far:"),
    element("ul", "", ...contentsOf(files).map((words) => element("li", "", words))),
    ...warnings.map((words) => element("p", "bj-warning", words)),
  );
  await showDialog({ title: "Your file is ready", body: new Widget({ node }), buttons: [Dialog.okButton({ label: "Done" })] });
}

/** @param {Stored[]} files */
function contentsOf(files) {
  const notebooks = files.filter(({ type }) => type === "notebook").map(({ path }) => path);
  const progress = files.length > notebooks.length ? ["your answer boxes, guesses, games and practice"] : [];
  return [...progress, ...notebooks];
}

/**
 * It is asked each time, since the last name may be that of another student at this computer.
 * Gives "" if the learner thinks better of it.
 * @param {import("./work.js").Site} site
 */
async function askName(site) {
  const { Dialog, Widget, showDialog } = site.jupyter;
  const input = Object.assign(document.createElement("input"), { value: await nameOf(site), maxLength: LONGEST_NAME });
  let question = "Your full name, as your teacher knows it";
  for (;;) {
    const { button } = await showDialog({
      title: "Whose work is this?",
      body: new Widget({ node: element("div", "bj-hand-in", element("label", "", question, input)) }),
      buttons: [Dialog.cancelButton(), Dialog.okButton({ label: "Download my work" })],
      focusNodeSelector: "input",
    });
    if (!button.accept) return "";
    const name = input.value.trim().replace(/\s+/g, " ");
    if (/[\p{L}\p{N}]/u.test(name)) return keepName(site, name).then(() => name);
    question = "Your teacher needs a name to give the marks to. Type yours";
  }
}

/**
 * Their kernels write them to the progress file. Says whether every kernel has had the chance.
 * @param {Tracker} notebooks
 */
async function letAnswersBeSaved(notebooks) {
  /** @type {Promise<unknown>[]} */
  const waits = [pause(SAVING)];
  notebooks.forEach((panel) => {
    const request = { code: "", silent: true, stop_on_error: false };
    const catchUp = () => inTurn(panel, async () => panel.sessionContext.session?.kernel?.requestExecute(request).done);
    if (panel.sessionContext.kernelDisplayStatus.match(/idle|busy/)) {
      waits.push(catchUp().then(() => pause(SAVING)).then(catchUp));
    }
  });
  return Promise.race([Promise.all(waits).then(() => true), pause(PATIENCE).then(() => false)]);
}
