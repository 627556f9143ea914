access-plugin-lacks = `{ $method }` necesita el permiso `{ $permission }`; añádelo a plugin.toml
access-guest-lacks = `{ $method }` necesita el permiso `{ $permission }`; añádelo al `hello` del invitado
access-hello-first = el primer mensaje de un plugin es `hello`
access-owners-alone = `{ $method }` se reserva a quien cuida de la mascota; ningún permiso da acceso
access-unknown-param = aquí no existe el parámetro `{ $name }`; este método acepta [{ $known }]
access-jobs-alone = este socket solo acepta informes de tareas: llama a `react` con un `id`
