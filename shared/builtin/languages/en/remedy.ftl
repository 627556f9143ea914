## A refusal or a warning with its remedy, by the remedy's method. `$target` is the item, the game or the save.

remedy-again = { $reason } `pocketkin again` starts afresh
remedy-bag = { $reason }; `pocketkin bag` shows your eggs, and `pocketkin pets` your pets
remedy-buy = { $reason }; `pocketkin buy { $target }` gets one
remedy-hatch = { $reason } `pocketkin hatch` or `pocketkin pets switch` carries on
remedy-new = { $reason }; `pocketkin new NAME` hatches a pet
remedy-outing = { $reason }; `pocketkin outing` starts one
remedy-outing-end = { $reason }; `pocketkin outing --end` cuts it short
remedy-pets = { $reason } (`pocketkin pets` lists them)
remedy-play = { $reason }, and games such as `pocketkin play { $target }`
remedy-resume = { $reason }; `pocketkin resume` starts its time again
remedy-saves-list = { $reason }; `pocketkin saves` lists them
remedy-shop = { $reason } (see `pocketkin shop`)
remedy-use = { $reason }; try `pocketkin use { $target }`
remedy-places = { $reason } (`pocketkin places` lists them)
remedy-room-remove = { $reason }; `pocketkin room remove { $target }` puts it in the bag
remedy-stop = { $reason }; after an upgrade, run `pocketkin restart`
remedy-saves-restore = { $reason }; `pocketkin saves restore { $target }` brings it back
remedy-saves-open = { $reason }; open it with `pocketkin saves open { $target }`, or give another name with --save
remedy-saves-backups = { $reason }; `pocketkin saves backups { $target }` lists the backups that it can go back to
remedy-go-back = { $reason }; `pocketkin saves restore { $target } --backup { $backup }` goes back to it
remedy-friends = { $reason }; `pocketkin friends` lists the visitors you know
remedy-recipes = { $reason }; `pocketkin recipes` lists them
remedy-garden = { $reason }; `pocketkin garden` shows when
remedy-room = { $reason }; `pocketkin room place ITEM --at X Y` puts it anywhere
