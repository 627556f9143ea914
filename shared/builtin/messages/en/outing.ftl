outing-length = an outing lasts from 1s to { $most }
outing-begun = You and { $name } set out for { $time }. Nothing will interrupt.
outing-nobody-out = nobody is on an outing
outing-unknown-creature = thing
outing-loot = You brought home { $loot }.
