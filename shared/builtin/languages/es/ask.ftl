ask-y-or-n = responde sí o no
ask-no-answer = no ha habido respuesta
ask-declined = no se ha cambiado nada
ask-add-yes-or-no = { $question } Añade --yes o --no
ask-move = Te toca (q para salir):
ask-tricks-known = Pulsa Intro cuando te los sepas.
ask-words-for-yes = s si sí
ask-words-for-no = n no
