// What only the browser-only site needs.

/**
 * @param {Jupyter} jupyter
 * @param {App} app
 * @param {Tracker} notebooks
 */
export function fitOutSite(jupyter, app, notebooks) {
  const { sessions } = app.serviceManager;
  // JupyterLite finds a session by its file's name alone, so a lesson and its exercises would
  // fight over one kernel. The path is unique, and JupyterLab puts the name right afterwards.
  const startNew = sessions.startNew.bind(sessions);
  sessions.startNew = (options, ...more) => startNew({ ...options, name: options.path }, ...more);

  offerRestartForInterrupt(jupyter, app, notebooks);
}

/**
 * Interrupting Python in a browser needs headers that a plain static host does not send.
 * @param {Jupyter} jupyter
 * @param {App} app
 * @param {Tracker} notebooks
 */
function offerRestartForInterrupt({ Dialog, showDialog }, app, notebooks) {
  app.commands.commandExecuted.connect(async (_, { id }) => {
    const session = notebooks.currentWidget?.sessionContext;
    if (id !== "notebook:interrupt-kernel" || session?.kernelDisplayStatus !== "busy") return;
    const { button } = await showDialog({
      title: "Stop this cell?",
      body: "On this site, only restarting Python can stop a cell. Your work is kept.",
      buttons: [Dialog.cancelButton({ label: "Keep waiting" }), Dialog.okButton({ label: "Restart Python" })],
    });
    if (button.accept) await session.restartKernel();
  });
}
