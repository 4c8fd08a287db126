// Asks the program that serves the form, one request at a time, so that an old draft never lands on a newer one.

const token = location.pathname.split("/")[1];
const STOPPED = "The form has stopped, so this is not kept. Run voice-host edit again.";

export async function askNow(name, body = {}) {
  const options = { method: "POST", body: JSON.stringify(body) };
  const reply = await fetch(`/post/${token}/${name}`, options)
    .then((response) => response.json())
    .catch(() => ({ refusal: STOPPED }));
  if (reply.refusal) throw new Error(reply.refusal);
  return reply;
}

let last = Promise.resolve();

export function ask(name, body) {
  const reply = last.then(() => askNow(name, body));
  last = reply.catch(() => {});
  return reply;
}
