outing-length = un paseo dura de 1s a { $most }
outing-begun = { $name } y tú salís de paseo durante { $time }. Nada os interrumpirá.
outing-nobody-out = no hay nadie de paseo
outing-unknown-creature = bicho
outing-loot = Has traído a casa { $loot }.
outing-too-short-for-a-program = el paseo de un plugin o un invitado dura al menos { $least }
