view-save-deleted = borrada; Intro la restaura
view-save-open = abierta
view-resting = descansando
view-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
view-at-login-on = sí
view-at-login-off = no
view-at-night = { $headline } · noche
view-not-running = Detenido
view-full-view = c ver todo
view-too-small = No cabe: hace falta 80×24 y hay { $width }×{ $height }. Pulsa c para la vista compacta.
view-esc-back = Esc volver
view-q-back = q volver
view-keys = { $hint }↑↓ elegir  Intro aceptar  { $back }
view-offline = ! El servicio no está en marcha. Esperando; Intro lo inicia.
view-daemon-is-slow = ! El servicio tarda en responder.
view-paused = En pausa. Espacio para seguir.
view-terminal-failed = ha fallado la terminal: { $why }
view-shop = Tienda
view-shop-intro = Tienes { $coins }. Intro compra una unidad.
view-bag = Mochila
view-bag-intro = Intro para usar, poner o incubar algo.
view-play-again = Jugar otra vez
view-back = Volver
view-watch-tricks =
    Fíjate: { $tricks }
    (Desaparece al escribir.)
view-type-keys = 0-9 escribir
view-discipline = Disciplina
view-discipline-intro = Con más rigor se gana conducta y se pierde alegría.
view-out-until = De paseo hasta las { $time }. Nada te interrumpirá.
view-outing-paused = El paseo espera mientras el juego está en pausa.
view-outing-intro = Que pasee mientras te concentras. Volverá con hallazgos y una historia.
view-outing = Paseo
view-level = , nivel { $level }
view-with-you = contigo
view-pets = Mascotas
view-album-intro = Conoces { $met } de { $all }.
view-album = Álbum
view-diary = Diario
view-hall-of-fame = Salón de la fama
view-new-game = Nueva partida
view-won = ★ ¡Has ganado! ★
view-hatch-an-egg = Incubar un huevo de la mochila
view-another-pet = Seguir con otra mascota
view-farewell = Despedida
view-home-again = De vuelta en casa
view-see-who-followed = Ver quién te sigue
view-begin = Empezar
view-how-to-play = Cómo se juega
view-carry-on = Continuar
view-name = Nombre
view-name-detail = Escribe un nombre o mira los nuestros con ← →.
view-species = Especie
view-game = Juego
view-strength = Fuerza
view-strength-detail = Cuánto aguanta, de 0 a 10.
view-gender = Género
view-gender-detail = No cambia nada en el juego.
view-at-login = Autoinicio
view-at-login-detail = Si Pocketkin se abre al iniciar sesión.
view-hatch = ¡Que nazca!
view-welcome = Te damos la bienvenida a Pocketkin
view-change-keys = ←→ cambiar
view-new-game-intro = Un huevo se tambalea. ¿Quién será? Pulsa Intro para que nazca.
view-space = Espacio
view-help-intro =
    Usa las flechas y Intro, o el ratón, en todas partes; q vuelve atrás.
    b o F12 ocultan esta vista y la bandeja. b las recupera antes de tiempo.
view-help = Ayuda
view-new-game-row = Nueva partida…
view-delete-row = Borrar una partida…
view-ask-save-name = Su nombre:
view-saves = Partidas
view-saves-intro = El guardado es automático. Intro abre una partida.
view-settings = Ajustes
view-question = Una pregunta
view-yes = Sí
view-no = No
view-plugins = Plugins
view-no-pet = Sin mascota activa. Incuba un huevo (Mochila, 9) o ve a Mascotas (e).
view-no-save =
    No hay ninguna partida abierta.
    n incuba una mascota; s muestra tus partidas.
view-room = Habitación
view-room-intro = Elige un mueble para colocarlo o guardarlo en la mochila.
view-wardrobe = Armario
view-wardrobe-intro = Elige una prenda para ponérsela o quitársela.
view-selling = Vender
view-selling-intro = Tienes { $coins }. Elige algo para vender una unidad.
view-scrapbook = Libro de recuerdos
view-read-the-story = Leer la historia
view-which-form = ¿Cuál?
view-go-on = ¿Seguimos?
view-garden-intro = Elige una semilla para plantarla, o un bancal para cosecharlo. En la tienda hay más semillas.
view-kitchen-intro = Elige una receta para cocinarla. Cada ? tiene una adivinanza.
view-try-things = Probar una mezcla…
