outing-length = un paseo dura de 1s a { $most }
outing-begun = Sales de paseo con { $name } durante { $time }. No habrá interrupciones.
outing-nobody-out = no hay nadie de paseo
outing-unknown-creature = bicho
outing-loot = Trajiste a casa { $loot }.
outing-too-short-for-a-program = el paseo de un complemento o un invitado dura al menos { $least }
