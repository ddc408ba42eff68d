// The address, #view/name?option=value, which holds all that decides what is on screen.

const here = { view: "", name: "", options: new URLSearchParams() };

function readAddress() {
  const [, view, name = "", options] = location.hash.match(/^#?([^/?]*)(?:\/([^?]*))?\??(.*)$/s);
  Object.assign(here, { view, name, options: new URLSearchParams(options) });
  try {
    here.name = decodeURIComponent(name);
  } catch {
    // A stray % is part of the name.
  }
}

// Empty options are left out.
function address(view, name, options = {}) {
  const query = String(new URLSearchParams(Object.entries(options).filter(([, value]) => value)));
  return `#${view}${name ? `/${encodeURIComponent(name)}` : ""}${query && `?${query}`}`;
}

const option = (name) => here.options.get(name) ?? "";
const options = (...names) => Object.fromEntries(names.map((name) => [name, option(name)]));

// An option that must be one of some values. Any other is dropped, since the screen will not show it.
function optionAmong(name, values) {
  if (![...values].includes(option(name))) here.options.delete(name);
  return option(name);
}

// Rewrites the address without adding a step for Back to undo.
function writeAddress() {
  const hash = address(here.view, here.name, Object.fromEntries(here.options));
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}
