count-years =
    { $count ->
        [one] { $count } año
       *[other] { $count } años
    }
count-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
count-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
count-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
count-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
count-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
count-items =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }
count-looks =
    { $count ->
        [one] { $count } apariencia
       *[other] { $count } apariencias
    }
count-rule-sets =
    { $count ->
        [one] { $count } conjunto de reglas
       *[other] { $count } conjuntos de reglas
    }
count-pets =
    { $count ->
        [one] { $count } mascota
       *[other] { $count } mascotas
    }
count-recipes =
    { $count ->
        [one] { $count } receta
       *[other] { $count } recetas
    }
count-warnings =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
count-things =
    { $count ->
        [one] { $count } cosa
       *[other] { $count } cosas
    }
count-tricks =
    { $count ->
        [one] { $count } truco
       *[other] { $count } trucos
    }
count-sequences =
    { $count ->
        [one] { $count } secuencia
       *[other] { $count } secuencias
    }
count-places =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
count-visitors =
    { $count ->
        [one] { $count } visitante
       *[other] { $count } visitantes
    }
count-festivals =
    { $count ->
        [one] { $count } fiesta
       *[other] { $count } fiestas
    }
count-keepsakes =
    { $count ->
        [one] { $count } recuerdo
       *[other] { $count } recuerdos
    }
count-units = { $count } { $unit }
count-two-units = { $large } y { $small }
count-of-item = { $count } × { $item }
count-percent = { $share }%
count-habits =
    { $count ->
        [one] { $count } costumbre
       *[other] { $count } costumbres
    }
count-in-a-list = { $item } ({ $count })
count-hearts =
    { $count ->
        [one] { $count } corazón
       *[other] { $count } corazones
    }
count-plants =
    { $count ->
        [one] { $count } planta
       *[other] { $count } plantas
    }
count-fish =
    { $count ->
        [one] { $count } pez
       *[other] { $count } peces
    }
count-forks =
    { $count ->
        [one] { $count } encrucijada
       *[other] { $count } encrucijadas
    }
