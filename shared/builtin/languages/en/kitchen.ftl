kitchen-parts = a recipe takes from 2 to { $most } different things
kitchen-unknown = you have yet to work that one out: { $riddle }
kitchen-lacks = the bag lacks { $things }
kitchen-one-more = that smells right, but it wants one more thing; nothing was used up
kitchen-warm = not quite, though { $pair } belong together; nothing was used up
kitchen-cold = those have nothing to say to each other; nothing was used up
kitchen-one-or-the-other = give either a recipe or the things to try together
kitchen-full = the stove is full; there is room in { $time }
kitchen-begun = On the stove: { $dish }, done in { $time }.
kitchen-discovered = A new recipe: { $dish }
kitchen-done = The pot has stopped muttering.
kitchen-loved = { $name } loves it, and checks underneath for more.
kitchen-recipe-for = the recipe for { $dish }
kitchen-riddle = { $riddle } ({ $count } things)
kitchen-listing =
    { $rows }

    You know { $known } of { $count }, and have the things for those with a *.
    `pocketkin cook RECIPE` cooks one, and `pocketkin cook --with A,B` tries a riddle.
kitchen-at-hand = you have all it takes
kitchen-on-the-stove = { $dish }: done in { $time }.
kitchen-in-the-pot = in the pot
kitchen-stir = Stir
kitchen-how = Read a riddle, and pick two or three things for the pot. A wrong guess uses nothing up.
kitchen-loved-by = Loved by: { $who }
kitchen-clue-seed = Look for a seed at { $place }.
kitchen-clue-garden = Try the garden.
kitchen-clue-shop = Try the shop.
kitchen-clue-place = Try { $place }.
kitchen-something-lacks = You lack something. { $clue }
