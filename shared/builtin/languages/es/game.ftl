game-guess-prompt =
    { $name } piensa en un número del { $low } al { $high }. { $left ->
        [one] Te queda { $left } intento.
       *[other] Te quedan { $left } intentos.
    }
game-guess-range = di un número entero del 1 al { $highest }
game-guess-won = ¡Has acertado! Era el { $secret }.
game-guess-lost = No te quedan intentos. Era el { $secret }.
game-guess-higher = Más de { $guess }.
game-guess-lower = Menos de { $guess }.
game-hide-prompt =
    ¿Dónde está { $name }: { $places }? { $tries ->
        [one] Te queda { $tries } intento.
       *[other] Te quedan { $tries } intentos.
    }
game-hide-looked = en «{ $place }» ya has mirado
game-hide-won = ¡Has encontrado a { $name }! Lo de «{ $place }» no ha colado.
game-hide-lost = Gana { $name }, que no se ha movido de «{ $place }» en todo el rato.
game-hide-missed = En «{ $place }» no hay nadie.
game-hide-house = casa
game-peekaboo-prompt = ¿{ $name } asomará por la izquierda o por la derecha?
game-peekaboo-win = ¡Cucú! { $name } ha asomado por la { $side }, ¡justo como decías!
game-peekaboo-loss = ¡Cucú! { $name } ha asomado por la { $side } y te la ha jugado.
game-rps-prompt = ¿Piedra, papel o tijera?
game-rps-tie = Tú sacas { $ours } y { $name }, { $theirs }: ¡empate!
game-rps-win = Tú sacas { $ours } y { $name }, { $theirs }: ¡ganas!
game-rps-loss = Tú sacas { $ours } y { $name }, { $theirs }: gana { $name }.
game-tricks-prompt = { $name } ha hecho { $tricks }. Te toca repetir, con los números.
game-tricks-how = indica los trucos con números del 1 al 5, como 3 1 4
game-tricks-lost = La respuesta era { $tricks }. Has repetido { $sequences }.
game-tricks-won =
    { $length ->
        [one] ¡Has repetido la secuencia de trucos!
       *[other] ¡Has repetido las { $length } secuencias de trucos!
    }
game-tricks-right = ¡Eso es!
game-left-guess = Has dejado el juego de adivinar el número.
game-left-tricks = Has dejado la clase de trucos.
game-left-rps = Has dejado el juego de piedra, papel o tijera.
game-left-peekaboo = Has dejado el juego del cucú.
game-left-hide = Has dejado el juego del escondite.
game-no-round = no hay ninguna ronda de ese juego en curso
game-trick-by-number = { $trick } ({ $number })
game-ribbon = ¡Te llevas el premio «{ $ribbon }»!
game-ribbon-for = por el { $percent }% de la puntuación perfecta
game-ribbon-hard = por el { $percent }% de la puntuación perfecta, en modo normal
game-in-the-window = A esto se juega en la ventana, en la página de Juegos.
game-bad-moves = la jugada son los instantes en que se pulsó y se soltó el botón, como enteros crecientes
game-fishing-over = Has sacado { $count }, y sumas { $score } puntos.
game-dash-over = { $name } ha llegado a la meta con { $score } puntos.
game-best-yet = ¡Es tu mejor marca!
game-left-fishing = Has dejado a los peces en paz.
game-left-dash = Has dejado la carrera.
