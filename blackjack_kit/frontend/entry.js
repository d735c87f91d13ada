// JupyterLab loads an extension as a webpack "container". This is the smallest one that works, so
// the kit needs no build step. Nothing is in a folder called static, which browsers would be told
// to keep for a year.
(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {SharedModules} */
  let shared;

  /** @param {string} name */
  const borrow = async (name) => (await Object.values(shared[name])[0].get())();

  async function extension() {
    const style = document.createElement("link");
    Object.assign(style, { rel: "stylesheet", href: new URL("style.css", here).href });
    document.head.append(style);
    const wanted = ["notebook", "cells", "apputils", "coreutils"];
    const [{ plugin }, ...modules] = await Promise.all([
      import(new URL("plugin.js", here).href),
      borrow("@lumino/widgets"),
      ...wanted.map((name) => borrow(`@jupyterlab/${name}`)),
    ]);
    return () => ({ __esModule: true, default: plugin(Object.assign({}, ...modules)) });
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["blackjack-kit"] = {
    init: (/** @type {SharedModules} */ scope) => void (shared = scope),
    get: extension,
  };
})();
