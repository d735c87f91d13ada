// The buttons at the top of the page that take a learner's work out, and bring it back.

import { button, element } from "./dom.js";
import { handIn } from "./hand_in.js";
import { Reminder } from "./reminder.js";
import { stampOf } from "./tags.js";
import { allWork, download, nameOf, readWork, restoreWork } from "./work.js";

/**
 * @param {Jupyter} jupyter
 * @param {App} app
 * @param {Tracker} notebooks
 */
export function addWorkBar(jupyter, app, notebooks) {
  const isHosted = Boolean(jupyter.PageConfig.getOption("blackjackKitSite"));
  const site = { contents: app.serviceManager.contents, jupyter, root: "", isHosted };
  let isBusy = false;
  /** @type {(title: string, body: string) => Promise<unknown>} */
  const tell = (title, body) => jupyter.showDialog({ title, body, buttons: [jupyter.Dialog.okButton()] });
  /** @type {(failure: string, action: () => Promise<void>) => () => Promise<unknown>} */
  const attempt = (failure, action) => async () => {
    if (isBusy) return;
    node.ariaBusy = String((isBusy = true));
    await app.commands
      .execute("docmanager:save-all")
      .then(action)
      .catch((error) => tell(failure, error.message));
    node.ariaBusy = String((isBusy = false));
  };

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.onchange = attempt("Your work was not brought back", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    const [here, work] = [{ ...site }, await readWork(file)];
    if (!(await mayJoin(here, work.name))) return;
    const { keptAside, leftOut, feedback } = await restoreWork(here, work);
    if (feedback) return void app.commands.execute("docmanager:open", { path: feedback });
    const kept = keptAside.length ? `There was other work here, which is kept as: ${keptAside.join(", ")}. ` : "";
    const left = leftOut.length ? `Only the site takes back: ${leftOut.join(", ")}. ` : "";
    await tell("Your work is back", `${kept}${left}The page will now reload.`);
    location.reload();
  });

  const node = element(
    "div",
    "bj-site-bar",
    button("Bring back my work", "", () => picker.click()),
    button("Hand in", "", attempt("No file was made", () => handIn({ ...site }, notebooks))),
    picker,
  );
  const bar = Object.assign(new jupyter.Widget({ node }), { id: "blackjack-kit-work" });
  app.shell.add(bar, "top", { rank: 1000 });

  if (isHosted) {
    const reminder = new Reminder(site);
    const save = attempt("Your work was not saved", async () => {
      download(await allWork(site), await nameOf(site));
      reminder.downloaded();
    });
    return node.prepend(reminder.node, button("Save all my work", "", save));
  }

  // Elsewhere, Jupyter may hold anything, so the bar waits for a notebook to say where its course is.
  const follow = async () => {
    const panel = notebooks.currentWidget;
    await panel?.context.ready;
    if (!panel || panel !== notebooks.currentWidget || !stampOf(panel)) return;
    site.root = panel.context.path.replace(/((?<=^|\/)(lessons|exercises|solutions|earlier)\/)?[^/]*$/, "");
    bar.setHidden(false);
  };
  bar.setHidden(true);
  notebooks.currentChanged.connect(follow);
  void follow();
}

/**
 * Two students' progress files cannot be told apart once they are joined.
 * @param {import("./work.js").Site} site
 * @param {string} name The one in the file.
 */
async function mayJoin(site, name) {
  const { Dialog, showDialog } = site.jupyter;
  const known = await nameOf(site);
  if (!name || !known || name === known) return true;
  const { button } = await showDialog({
    title: "Is this the same person's work?",
    body: `The file is signed ${name}, but the work here is signed ${known}. Joining them cannot be undone.`,
    buttons: [Dialog.okButton({ label: "Join them" }), Dialog.cancelButton()], // Enter presses the last.
  });
  return button.accept;
}
