shimeji-description = Un personaje de Shimeji
shimeji-has-a-dtd = tiene una DTD, que nunca se lee; quítale el `<!DOCTYPE …>`
shimeji-bad-xml = no es XML bien formado ({ $why }); corrígelo, o quítalo para usar los fotogramas estándar
shimeji-no-picture = falta la imagen `{ $path }`, así que se omite
shimeji-unknown-action = la acción `{ $name }` no se usa aquí
shimeji-character = El personaje de Shimeji { $name }, con { $frames } fotogramas. Se importaría como aspecto.
shimeji-characters = Los personajes de Shimeji { $names }. Cada uno se importaría como aspecto.
