outing-length = an outing lasts from 1s to { $most }
outing-begun = You and { $name } set out for { $time }. Nothing will interrupt.
outing-nobody-out = nobody is on an outing
outing-unknown-creature = thing
outing-loot = You brought home { $loot }.
outing-too-short-for-a-program = a plugin's or a guest's outing lasts at least { $least }
