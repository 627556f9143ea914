import-the-pack = el paquete `{ $id }`
import-save-brings = Trae { $things }.
import-save = Una partida de Pocketkin con { $pets }.
import-database = Una base de datos de mascotas de Hercules: { $totals }.
import-no-permissions = nada
import-character = La mascota de Codex { $name }, con { $frames } fotogramas. Se importaría como aspecto.
import-animal-missing = el animal { $kind } no está instalado, así que se usa el predeterminado; importa la carpeta de CyPet para tenerlo
import-weight-scaled = su peso se adapta al ideal de estas reglas y queda en { $weight }
import-animals = Animales: { $animals }.
import-names = Nombres: { $names }.
import-setting = Ajuste: { $key } = { $value }
import-record = Récord: edad { $age }, de { $owner }.
import-pet = Mascota: { $name } ({ $species }), edad { $age }, fuerza { $strength }{ $stats }.
import-column-id = Id
import-column-name = Nombre
import-column-food = Comida
import-column-hunger = Hambre
import-column-capture = Captura
import-column-perks = Ventajas (vínculo máx.)
import-hunger = { $amount } en { $seconds } s
import-empty-database = { $path } no tiene mascotas, así que no hay nada que importar.
import-own-file-differs = es distinto del que trae la partida, y se conserva
import-ask-own-files = Esta partida trae su propia versión de { $rivals }, que se aplicaría también a tus otras mascotas. ¿Continuar?
import-wrote = Se ha guardado { $place }
import-cut-short =
    la importación ha quedado a medias: { $why }
    Esto ha llegado a importarse y se conserva:
    { $done }
import-left-out = { $why }; se omite
import-one-at-a-time = examina una sola cosa a la vez
import-collection =
    { $listing }

    Una colección de { $things }. `pocketkin import --yes` la importa entera.
import-more-inside = contiene { $count } cosas en total
import-ask-all = ¿Importar todo ({ $count })?
import-bad-id = dale al paquete un id con alguna letra o dígito
import-unknown-evolution = evoluciona a `{ $into }`, una especie que no está instalada
import-unheard-lines = { $occasion }; estas frases nunca se dicen
import-stray-file = los paquetes no llevan ese archivo, así que se ignora
import-pack-summary =
    { $species ->
        [one] { $species } especie
       *[other] { $species } especies
    }, { $items }, { $looks }, { $rule_sets }
import-ask-replace = ¿Reemplazar la versión { $old } del paquete `{ $id }` por la { $new }?
import-pack-there-already = El paquete `{ $id }` ya está instalado.
import-pack = El paquete `{ $id }` { $version }, de { $author } ({ $licence }), está en orden: { $summary }.
import-pack-advice = Conoce sus especies en los paseos.
import-pack-done = { $installed } Contiene { $summary }.{ $example }
import-plugin-lacks-a-file = ejecuta `{ $word }`, que no está en su carpeta
import-plugin = El plugin `{ $name }` { $version } está en orden. Ejecuta `{ $command }`. Pide: { $asks }.
import-plugin-refused = un plugin es un programa, así que no se importa
import-unrecognised = Pocketkin no sabe leer { $path }
import-not-a-sheet = no es una hoja de Codex, que tiene 8 columnas y 9 u 11 filas de celdas, como 1536×1872; para otra disposición, añade un pet.json con `frame`
import-rules = Las reglas { $name } están en orden. { $description }
import-rules-done = Se ha guardado { $file }.
import-too-many-things = contiene más de 2000 cosas; indica una de sus carpetas
import-too-many-pixels = sus hojas suman más de 6000 millones de píxeles; indica una de sus carpetas
import-too-many-zips = hay demasiados ZIP en un mismo lugar; impórtalo por separado
import-reading = Leyendo { $name }, { $number } de { $count }…
import-installing = Importando { $name }, { $number } de { $count }…
