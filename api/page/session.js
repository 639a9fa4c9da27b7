// What this tab keeps: the token, what it may do, and whose memory it shows.

export const token = () => sessionStorage.getItem("token");
export const user = () => sessionStorage.getItem("user");

/** As the last overview gave them. They only hide what the house would refuse. */
export const rights = { isOperator: false, mayChange: false };

export function chooseUser(id) {
  if (id === undefined) sessionStorage.removeItem("user");
  else sessionStorage.setItem("user", id);
}

/** Takes the token from a `#token=` link and clears it from the address bar. */
export function takeToken() {
  if (!location.hash.startsWith("#token=")) return;
  // URLSearchParams would read a plus as a space.
  const given = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}
