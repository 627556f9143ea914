focus-take-a-break = Ahora tómate { $time } para ti.
focus-tally =
    Esta semana llevas { $count ->
        [one] una sesión
       *[other] { $count } sesiones
    } de concentración, { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } en total.
focus-left = Será dentro de { $left }.
focus-break-left = Tu descanso termina en { $time }.
focus-days = L M X J V S D
