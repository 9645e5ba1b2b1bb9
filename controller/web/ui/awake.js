// Keeps the screen from locking. Browsers allow that only over HTTPS, and while the page shows.

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted && !document.hidden) {
    // A phone that is saving its battery refuses.
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser lets go by itself when the page is hidden.
addEventListener("visibilitychange", () => stayAwake(false));
