missing-rules = the rule set `{ $id }` is missing; { $name } stands still until it is back
missing-rules-and-no-pet = the rule set `{ $id }` is missing; the game stands still until it is back
missing-species = the species `{ $id }` is missing; { $name } stands still until it is back
missing-species-of-a-resting-pet = the species `{ $id }` is missing; import its pack again
