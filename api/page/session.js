// What this tab keeps: the token, what it may do, and whose memory it showed last.

import { refresh, view } from "./router.js";

const USER_TOKEN = "mhu_";
const OPERATOR_MILLISECONDS = 500;

export const token = () => sessionStorage.getItem("token");
export const isUsersToken = () => Boolean(token()?.startsWith(USER_TOKEN));

/** As the last overview gave them. They only hide what the house would refuse. */
export const rights = { isOperator: false, mayChange: false, users: [] };

export const lastUser = () => sessionStorage.getItem("user");
export const keepUser = (user) => sessionStorage.setItem("user", user);

/** Takes a token, or a whole link that holds one. */
export function keepToken(text) {
  // URLSearchParams would read a plus as a space.
  const inLink = new URLSearchParams(text.split("#")[1]?.replaceAll("+", "%2B")).get("token");
  sessionStorage.setItem("token", (inLink ?? text).trim());
}

/** Takes the token from a `#token=` link and clears it from the address bar. */
export function takeToken() {
  if (!location.hash.startsWith("#token=")) return;
  keepToken(location.hash);
  history.replaceState(null, "", location.pathname);
}

// A link that is opened in a new tab has no token, so that tab asks this site's other open tabs.
const tabs = new BroadcastChannel("token");
tabs.onmessage = ({ data: { user, given } }) => {
  if (given && !token() && user === view().user) {
    sessionStorage.setItem("token", given);
    refresh();
  } else if (!given && rights.users.includes(user)) {
    // The first answer counts, and the user's own token is preferred to the operator's.
    setTimeout(
      () => tabs.postMessage({ user, given: token() }),
      rights.isOperator ? OPERATOR_MILLISECONDS : 0,
    );
  }
};

export const askOtherTabs = () => view().user && tabs.postMessage({ user: view().user });
