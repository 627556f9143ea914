reward-what-to-give = da monedas, experiencia o una sola comida, golosina, medicina o juguete
reward-experience = { $experience } de experiencia
reward-used-up = por hoy se agotaron las recompensas de ese tipo
reward-earned-for = { $name } ganó { $gifts } por { $reason }.
reward-earned = { $name } ganó { $gifts }.
