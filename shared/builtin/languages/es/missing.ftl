missing-rules = faltan las reglas `{ $id }`; { $name } queda en pausa hasta que vuelvan
missing-rules-and-no-pet = faltan las reglas `{ $id }`; el juego queda en pausa hasta que vuelvan
missing-species = falta la especie `{ $id }`; { $name } queda en pausa hasta que vuelva
missing-species-of-a-resting-pet = falta la especie `{ $id }`; vuelve a importar su paquete
