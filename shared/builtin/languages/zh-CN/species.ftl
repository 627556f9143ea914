species-egg = { $species }蛋
