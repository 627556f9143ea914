species-egg = Huevo de { $species }
