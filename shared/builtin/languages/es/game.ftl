game-guess-prompt =
    { $name } piensa en un número del { $low } al { $high }. { $left ->
        [one] Te queda { $left } intento.
       *[other] Te quedan { $left } intentos.
    }
game-guess-range = di un número entero del 1 al { $highest }
game-guess-won = ¡Acertaste! Era el { $secret }.
game-guess-lost = Se acabaron los intentos: era el { $secret }.
game-guess-higher = Más de { $guess }.
game-guess-lower = Menos de { $guess }.
game-hide-prompt =
    ¿Dónde está { $name }: { $places }? { $tries ->
        [one] Te queda { $tries } intento.
       *[other] Te quedan { $tries } intentos.
    }
game-hide-looked = ahí ya miraste: { $place }
game-hide-won = ¡Encontraste a { $name }! Su escondite: { $place }.
game-hide-lost = Se acabaron los intentos, y gana { $name }. Su escondite: { $place }.
game-hide-missed = Miras en «{ $place }» y no hay nadie.
game-hide-house = casa
game-peekaboo-prompt = ¿{ $name } asomará por la izquierda o por la derecha?
game-peekaboo-win = ¡Cucú! { $name } asomó por la { $side }, ¡justo como dijiste!
game-peekaboo-loss = ¡Cucú! { $name } asomó por la { $side } y te engañó.
game-rps-prompt = ¿Piedra, papel o tijera?
game-rps-tie = Tú sacas { $ours } y { $name }, { $theirs }: ¡empate!
game-rps-win = Tú sacas { $ours } y { $name }, { $theirs }: ¡ganas!
game-rps-loss = Tú sacas { $ours } y { $name }, { $theirs }: gana { $name }.
game-tricks-prompt = { $name } hizo { $tricks }. Repite con los números.
game-tricks-how = indica los trucos con números del 1 al 5, como 3 1 4
game-tricks-lost = La respuesta era { $tricks }. Repetiste { $sequences }.
game-tricks-won =
    { $length ->
        [one] ¡Repetiste la secuencia de trucos!
       *[other] ¡Repetiste las { $length } secuencias de trucos!
    }
game-tricks-right = ¡Eso es!
game-left-guess = Dejaste el juego de adivinar el número.
game-left-tricks = Dejaste la clase de trucos.
game-left-rps = Dejaste el juego de piedra, papel o tijera.
game-left-peekaboo = Dejaste el juego del cucú.
game-left-hide = Dejaste el juego del escondite.
game-no-round = no hay ninguna ronda de ese juego en curso
game-trick-by-number = { $trick } ({ $number })
game-ribbon = ¡Has ganado: { $ribbon }!
game-ribbon-for = por el { $percent } % de la puntuación perfecta
game-ribbon-hard = por el { $percent } % de la puntuación perfecta, en modo normal
game-in-the-window = A esto se juega en la ventana, en la página de Juegos.
game-bad-moves = la jugada son los instantes en que se pulsó y se soltó el botón, como enteros crecientes
game-fishing-over = Has sacado { $count }, y sumas { $score } puntos.
game-dash-over = { $name } llegó a la meta con { $score } puntos.
game-best-yet = ¡Es tu mejor marca!
game-left-fishing = Has dejado a los peces en paz.
game-left-dash = Has dejado la carrera.
