// Tells a browser that is too old for the page. It uses only what the oldest of them can run.

(function () {
  // These came with Chromium 86 and Safari 14.
  var isOld = !(window.Element && Element.prototype.replaceChildren && window.Promise && Promise.any);
  var chromium = /Chrome\/(\d+)/.exec(navigator.userAgent);
  if (!isOld && !(chromium && Number(chromium[1]) < 87)) return;

  document.addEventListener("DOMContentLoaded", function () {
    var note = document.createElement("p");
    note.className = "old-browser";
    note.setAttribute("role", "alert");
    note.textContent =
      "This browser is too old for the game's page. Update it, or use another device. " +
      "The page needs Chrome 87, Safari 14 (iOS 14), or something newer.";
    document.body.insertBefore(note, document.body.firstChild);
  });
})();
