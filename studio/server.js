// Requests to the studio.

import { signal } from "./dom.js";

/** Says after every request whether the studio is there. */
export const presence = signal();

/** The studio's reasons for not doing something. None if it is gone, or the work was cancelled. */
export class Refusal extends Error {
  constructor(problems = []) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  presence.send(answer !== undefined);
  if (answer === undefined || !response.ok) throw new Refusal(answer?.problems);
  return answer;
}

export const get = (path) => request(path);

export const post = (path, body, headers) =>
  request(path, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) });

/** Requests of which only the latest counts. The studio cancels the work of the others, and they are refused. */
export function lane(path) {
  const name = `${path}-${crypto.getRandomValues(new Uint32Array(1))}`;
  let latest = 0;
  const turn = () => ({ "Studio-Turn": `${name} ${++latest}` });
  addEventListener("pagehide", () => fetch("cancel", { method: "POST", headers: turn(), keepalive: true }).catch(() => {}));
  return {
    async ask(body) {
      const headers = turn();
      const own = latest;
      const answer = await post(path, body, headers).catch((refusal) => refusal);
      if (own !== latest) throw new Refusal();
      if (answer instanceof Refusal) throw answer;
      return answer;
    },
    cancel: () => post("cancel", {}, turn()),
  };
}
