// Stands in for opencode: loads the plugin, and passes each line of its input on as an event.
import { createInterface } from "node:readline";

const { Pocketkin } = await import(`${process.env.HOME}/.config/opencode/plugins/pocketkin.js`);
const plugin = await Pocketkin({ directory: process.cwd() });
for await (const line of createInterface({ input: process.stdin })) {
  await plugin.event({ event: JSON.parse(line) });
  console.log(0);
}
