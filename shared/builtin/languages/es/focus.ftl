focus-take-a-break = Ahora tómate { $time } para ti.
focus-tally =
    Esta semana: { $count ->
        [one] una sesión
       *[other] { $count } sesiones
    } de concentración, { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } en total.
focus-left = Es decir, en { $left }.
focus-break-left = Tu descanso termina en { $time }.
focus-days = L M M J V S D
