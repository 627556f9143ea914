kitchen-parts = una receta lleva de 2 a { $most } cosas distintas
kitchen-unknown = esa todavía no la has descubierto: { $riddle }
kitchen-lacks = en la mochila no tienes { $things }
kitchen-one-more = huele bien, pero le falta una cosa más; no se ha gastado nada
kitchen-warm = casi: { $pair } hacen buena pareja; no se ha gastado nada
kitchen-cold = esas cosas no se dirigen la palabra; no se ha gastado nada
kitchen-one-or-the-other = indica una receta o las cosas que quieres probar, pero no ambas
kitchen-full = el fogón está lleno; habrá sitio dentro de { $time }
kitchen-begun = Has puesto «{ $dish }» al fuego. Estará dentro de { $time }.
kitchen-discovered = Has dado con la receta de { $dish }
kitchen-done = La olla ha dejado de refunfuñar.
kitchen-loved = A { $name } le encanta, y mira debajo por si hay más.
kitchen-recipe-for = la receta de { $dish }
kitchen-riddle = { $riddle } ({ $count } cosas)
kitchen-listing =
    { $rows }

    Conoces { $known } de { $count }, y tienes lo necesario para las que llevan *.
    `pocketkin cook RECIPE` cocina una, y `pocketkin cook --with A,B` prueba una adivinanza.
kitchen-at-hand = tienes todo lo necesario
kitchen-on-the-stove = «{ $dish }» estará dentro de { $time }.
kitchen-in-the-pot = en la olla
kitchen-stir = Remover
kitchen-how = Lee una adivinanza y elige dos o tres cosas para la olla. Si fallas, no se gasta nada.
kitchen-loved-by = Es la debilidad de { $who }
kitchen-clue-seed = Busca una semilla por «{ $place }».
kitchen-clue-garden = Prueba en el huerto.
kitchen-clue-shop = Prueba en la tienda.
kitchen-clue-place = Prueba en «{ $place }».
kitchen-something-lacks = Te falta algo. { $clue }
