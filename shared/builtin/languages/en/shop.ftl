shop-pack-missing = its pack is missing
shop-favourite = { $name }'s favourite
shop-unlocks = unlocks { $name }'s skills
shop-evolves = helps { $name } evolve
shop-egg = ready to hatch
shop-material = helps some species evolve
shop-others-food = another species' favourite
shop-cures = cures illness
shop-tames = tames a wild { $species }
shop-too-dear = that costs { $cost }, and you have { $purse }; games and outings earn more
shop-bought = You bought { $count } × { $item }.
shop-have = have { $count }
shop-catalogue = Your catalogue is { $path }. The shop follows it as you edit.
shop-listing =
    { $rows }

    You have { $coins }. `pocketkin buy ITEM` buys one.
shop-not-a-count = `{ $count }` is not a count; give a whole number, such as 2
shop-a-find = a find, which the shop will buy
shop-rare-egg = it shimmers, and is ready to hatch
shop-only-one = one { $item } is all that a home needs
shop-not-yet = { $item } is not in the shop yet; it takes { $needs }
shop-on-offer = this week only, down from { $price }
shop-an-ingredient = goes in a recipe
