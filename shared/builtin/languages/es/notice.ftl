notice-save = Sobre tu partida
notice-welcome = Qué alegría verte
