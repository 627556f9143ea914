language-name = Español
language-too-large = un archivo de Fluent admite como máximo 1 MiB; divídelo
language-too-many-brackets = un mensaje admite como máximo { $most } llaves o paréntesis de apertura
language-bad-syntax = esto no es Fluent ({ $why }); un mensaje es `id = texto`, y sus demás líneas llevan sangría
language-not-plain = `{ $id }` solo admite texto simple, argumentos y variantes según un argumento
language-missing = { $why }; mientras tanto se usa el inglés
language-unknown-id = Pocketkin no tiene el mensaje `{ $id }`; corrige el id o quítalo
language-no-arguments = `{ $id }` no recibe argumentos
language-other-arguments = `{ $id }` debe usar { $wanted }, y ningún otro argumento
language-unknown-line = ningún paquete instalado tiene la frase «{ $line }»; cópiala tal cual o quítala
language-other-blanks = la traducción de «{ $line }» debe tener los mismos huecos entre llaves
language-stray-file = esto no se lee; las traducciones van en `languages/TAG/NAME.toml`, con una etiqueta como `fr` o `pt-BR`, y un paquete puede añadir `NAME.ftl` para un idioma no incluido
language-translated-into = textos en { $tags }
language-lacks =
    { $count ->
        [0] no falta nada
        [one] falta { $count }
       *[other] faltan { $count }
    }
language-bad-tag = `{ $tag }` no es una etiqueta de idioma; usa una como `fr` o `pt-BR`
language-outlined =
    { $count ->
        [0] En { $folder } ya hay sitio para cada texto.
        [one] Hay { $count } archivo por rellenar en { $folder }.
       *[other] Hay { $count } archivos por rellenar en { $folder }.
    } `pocketkin inspect { $pack }` muestra lo que falta.
language-line-too-long = la traducción de «{ $line }» pasa de { $most } caracteres; acórtala
language-too-many = solo se leen los primeros { $most } idiomas; repártelos en varios paquetes
language-no-room = las traducciones de un idioma suman como máximo { $mib } MiB, así que esto no se lee
language-built-in = Pocketkin ya habla `{ $tag }`; para traducir un paquete o un plugin, indica su carpeta
language-file-unused = { $why }; hasta que se corrija, no se usa nada de este archivo
language-new-pack = Se ha creado { $pack }, un paquete nuevo para traducir todo Pocketkin.
