ask-y-or-n = responde sí o no
ask-no-answer = no hubo respuesta
ask-declined = no se cambió nada
ask-add-yes-or-no = { $question } Añade --yes o --no
ask-move = Te toca (q para salir):
ask-tricks-known = Pulsa Enter cuando te los sepas.
ask-words-for-yes = s si sí
ask-words-for-no = n no
