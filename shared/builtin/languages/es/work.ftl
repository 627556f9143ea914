work-too-many = la mascota sigue como máximo { $most } tareas a la vez; termina una con el estado `idle`
work-bad-id = el id de una tarea tiene de 1 a { $most } caracteres, en una sola línea
work-alert-title =
    { $count ->
        [one] { $labels } te espera
       *[other] { $count } tareas te esperan
    }
work-alert =
    { $count ->
        [one] No puede seguir sin una respuesta.
       *[other] { $labels } no pueden seguir sin una respuesta.
    }
work-nameless = una tarea
work-one-waiting = { $label } espera
work-one-working = { $label } en curso
work-one-done = { $label } ha acabado
work-one-failed = { $label } ha fallado
work-count-waiting = { $count } en espera
work-count-working = { $count } en curso
work-count-done =
    { $count ->
        [one] { $count } hecha
       *[other] { $count } hechas
    }
work-count-failed = { $count } con error
work-and-more = { $first } (+{ $count })
work-dismiss = Descartar «{ $job }»
work-since = { $job }, desde las { $time }
work-cleared = Borrado.
work-noted = Anotado.
work-not-shown = No ha saltado ninguna notificación, pero aparece en el estado.
work-no-mcp = `pocketkin-mcp` no está instalado junto a este programa; compila Pocketkin con su función `mcp`
work-more-jobs = y { $count } más
work-agent-in = { $agent } en { $label }
work-alert-took = Ha tardado { $time }.
work-not-taken = la mascota no puede seguir tareas ahora mismo; mírala en su propio equipo
work-none = no hay ninguna tarea a la que ir
work-none-yet = No hay tareas. `pocketkin run -- COMMAND` crea una, y también un agente conectado con `pocketkin agents`.
work-no-terminal = { $label } no tiene ninguna terminal abierta en este equipo
work-since-time = desde las { $time }
work-go = Ir allí
work-raised = { $label } ya está en primer plano.
work-pane-selected = Se ha seleccionado el panel de { $label } en tmux ({ $pane }).
work-not-raised = Aquí no se puede traer al frente la terminal de { $label }.
work-jobs-socket-is-dead = ninguna mascota responde en { $path }, que indica POCKETKIN_JOBS_SOCKET
