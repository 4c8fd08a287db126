// Drops a tap that was meant for what was there before, as the second half of a double tap is. It would land
// on the next move, the next question, or another player's envelope.

// A child's double tap is slow, and wanders.
const DOUBLE_TAP_MS = 600;
const NEAR_PX = 32;
const SETTLING_MS = 800;

// An answer takes no tap in its first moments, since that tap was on its way before the question came.
export function settling(button) {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), SETTLING_MS);
  return button;
}

let turnCameAt = -Infinity;

// The moves come where the envelope was, and a finger may be on its way to that.
export function noteTurnCame() {
  turnCameAt = performance.now();
}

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
    if (!click.target.closest("button:not(.stamp)")) return;
    const isEarly = byFinger && click.detail && performance.now() - turnCameAt < DOUBLE_TAP_MS;
    if (isDoubled(click) || (isEarly && click.target.closest("#moves"))) {
      click.preventDefault();
      click.stopPropagation();
    }
    last = click;
  };

  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("click", filter, true);
}
