// Lists as tables: on the page, on the clipboard and in a file.
//
// A column has a `name` and a row's `value`. It may have `show`, to turn a value and its row into
// what the page shows, and a `kind`, which is the class of its cells.

const textColumn = (name, value, show) => ({ name, value, show });
const numberColumn = (name, value, show = thousands) => ({ name, value, show, kind: "number" });

function tableRow(columns, row) {
  return html("tr", {}, columns.map(({ value, show = String, kind }, place) => {
    const found = value(row);
    return html(place ? "td" : "th", { class: kind, scope: !place && "row" }, found != null && show(found, row));
  }));
}

function table(columns, rows, label) {
  const head = ({ name, head, kind }) => html("th", { scope: "col", class: kind }, head ?? term(name));
  return html("div.scroll", { role: "region", "aria-label": label }, html("table", {},
    html("thead", {}, html("tr", {}, columns.map(head))),
    html("tbody", {}, rows.map((row) => tableRow(columns, row)))));
}

const records = (columns, rows) => [columns.map(({ name }) => name), ...rows.map((row) => columns.map(({ value }) => value(row)))];

// A spreadsheet would run text that starts like a formula, so that gets an apostrophe.
function delimited(records, separator) {
  const cell = (value) => {
    if (typeof value === "number") return String(Number(value.toFixed(6)));
    const text = String(value ?? "").replace(/[\t\r\n]+/g, " ").replace(/^(?=\s*[=+\-@])/, "'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return records.map((record) => `${record.map(cell).join(separator)}\r\n`).join("");
}

// The two buttons of a list. `read` gives all its records, the header first.
function exportButtons(name, read) {
  const outcome = html("span.note", { role: "status" });
  const copy = async () => {
    const all = read();
    try {
      await navigator.clipboard.writeText(delimited(all, "\t"));
      outcome.textContent = `Copied ${counted(all.length - 1, "row")}`;
    } catch {
      outcome.textContent = "The browser would not copy; use CSV";
    }
    setTimeout(() => (outcome.textContent = ""), 4000);
  };
  const download = () => {
    // Without the byte-order mark, Excel misreads all but ASCII.
    const href = URL.createObjectURL(new Blob(["\ufeff", delimited(read(), ",")], { type: "text/csv" }));
    html("a", { href, download: `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html("span.tools", {}, outcome,
    html("button", { type: "button", onclick: copy, "aria-label": `Copy ${name}` }, "Copy"),
    html("button", { type: "button", onclick: download, "aria-label": `Download ${name} as CSV` }, "CSV"));
}

const QUOTATION_HEADER = ["example", "document", "start"];
const quotationCells = (example) => (example ? [example.slice(0, 3).join(""), ...example.slice(3)] : [null, null, null]);
