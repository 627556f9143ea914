forecast-too-busy = (Con estas reglas pasan demasiadas cosas para prever más)
