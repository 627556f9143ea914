## A refusal with its remedy, by the remedy's method. `$target` is the item or the game.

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
