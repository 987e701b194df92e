// Sorting, each score's details and the download, for results tables. A table is whole without it.
(() => {
  "use strict";

  const { make, button, fill, saveCsv } = benchpages;
  const collator = new Intl.Collator(undefined, { numeric: true });

  const nameOf = (heading) => {
    const name = heading.querySelector(".bench-score-name").cloneNode(true);
    name.querySelector("sup")?.remove();
    return name.textContent;
  };

  // The best first, then the worst first, then the author's order. Each group sorts by itself.
  function addSorting(table, headings, labels) {
    const bodies = [...table.tBodies].map((body) => [body, [...body.querySelectorAll(".bench-score-body")]]);

    const sort = (heading, column) => {
      const byName = column === 0;
      const orders = ["descending", "ascending"];
      if (byName || "ascending" in heading.dataset) orders.reverse();
      const order = orders[orders.indexOf(heading.getAttribute("aria-sort")) + 1];
      for (const each of headings) each.removeAttribute("aria-sort");
      if (order) heading.setAttribute("aria-sort", order);
      const sign = order === "ascending" ? 1 : -1;
      const keyOf = ({ cells }) => (byName ? nameOf(cells[0]) : cells[column].dataset.value);
      const compare = ({ key: a }, { key: b }) => {
        // A missing score comes last in either direction.
        if (a === undefined || b === undefined) return (a === undefined) - (b === undefined);
        return sign * (byName ? collator.compare(a, b) : a - b);
      };
      for (const [body, rows] of bodies) {
        const keyed = rows.map((row) => ({ row, key: keyOf(row) }));
        body.append(...(order ? keyed.sort(compare) : keyed).map(({ row }) => row));
      }
    };

    headings.forEach((heading, column) => {
      const [name, setting] = heading.children;
      const control = button("", () => sort(heading, column));
      if (setting || name.querySelector("a")) {
        // A benchmark's name may be a link, which cannot stand inside a button.
        const label = [fill(labels.sort, { name: nameOf(heading) }), setting?.textContent];
        control.setAttribute("aria-label", label.filter(Boolean).join(", "));
        if (setting) control.append(setting);
      } else {
        control.append(name);
      }
      heading.append(control);
    });
  }

  function addDetails(table, headings, labels, status) {
    let chosen;
    const show = (control) => {
      chosen?.classList.remove("bench-chosen");
      chosen = control;
      chosen?.classList.add("bench-chosen");
      status.parentNode.classList.toggle("bench-chosen", Boolean(chosen));
      const cell = chosen?.parentNode;
      const place = cell && [cell.parentNode.cells[0], headings[cell.cellIndex]].map(nameOf);
      status.textContent = cell ? `${place.join(", ")}: ${cell.title}` : labels.hint;
    };
    for (const cell of table.querySelectorAll("td[title]")) {
      const control = button("", () => show(control));
      control.onfocus = control.onclick;
      control.append(...cell.childNodes);
      cell.append(control);
    }
    table.addEventListener("keydown", (event) => event.key === "Escape" && show(null));
    show(null);
  }

  for (const root of document.querySelectorAll("[data-bench-scores]")) {
    const { labels, filename, csv } = JSON.parse(root.dataset.benchScores);
    const table = root.querySelector("table");
    const headings = [...table.querySelector(".bench-score-head").cells];
    const status = make("span");
    status.setAttribute("role", "status");
    const tools = make("p", { className: "bench-score-tools" }, status);
    addSorting(table, headings, labels);
    addDetails(table, headings, labels, status);
    if (root.querySelector(".bench-chart")) {
      const toggle = button(labels.table, () => {
        toggle.setAttribute("aria-pressed", root.classList.toggle("bench-with-table"));
      });
      toggle.setAttribute("aria-pressed", false);
      tools.append(toggle);
    }
    tools.append(button(labels.download, () => saveCsv(filename, csv)));
    root.append(tools);
  }
})();
