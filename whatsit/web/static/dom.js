// Building elements. Strings become text nodes, so nothing that users wrote is read as markup.

export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "style") Object.assign(element.style, value);
    else element[name] = value;
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export function link(view, query, ...children) {
  return el("a", { href: address(view, query) }, ...children);
}

export function address(view, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `#${view}${search && "?"}${search}`;
}

export function button(text, onclick, properties = {}) {
  return el("button", { type: "button", onclick, ...properties }, text);
}

export function field(name, control) {
  return el("label", {}, el("span", {}, name), control);
}

export function table(headings, rows) {
  const head = el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => el("tr", {}, cells.map((cell) => el("td", {}, cell))));
  const whole = el("table", {}, el("thead", {}, head), el("tbody", {}, body));
  return el("div", { className: "table" }, whole);
}

export function empty(title, ...advice) {
  return el("div", { className: "empty" }, el("h2", {}, title), ...advice);
}

export function notify(text, isProblem = false) {
  const notice = document.getElementById("notice");
  notice.className = isProblem ? "problem" : "";
  notice.textContent = text;
  clearTimeout(notice.timer);
  notice.timer = setTimeout(() => (notice.textContent = ""), isProblem ? 12000 : 6000);
}

/** Ask for one line of text. The dialog stays, showing the cause, for as long as `act` fails. */
export function ask({ title, about, name, verb, options = [], type = "text" }, act) {
  const input = el("input", { type, required: true, autocapitalize: "none" });
  const list = el("datalist", { id: "options" }, options.map((value) => el("option", { value })));
  const problem = el("p", { className: "problem", role: "alert" });
  const submit = el("button", { className: "primary" }, verb);
  const buttons = el("div", { className: "row" }, submit, button("Cancel", () => dialog.close()));
  const text = [el("h2", {}, title), el("p", {}, about)];
  const form = el("form", {}, text, field(name, input), list, problem, buttons);
  const dialog = el("dialog", { ariaLabel: title }, form);
  const opener = document.activeElement;
  dialog.onclose = () => {
    dialog.remove();
    if (!opener.checkVisibility()) document.querySelector("main").focus({ preventScroll: true });
  };
  input.setAttribute("list", list.id);
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await act(input.value.trim());
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
      submit.disabled = false;
    }
  };
  document.body.append(dialog);
  dialog.showModal();
}
