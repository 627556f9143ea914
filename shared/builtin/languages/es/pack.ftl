pack-occasion-spelt = `{ $occasion }` se escribe `{ $near }`
pack-bad-id = un id lleva minúsculas y dígitos, unidos con `-`
pack-file-needed = todo paquete necesita este archivo
pack-id-taken = ese id ya está en uso
pack-path-outside = `{ $path }` está fuera del paquete
pack-not-built-in = el paquete integrado no tiene { $path }
pack-too-large = junto con los demás archivos, supera los { $mib } MiB
pack-built-in-label = (integrado){ " " }
pack-updated = Se ha actualizado el paquete `{ $id }`, versión { $version }.
pack-installed = Se ha instalado el paquete `{ $id }`, versión { $version }.
pack-removed = Se ha quitado el paquete `{ $id }`. Para deshacerlo, importa { $path }
pack-made =
    Se ha creado { $folder }. Dibuja en su carpeta sprites y luego:
    { "  " }pocketkin pack preview { $folder }
    { "  " }pocketkin import { $folder }
pack-bundled = Se ha guardado { $path }. Cualquiera puede importarlo con `pocketkin import`.
pack-ask-remove = ¿Quitar el paquete `{ $id }`? Las mascotas de sus especies quedarán en pausa hasta que vuelva.
pack-too-many-looks = solo se dibujan las primeras { $most } apariencias de { $count }
pack-previewed =
    Se ha guardado { $path }.
    Filas: { $looks }
    Columnas: { $moods }
pack-none = No hay paquetes instalados. Crea uno con `pocketkin pack new NAME`.
pack-imported-author = Los autores de los archivos importados
pack-imported-licence = La de los archivos importados
pack-not-a-voice = las frases del narrador y las historias de los paseos no son voces, así que este archivo no hace nada; quítalo de ahí
pack-filmed = Se ha guardado { $path }. Muestra, por este orden, { $movements }.
pack-line-too-long = una frase tiene como máximo { $most } caracteres; acórtala
pack-item-twice = el paquete tiene otro objeto llamado `{ $name }`; cambia el nombre de uno
pack-previewed-things = { $path } muestra sus lugares y objetos ({ $count }).
pack-not-a-sentence = escribe aquí una frase, entre comillas
pack-no-gif = no se ha podido crear la animación: { $why }
pack-no-movement = esa apariencia no tiene el movimiento `{ $movement }`. Tiene { $movements }.
