fork-choices = una encrucijada tiene de 2 a { $most } opciones, cada una con entre 1 y { $lines } líneas, y alguna no gasta nada
fork-twice = hay dos encrucijadas llamadas `{ $name }`
fork-has-come = { $name } tiene algo que preguntarte.
fork-none = no hay ninguna pregunta pendiente; los paseos traen una de vez en cuando
fork-none-waits = No hay ninguna pregunta pendiente. Los paseos traen una de vez en cuando.
fork-no-such-answer = elige un número del 1 al { $count }
fork-lacks = esa respuesta necesita { $item } ({ $count }); la pregunta esperará a que lo tengas
fork-how = `pocketkin choose N` responde. No hay prisa.
