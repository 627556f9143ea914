tour-title = Novedades
tour-body = { $name } ha aprendido un par de cosas, empezando por usar las patas.
tour-household = Tus otras mascotas ahora crecen, hacen amistades y pueden compartir el escritorio.
tour-garden = En la ventana tienes huerto, cocina, pesca y carrera.
tour-skins = Cualquier GIF sirve de aspecto, y las partidas sincronizadas ya se fusionan.
