album-hint-wild = Lives wild, and is tamed with: { $lure }.
album-hint-evolves = A loyal { $parent } may become one.
album-hint-egg = Its egg turns up on outings.
album-food-text = { $food }, which fills { $amount }
album-hunger-never = never
album-hunger-text = { $amount } every { $time }
album-bond-text = from { $start }; a meal gives up to { $gain }, one too many costs up to { $loss }
album-starving = starving costs { $loss } every { $time }
album-outings-text = speed { $speed }; a knock-out costs { $loss } bond
album-lure-text = { $lure }, from { $chance }
album-wears-text = { $item }, which unlocks its skills
album-talent-trick = a special trick
album-talent-emotes = speaks in emotes
album-talent-autofeed = can feed itself
album-food = Food
album-hunger = Hunger
album-bond = Bond
album-outings = Outings
album-joins-in = Joins in
album-joins-in-text = { $strike } to strike, { $guard } to guard, { $switch } to change foes
album-lure = Lure
album-wears = Wears
album-talents = Talents
album-perk = Bond { $bond }
album-evolves = Evolves
album-recipe = into { $species }, with { $items }
album-recipe-if-raised = into { $species }, with { $items }, if { $upbringing }
album-owned = owned
album-met = met
album-own-numbers = Its own numbers, which the default game makes slower and kinder:
album-bond-of-a-pet = bond { $bond }
album-no-pets = You have no pet just now. `pocketkin bag` shows your eggs.
album-contents =
    { $album }

    { $met } met and { $owned } owned, of { $count }. `pocketkin species NAME` tells more.
album-id = (id: { $id })
