// The cells of a lesson's slides. Where they differ from the notebook's, `build` has listed them in
// the metadata of the cell that they follow or replace, which no other viewer shows.

/**
 * @typedef {object} Scripted
 * @property {string} id
 * @property {string} cell_type
 * @property {string} source
 * @property {string[]} tags
 * @property {string} [solution] A turn's code, solved.
 * @property {boolean} [silent] It has been run, and it showed nothing.
 * @property {Record<string, Record<string, string>>} [attachments]
 */

/**
 * @param {NotebookPanel} panel
 * @returns {Scripted[]}
 */
export function scriptOf(panel) {
  return panel.content.widgets.flatMap(({ model }) => {
    const own = {
      id: model.id,
      cell_type: model.type,
      source: model.sharedModel.getSource(),
      tags: model.getMetadata("tags") ?? [],
      solution: model.getMetadata("solution"),
      silent: Boolean(model.executionCount) && !model.outputs?.toJSON().length,
      attachments: model.type === "markdown" ? model.toJSON().attachments : undefined,
    };
    // The first entry holds only what differs in the cell itself.
    const [changes, ...following] = model.getMetadata("slides") ?? [];
    return [{ ...own, ...changes }, ...following];
  });
}
