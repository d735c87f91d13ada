// What only the browser-only site needs.

import { button, element } from "./dom.js";
import { gatherWork, restoreWork } from "./work.js";

/**
 * @param {Jupyter} jupyter
 * @param {App} app
 */
export function fitOutSite(jupyter, app) {
  const { sessions, contents } = app.serviceManager;
  // JupyterLite finds a session by its file's name alone, so a lesson and its exercises would
  // fight over one kernel. The path is unique, and JupyterLab puts the name right afterwards.
  const startNew = sessions.startNew.bind(sessions);
  sessions.startNew = (options, ...more) => startNew({ ...options, name: options.path }, ...more);

  const site = { contents, originals: `${jupyter.PageConfig.getBaseUrl()}files/` };
  /** @type {(title: string, body: string) => Promise<unknown>} */
  const tell = (title, body) =>
    jupyter.showDialog({ title, body, buttons: [jupyter.Dialog.okButton()] });
  /** @type {(failure: string, action: () => Promise<void>) => () => Promise<unknown>} */
  const attempt = (failure, action) => () =>
    app.commands
      .execute("docmanager:save-all")
      .then(action)
      .catch((error) => tell(failure, error.message));

  const save = attempt("Your work was not saved", async () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([await gatherWork(site)], { type: "application/json" }));
    link.download = `blackjack-work-${new Date().toLocaleDateString("sv")}.json`;
    link.click();
  });

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.onchange = attempt("Your work was not brought back", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    const keptAside = await restoreWork(site, file);
    const also = `This browser had other work, which is kept as: ${keptAside.join(", ")}. `;
    await tell("Your work is back", `${keptAside.length ? also : ""}The page will now reload.`);
    location.reload();
  });

  const node = element(
    "div",
    "bj-site-bar",
    element("span", "bj-news", "Your work lives only in this browser."),
    button("Save all my work", "", save),
    button("Bring back my work", "", () => picker.click()),
    picker,
  );
  const bar = Object.assign(new jupyter.Widget({ node }), { id: "blackjack-kit-site" });
  app.shell.add(bar, "top", { rank: 1000 });
}
