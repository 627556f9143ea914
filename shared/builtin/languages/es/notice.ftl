notice-save = Sobre tu partida
notice-welcome = Qué bueno verte
