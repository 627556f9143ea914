shimeji-description = Un personaje de Shimeji
shimeji-has-a-dtd = tiene una DTD, que nunca se lee; quítale el `<!DOCTYPE …>`
shimeji-bad-xml = no es XML bien formado ({ $why }); corrígelo, o quítalo para usar los fotogramas estándar
shimeji-no-picture =
    { $count ->
        [one] falta la imagen { $paths }, así que se omite
       *[other] faltan { $count } imágenes, entre ellas { $paths }, así que se omiten
    }
shimeji-character = El personaje de Shimeji { $name }, con { $frames } fotogramas. Se importaría como aspecto.
shimeji-characters = Los personajes de Shimeji { $names }. Cada uno se importaría como aspecto.
shimeji-plays-all = Usa todas sus imágenes.
shimeji-plays-some = Usa { $played } de sus { $all } imágenes, y no carga ventanas ni se divide.
shimeji-played = hace
shimeji-carries-or-splits = carga o se divide
shimeji-pictures-missing = sin imágenes
shimeji-unused = no se usa aquí
shimeji-only-the-program = esto es un programa, sin personajes dentro; importa la carpeta que lo contiene
