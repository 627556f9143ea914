// Activates the chosen window, unless it is another process's and one of these has a window like it.
/* global workspace, processes, chosen */
const windows = workspace.windowList();
const guess = windows.find((it) => String(it.internalId) === chosen);
const alike = windows.filter((it) => it.normalWindow && it.resourceClass === guess.resourceClass);
const own = processes.map((id) => alike.filter((it) => it.pid === id)).find((found) => found.length > 0);
workspace.activeWindow = !own || own.includes(guess) ? guess : own[0];
