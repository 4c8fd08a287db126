// Drops the second half of a double tap. It would land on whatever took the first one's place: the next
// move, or another player's envelope.

const DOUBLE_TAP_MS = 400;
const NEAR_PX = 24;

export function ignoreDoubleTaps() {
  let byFinger = false;
  let last = { timeStamp: -Infinity };

  // A mouse's clicks are counted in `detail`, but not every phone counts its taps. A key press counts none.
  const isDoubled = (click) => {
    if (!byFinger || !click.detail) return click.detail > 1;
    const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
    return distance < NEAR_PX && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  };

  const filter = (click) => {
    if (!click.target.closest("button")) return;
    if (isDoubled(click)) {
      click.preventDefault();
      click.stopPropagation();
    }
    last = click;
  };

  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("click", filter, true);
}
