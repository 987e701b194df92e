// What the other scripts share. None is a module, since a browser loads no module from file://.
window.benchpages = {
  make(tag, properties = {}, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  },

  button: (label, onclick, className = "") =>
    benchpages.make("button", { type: "button", className, onclick }, label),

  // A label with its {names} filled in.
  fill: (label, values) => label.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en")),
};
