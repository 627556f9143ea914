party-title = ¡Feliz cumpleaños, { $name }!
party-guests = Hay fiesta, con { $guests }.
party-line-1 = { $name } apagó la vela, y parte del glaseado.
party-line-2 = Cantó todo el mundo, y varios la misma canción.
party-line-3 = { $name } pidió justo esto, y se cumplió en el acto.
party-in-the-album = Cumplió { $age }
