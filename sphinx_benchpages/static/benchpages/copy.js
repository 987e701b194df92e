// A copy button on each command and BibTeX entry.
(() => {
  "use strict";

  const labels = document.currentScript.dataset;

  const copy = async (pre, button) => {
    try {
      await navigator.clipboard.writeText(pre.textContent.trimEnd());
      button.textContent = labels.copied;
    } catch {
      // A page on plain HTTP has no clipboard, so the reader copies the selection.
      getSelection().selectAllChildren(pre);
      button.textContent = labels.selected;
    }
    setTimeout(() => (button.textContent = labels.copy), 2000);
  };

  // By then, sphinx-copybutton and the themes that have a button of their own have added it.
  addEventListener("load", () => {
    for (const block of document.querySelectorAll(".bench-command:not(:has(button))")) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "bench-copy", ariaLive: "polite" });
      button.textContent = labels.copy;
      button.addEventListener("click", () => copy(block.querySelector("pre"), button));
      block.append(button);
    }
  });
})();
