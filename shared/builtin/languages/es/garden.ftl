garden-seed = madura en { $time }
garden-seed-in-season = madura en { $time }, y es su temporada: da una más
garden-seed-out-of-season = madura en { $time }, y da una más en { $season }
garden-not-a-seed = de { $item } no brotaría nada
garden-no-such-plot = los bancales van del 1 al { $count }
garden-full = todos los bancales están ocupados; cosecha alguno antes
garden-plot-taken = en el bancal { $number } ya crece algo
garden-planted = Has plantado { $seed }. Vuelve a mirar dentro de { $time }.
garden-seed-on-sale = Desde ahora, la tienda tendrá su semilla.
garden-first-harvest = Tu primera cosecha de { $crop }
garden-oddity = Esto ha salido con lo demás, y ya está en la repisa. { $about }
garden-nothing-grows = ahí no hay nada plantado
garden-not-ripe = aún no hay nada maduro; vuelve a mirar en { $time }
garden-helped-1 = { $other } ayudó, y encontró una que se había escondido.
garden-helped-2 = { $other } tiró con ganas y cayó de espaldas con una de más.
garden-helped-3 = { $other } las volvió a contar y salió una más.
garden-helped-4 = { $other } estaba empollando una, y acabó por entregarla.
garden-gathered-1 = { $name } sujetó la cesta, desde dentro.
garden-gathered-2 = { $name } les dio las gracias por venir, una a una.
garden-gathered-3 = { $name } metió en casa la cosecha, y buena parte del huerto.
garden-gathered-4 = { $name } supervisó, y no puede con su alma.
garden-gathered-5 = { $name } miró en el hoyo, por si venía el tique.
garden-gathered-6 = { $name } le pidió perdón a una lombriz por lo del techo.
garden-seed-in-the-shop = Su semilla está en la tienda.
garden-seed-found-at = Su semilla se encuentra paseando por { $places }.
garden-ripe = a punto
garden-ripe-in = madura en { $time }
garden-empty = vacío
garden-all = Plantas
garden-listing =
    { $rows }

    `pocketkin plant SEED` planta una semilla, y `pocketkin harvest` recoge lo maduro. Nada se marchita.
