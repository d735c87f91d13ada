// A widget lives in its kernel. Once that has gone, its picture stands in for it.

import { element } from "./dom.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";

/**
 * A saved notebook refers to widgets that no longer exist, and those win over their pictures.
 * @param {NotebookPanel} panel
 */
export function showPictures(panel) {
  const { dirty } = panel.context.model;
  for (const { model } of panel.content.widgets) {
    const outputs = model.outputs?.toJSON() ?? [];
    const stale = outputs.filter(({ data }) => data?.[WIDGET] && data["text/html"]);
    for (const { data } of stale) delete data?.[WIDGET];
    if (stale.length) model.outputs?.fromJSON(outputs);
  }
  panel.context.model.dirty = dirty;
}

/**
 * Restoring, reloading from disk and reverting to a checkpoint all bring cells with dead widgets.
 * @param {NotebookPanel} panel
 * @param {() => void} onLoad
 */
export function watchForLoads(panel, onLoad) {
  const { model } = panel.context;
  const load = model.fromJSON.bind(model);
  model.fromJSON = (notebook) => {
    load(notebook);
    if (panel.isDisposed) return;
    showPictures(panel);
    onLoad();
  };
}

/**
 * Marks the kit's widgets in any notebook when their kernel goes.
 * @param {NotebookPanel} panel
 * @param {string} remedy
 * @param {() => void} onRestart
 */
export function watchForRestarts(panel, remedy, onRestart) {
  function gone() {
    for (const widget of panel.node.querySelectorAll(".bj:not([inert])")) {
      const output = widget.closest(".jp-OutputArea-output");
      output?.classList.add("bj-asleep");
      output?.prepend(element("p", "bj-wake-up", `These buttons are asleep. ${remedy} to wake them.`));
      widget.setAttribute("inert", "");
    }
    onRestart();
  }
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) gone();
  });
  panel.sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && gone());
}
