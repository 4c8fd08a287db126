// Plain requests to the host, and a socket made of them for browsers whose WebSockets hang.

// Under the page's own referrer policy, some browsers would hide the Origin that the host checks.
export const post = (name, options = {}) =>
  fetch(`/post/${name}`, { method: "POST", referrerPolicy: "same-origin", ...options });

const LOST = "That may not have reached the host. Check your Wi-Fi, look, and try again if you need to.";
const PATIENCE_MS = 45000;

// Gives the host's answer, or { refusal } with a sentence for the player.
export async function askHost(name, options) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    return await (await post(name, { ...options, signal: waiting.signal })).json();
  } catch {
    return { refusal: LOST };
  } finally {
    clearTimeout(timer);
  }
}

// Has as much of a WebSocket's shape as link.js uses.
export function plainSocket() {
  const closing = new AbortController();
  let headers;
  // One request at a time keeps the messages in order.
  let sending = Promise.resolve();

  async function ask(name, body) {
    const response = await post(name, { body, headers, signal: closing.signal });
    if (!response.ok) throw new Error("The host refused.");
    return response.text();
  }

  const socket = {
    readyState: WebSocket.CONNECTING,
    send(text) {
      sending = sending.then(() => ask("send", text)).catch(socket.close);
    },
    close() {
      if (socket.readyState === WebSocket.CLOSED) return;
      socket.readyState = WebSocket.CLOSED;
      closing.abort();
      if (headers) post("close", { headers, keepalive: true }).catch(() => {});
      socket.onclose?.();
    },
  };

  async function listen() {
    const name = await ask("open").catch(() => "");
    if (name) {
      headers = { "X-Socket": name };
      socket.readyState = WebSocket.OPEN;
      socket.onopen?.();
      for (let data; (data = await ask("receive").catch(() => "")); ) socket.onmessage?.({ data });
    }
  }

  listen().finally(socket.close);
  return socket;
}
