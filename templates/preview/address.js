// All that the reader has chosen is in the page's address, so a reload or a bookmark keeps it.

const chosen = new URLSearchParams(location.search);

export const choice = (name) => chosen.get(name) ?? "";

export function choose(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value) chosen.set(name, value);
    else chosen.delete(name);
  }
  history.replaceState(null, "", `?${chosen}`);
}

/** What names each proof to the server: one, or two for languages side by side. */
export function queries() {
  const locales = [choice("locale"), ...(choice("beside") ? [choice("beside")] : [])];
  return locales.map((locale) => `${new URLSearchParams({ locale, players: choice("players") })}`);
}

export async function ask(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}
