// Keeps the screen awake where the browser allows it, which is only on a secure page.

let wanted = false;
// A promise of the lock, or of nothing if the browser refused.
let lock = null;

export const canKeepAwake = () => "wakeLock" in navigator;

export function keepAwake(isWanted) {
  wanted = isWanted;
  const needed = wanted && !document.hidden;
  if (needed && !lock) lock = navigator.wakeLock?.request("screen").catch(() => null);
  if (!needed && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
// Safari refuses until the page has been tapped.
document.addEventListener("click", async () => {
  const asked = lock;
  if (!asked || (await asked)?.released === false || asked !== lock) return;
  lock = null;
  keepAwake(wanted);
});
