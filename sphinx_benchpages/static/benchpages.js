// Filtering and sorting for benchmark tables. Without this file, each table is simply all there.
(() => {
  "use strict";

  // Laying out more rows than this at each keystroke is slow. A button shows the rest.
  const FIRST_ROWS = 100;

  const make = (tag, properties = {}, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };

  // Neither letter case, accents nor full-width forms count in a search.
  const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

  const number = (value) => value.toLocaleString("en");

  class Table {
    constructor(box, position) {
      const data = JSON.parse(box.dataset.benchFilter);
      Object.assign(this, { box, labels: data.labels, facets: data.facets, columns: data.columns });
      // A page's second table keeps its state in "find.2", "tag.2" and so on.
      this.suffix = position ? `.${position + 1}` : "";
      this.body = box.querySelector("tbody");
      this.rows = [...this.body.rows].map((node, index) => ({
        node,
        index,
        text: fold([...node.cells].map((cell) => cell.textContent).concat(data.words[index]).join(" ")),
      }));
      this.sorted = "";
      // A row that links lead to has to stay in view.
      this.firstRows = this.body.querySelector("[id]") ? Infinity : FIRST_ROWS;
      this.addControls();
      this.addSortButtons();
      this.readUrl();
      this.update();
    }

    addControls() {
      const { search, clear, none } = this.labels;
      this.search = make("input", { type: "search", placeholder: search, ariaLabel: search });
      this.count = make("span", { role: "status" });
      this.clear = make("button", { type: "button" }, clear);
      this.none = make("p", { className: "bench-quiet bench-none" }, none);
      this.more = make("button", { type: "button", className: "bench-more" });
      const menus = this.facets.map((facet) => {
        facet.menu = make("select");
        facet.items = facet.options.map(([value]) => make("option", { value }));
        facet.menu.append(make("option", { value: "" }, this.labels.any), ...facet.items);
        return make("label", {}, make("span", {}, facet.label), facet.menu);
      });
      const controls = make(
        "div",
        { className: "bench-filter" },
        this.search,
        make("div", { className: "bench-facets" }, ...menus),
        make("p", { className: "bench-status" }, this.count, this.clear),
      );
      controls.addEventListener("input", () => this.changed());
      this.clear.addEventListener("click", () => {
        this.search.value = "";
        for (const facet of this.facets) facet.menu.value = "";
        this.changed();
        this.search.focus();
      });
      this.more.addEventListener("click", () => {
        this.update(Infinity);
        this.body.querySelectorAll("tr:not([hidden])")[FIRST_ROWS].querySelector("a")?.focus();
      });
      window.addEventListener("beforeprint", () => this.update(Infinity));
      this.box.before(controls);
      this.box.after(this.none, this.more);
    }

    addSortButtons() {
      this.box.classList.add("bench-sortable");
      this.box.querySelectorAll("thead th").forEach((header, index) => {
        const column = Object.assign(this.columns[index], { header });
        const button = make("button", { type: "button" }, ...header.childNodes);
        button.addEventListener("click", () => {
          const next = { [column.name]: `-${column.name}`, [`-${column.name}`]: "" };
          this.sort = next[this.sort] ?? column.name;
          this.changed();
        });
        header.append(button);
      });
    }

    readUrl() {
      const query = new URLSearchParams(location.search);
      const read = (name) => query.get(name + this.suffix) ?? "";
      this.search.value = read("find");
      this.sort = read("sort");
      for (const { name, menu, options, items } of this.facets) {
        const value = read(name);
        // A shared link may name a value that has since gone. It must not show every row instead.
        if (value && !options.some(([key]) => key === value)) {
          options.push([value, value]);
          items.push(menu.appendChild(make("option", { value })));
        }
        menu.value = value;
      }
    }

    writeUrl() {
      const url = new URL(location.href);
      const chosen = this.facets.map(({ name, menu }) => [name, menu.value]);
      for (const [name, value] of [["find", this.search.value], ...chosen, ["sort", this.sort]]) {
        if (value) url.searchParams.set(name + this.suffix, value);
        else url.searchParams.delete(name + this.suffix);
      }
      try {
        history.replaceState(history.state, "", url);
      } catch {
        // Some browsers limit how often this may be done. The table is right all the same.
      }
    }

    changed() {
      this.update();
      this.writeUrl();
    }

    update(limit = this.firstRows) {
      if (this.sort !== this.sorted) this.reorder();
      const words = fold(this.search.value).split(/\s+/).filter(Boolean);
      const chosen = this.facets.filter((facet) => facet.menu.value);
      const counts = new Map(this.facets.map((facet) => [facet, new Map()]));
      let shown = 0;
      for (const { node, index, text } of this.rows) {
        const found = words.every((word) => text.includes(word));
        const failed = chosen.filter((facet) => !facet.rows[index].includes(facet.menu.value));
        const matches = found && !failed.length;
        if (matches) shown += 1;
        const hidden = !matches || shown > limit;
        if (node.hidden !== hidden) node.hidden = hidden;
        if (!found || failed.length > 1) continue;
        // An option's count is what choosing it would show, so its own facet is left out.
        for (const facet of matches ? this.facets : failed) {
          const tally = counts.get(facet);
          for (const key of facet.rows[index]) tally.set(key, (tally.get(key) ?? 0) + 1);
        }
      }
      for (const facet of this.facets) this.showCounts(facet, counts.get(facet));
      const fill = (label) =>
        label.replace("{shown}", number(shown)).replace("{total}", number(this.rows.length));
      this.count.textContent = fill(this.labels.count);
      this.more.textContent = fill(this.labels.more);
      this.more.hidden = shown <= limit;
      this.clear.hidden = !words.length && !chosen.length;
      this.none.hidden = shown > 0;
    }

    showCounts(facet, tally) {
      facet.options.forEach(([key, label], index) => {
        const item = facet.items[index];
        const text = `${label} (${tally.get(key) ?? 0})`;
        if (item.textContent !== text) item.textContent = text;
        item.hidden = item.disabled = !tally.has(key) && key !== facet.menu.value;
      });
    }

    reorder() {
      const descending = this.sort.startsWith("-");
      const column = this.columns.find(({ name }) => name === this.sort.replace(/^-/, ""));
      // Unknown values have no rank, and come last in either direction.
      const place = ({ index }) => {
        const rank = column ? column.ranks[index] : index;
        return rank === null ? this.rows.length : descending ? -rank : rank;
      };
      this.rows.sort((a, b) => place(a) - place(b) || a.index - b.index);
      this.body.append(...this.rows.map((row) => row.node));
      for (const each of this.columns) {
        each.header.ariaSort = each !== column ? null : descending ? "descending" : "ascending";
      }
      this.sorted = this.sort;
    }
  }

  document.querySelectorAll("[data-bench-filter]").forEach((box, n) => new Table(box, n));
})();
