## What to type next, after `$reason`. Only a terminal shows these.

step-restore = { $reason } `pocketkin saves restore { $name }` brings it back.
step-start = { $reason }; start it with `pocketkin start`
step-see-the-doctor = { $reason }; `pocketkin doctor` says what to do
step-restart = { $reason }; run `pocketkin restart`
step-run-the-tray = { $reason }; run `pocketkin-tray` to see why
step-use-the-live-view = { $reason }; the live view, `pocketkin`, has the whole game too
step-open-the-window = { $reason } Meanwhile, `pocketkin window` shows your pet.
step-start-at-login = { $reason }; `pocketkin autostart on` starts it at login
step-let-the-pet-out = { $reason }; `pocketkin config set desktop.pet roam` lets it out
step-add-the-plugin = { $reason }; `pocketkin plugin add { $name }` asks, and runs it
step-wear = { $reason } Wear it: `pocketkin skin { $name }:skin`
step-play-by = { $reason } Play by it: `pocketkin new NAME --rules { $name }`
step-see-the-formats = { $reason }; `pocketkin import --help` lists what it does
step-give-an-id = { $reason }: --id NAME
step-uncheat = { $reason }; `pocketkin uncheat FILE` removes its cheat mark
step-add-yes = { $reason } Add --yes to go ahead
step-take-the-others = { $reason }; add --yes to take the others too
step-replace-the-skin = { $reason }; `pocketkin import --yes` with that path replaces the skin
step-start-with = { $reason } Or start with one: `pocketkin new NAME --species { $name }`
step-update-the-hooks = { $reason } `pocketkin agents connect AGENT` brings them up to date.
step-enable-the-plugin = { $reason }; `pocketkin plugin enable { $name }` asks you
