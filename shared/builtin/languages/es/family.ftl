family-idea = A { $name } y { $other } les gustaría buscar un huevo en compañía. ¿Pueden?
family-no-idea = nadie ha pedido un huevo; con el tiempo pueden hacerlo dos amigos adultos
family-declined = { $name } y { $other } han encontrado una piedra muy bonita en su lugar.
family-egg = ¡{ $name } y { $other } han encontrado un huevo! Está en la bolsa, con un pequeño { $species } dentro.
family-takes-after = Ha salido a { $name } y a { $other }.
family-children = Presume mucho de { $pets }.
family-none = Aún no hay familias aquí. Dos amigos adultos pueden encontrar un huevo.
family-couple = { $name } y { $other }
