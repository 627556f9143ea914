missing-rules = the rule set `{ $id }` is missing; { $name } stands still until it is back
missing-rules-and-no-pet = the rule set `{ $id }` is missing; the game stands still until it is back
missing-species = the species `{ $id }` is missing; { $name } stands still until it is back
missing-species-of-a-resting-pet = the species `{ $id }` is missing; import its pack again
missing-things = { $count ->
        [one] { $things } cannot be shown, since its pack is not installed here. Import the pack on this machine too, or put that away
       *[other] { $things } cannot be shown, since their packs are not installed here. Import the packs on this machine too, or put those away
    }
