place-chapter-length = un capítulo tiene entre 1 y { $most } líneas
place-unknown-lines = un lugar no tiene líneas `{ $kind }`; los tipos son { $known }
place-opened = El mapa ya llega hasta { $places }.
place-closed = aún no se puede ir a «{ $place }»; necesitas { $needs }
place-chapter = Capítulo { $number } de { $count }: { $title }
place-arrived = { $name } ha encontrado el camino a «{ $place }».
place-back = { $name } ha vuelto de «{ $place }».
place-set-out = { $name } ha salido rumbo a «{ $place }» y vuelve dentro de { $time }. Nada te interrumpirá.
place-too-far = { $name } ha salido a pasear { $time }. Para ir a «{ $place }» hay que contar con { $takes }, así que solo hará parte del camino.
place-needs = se abre con { $needs }
place-told =
    historia: { $told } de { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
place-creatures = Por aquí te has cruzado con { $creatures }.
place-listing =
    { $rows }

    `pocketkin outing --to PLACE` va a ese lugar, y `pocketkin places PLACE` muestra su historia hasta ahora.
place-loot = { $name } ha traído a casa { $loot }.
place-unknown-blank = aquí nada rellena { $blank }; una línea puede nombrar a la mascota y, si es un avistamiento, también a la criatura salvaje
