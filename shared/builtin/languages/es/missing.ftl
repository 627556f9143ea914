missing-rules = faltan las reglas `{ $id }`; { $name } queda en pausa hasta que vuelvan
missing-rules-and-no-pet = faltan las reglas `{ $id }`; el juego queda en pausa hasta que vuelvan
missing-species = falta la especie `{ $id }`; { $name } queda en pausa hasta que vuelva
missing-species-of-a-resting-pet = falta la especie `{ $id }`; vuelve a importar su paquete
missing-things = { $count ->
        [one] No se puede mostrar { $things }, porque su paquete no está instalado aquí. Impórtalo también en este equipo, o guarda ese objeto
       *[other] No se pueden mostrar { $things }, porque sus paquetes no están instalados aquí. Impórtalos también en este equipo, o guarda esos objetos
    }
