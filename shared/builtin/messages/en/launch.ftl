launch-missing = { $program } is not beside this program; reinstall Pocketkin
launch-cannot-run = could not start { $program }: { $why }
launch-daemon-ended = the daemon could not start: { $last_words }
launch-daemon-is-silent = the daemon does not answer; its log is { $log }
launch-tray-ended = the tray did not start; run `pocketkin-tray` to see why
launch-no-terminal = could not open a terminal ({ $why }); run `pocketkin` in one
launch-no-terminal-found = none was found; set TERMINAL
