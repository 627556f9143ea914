place-chapter-length = un capítulo tiene entre 1 y { $most } líneas
place-unknown-lines = un lugar no tiene líneas `{ $kind }`; los tipos son { $known }
place-opened = Novedad en el mapa: { $places }.
place-closed = aún no se puede visitar «{ $place }»; requiere { $needs }
place-chapter = Capítulo { $number } de { $count }: { $title }
place-arrived = { $name } encontró el camino a «{ $place }».
place-back = { $name } volvió de «{ $place }».
place-set-out = { $name } salió rumbo a «{ $place }» y vuelve en { $time }. No habrá interrupciones.
place-too-far = { $name } salió por { $time }. Para visitar «{ $place }» hay que contar con { $takes }, así que solo hará parte del camino.
place-needs = requiere { $needs }
place-told =
    historia: { $told } de { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
place-creatures = Encuentros aquí: { $creatures }.
place-listing =
    { $rows }

    `pocketkin outing --to PLACE` va a ese lugar, y `pocketkin places PLACE` muestra su historia hasta ahora.
place-loot = { $name } trajo a casa { $loot }.
place-unknown-blank = aquí nada rellena { $blank }; una línea puede nombrar a la mascota y, si es un avistamiento, también a la criatura salvaje
