/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/**
 * @param {string} label
 * @param {string} className
 * @param {() => unknown} action
 */
export function button(label, className, action) {
  const node = element("button", `bj-button ${className}`, label);
  node.dataset.lmSuppressShortcuts = "true"; // Or Enter would go to the notebook.
  node.onclick = (event) => event.detail > 1 || action();
  node.ondblclick = (event) => event.stopPropagation(); // It would open the cell for editing.
  return node;
}

/**
 * Leaves the node alone if it says that already, so that a screen reader does not repeat it.
 * @param {HTMLElement} node
 * @param {string} words
 */
export function say(node, words) {
  node.hidden = !words;
  if (node.textContent !== words) node.textContent = words;
}
