species-egg = { $species } egg
