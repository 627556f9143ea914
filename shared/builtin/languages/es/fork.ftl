fork-choices = una encrucijada tiene de 2 a { $most } opciones, cada una con entre 1 y { $lines } líneas, y alguna no gasta nada
fork-twice = hay dos encrucijadas llamadas `{ $name }`
fork-has-come = { $name } tiene algo que preguntarte.
fork-none = no hay ninguna pregunta pendiente; los paseos traen una de vez en cuando
fork-none-waits = No hay ninguna pregunta pendiente. Los paseos traen una de vez en cuando.
fork-no-such-answer = elige un número del 1 al { $count }
fork-lacks = para esa respuesta necesitas { $item } ({ $count }); la pregunta puede esperar
fork-how = Responde con `pocketkin choose N`. No hay prisa.
