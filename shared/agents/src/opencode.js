// Tells Pocketkin when a session works, waits or ends, and nothing else about it.
// `pocketkin agents connect opencode` wrote this file. `pocketkin agents disconnect opencode` removes it.
import { spawnSync } from "node:child_process";

const [program, ...words] = ["pocketkin", "hook", "opencode"];

export const Pocketkin = async ({ directory }) => {
  const parents = new Map();
  const busy = new Set();
  // A session that goes idle straight after a no has not finished its work.
  const refused = new Set();

  const tell = (session, name, request) => {
    let root = session;
    while (parents.has(root)) root = parents.get(root);
    const payload = { session_id: root, hook_event_name: name, cwd: directory };
    if (root !== session) payload.agent_id = session;
    if (request) Object.assign(payload, { tool_name: "request", tool_input: request });

    // Waiting keeps the reports in order, and gets the last one out before `opencode run` ends.
    const input = JSON.stringify(payload);
    try {
      spawnSync(program, words, { input, stdio: ["pipe", "ignore", "ignore"], timeout: 2000, windowsHide: true });
    } catch {
      // Pocketkin may have been removed, which is no concern of opencode's.
    }
  };

  const hear = (type, about) => {
    const session = about.sessionID;
    const isHelper = parents.has(session);
    switch (type) {
      case "session.created":
      case "session.updated":
        if (about.info?.parentID) parents.set(about.info.id, about.info.parentID);
        break;
      case "session.status":
        if (about.status?.type !== "busy") break;
        refused.delete(session);
        if (!busy.has(session)) tell(session, isHelper ? "helper-busy" : "busy");
        busy.add(session);
        break;
      case "permission.asked":
      case "question.asked":
        tell(session, "asked", about.id);
        break;
      case "permission.replied":
      case "question.replied":
      case "question.rejected":
        if (about.reply === "reject" || type === "question.rejected") refused.add(session);
        tell(session, "answered", about.requestID);
        break;
      case "session.error":
        // It makes room, and goes on.
        if (about.error?.name === "ContextOverflowError") break;
        if (busy.delete(session)) tell(session, about.error?.name === "MessageAbortedError" ? "aborted" : "failed");
        break;
      case "session.idle":
        if (busy.delete(session)) tell(session, refused.delete(session) ? "aborted" : "done");
        break;
    }
  };

  return { event: async ({ event }) => hear(event.type, event.properties ?? {}) };
};
