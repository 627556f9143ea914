skin-ready = listo para importar
skin-source-changed = su origen ha cambiado; úsalo para importar los cambios
skin-none-yet = Aún no hay aspectos. Importa un GIF, una mascota de Codex o un personaje de Shimeji.
skin-advice = `pocketkin skin NAME` pone uno y `pocketkin skin none` lo quita.
skin-differs = { $place } no coincide con el aspecto que tienes
skin-ask-replace = { $differs }. ¿Reemplazar el aspecto?
skin-brought-in-again = { $place } ha cambiado, así que se ha vuelto a importar.
skin-stays = { $why }; el aspecto queda como estaba
skin-not-of-pictures = { $name } no se hizo con GIF ni otras imágenes, así que no hay nada que ordenar
skin-bad-plays = `{ $written }` no nombra ningún movimiento; escríbelo como en `--plays dance=happy`, con { $movements }
