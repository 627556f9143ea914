archive-garbled = no es un ZIP que se pueda leer: { $why }
archive-leads-outside = incluye una ruta que lleva fuera de él, `{ $path }`
archive-link = es un enlace y podría llevar a cualquier parte; pon ahí el archivo en sí
archive-closed = no tienes acceso
archive-bad-on-windows = en Windows, su nombre sería una ruta que lleva fuera de él; cámbiaselo
archive-too-large = descomprimido supera los { $mib } MiB o los { $most_files } archivos
archive-too-many-files = contiene más de 200 000 archivos; indica la carpeta concreta
archive-not-a-zip = es un archivo RAR o 7z, que Pocketkin no puede abrir; descomprímelo e importa la carpeta
