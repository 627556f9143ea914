reward-what-to-give = da monedas, experiencia o una sola comida, golosina, medicina o juguete
reward-experience = { $experience } de experiencia
reward-used-up = por hoy se han agotado las recompensas de ese tipo
reward-earned-for = { $name } ha ganado { $gifts } por { $reason }.
reward-earned = { $name } ha ganado { $gifts }.
