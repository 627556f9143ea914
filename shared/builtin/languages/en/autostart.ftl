autostart-not-unicode = { $path } is not valid Unicode
autostart-no-programs = Pocketkin's programs are missing; reinstall it
autostart-not-changed = could not change start at login: { $why }
autostart-is = Start at login is { $state }.
