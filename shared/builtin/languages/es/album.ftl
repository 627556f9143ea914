album-hint-wild = Vive en libertad, y se deja domesticar a base de { $lure }.
album-hint-evolves = Un { $parent } leal puede llegar a serlo.
album-hint-egg = Su huevo aparece en los paseos.
album-food-text = { $food }, que llena { $amount }
album-hunger-never = nunca
album-hunger-text = sube { $amount } en { $time }
album-bond-text = empieza en { $start }; una comida suma hasta { $gain } y una de más resta hasta { $loss }
album-starving = pasar hambre resta { $loss } cada { $time }
album-outings-text = velocidad { $speed }; quedar fuera de combate resta { $loss } de vínculo
album-lure-text = { $lure }, desde { $chance }
album-wears-text = { $item }, que desbloquea sus habilidades
album-talent-trick = un truco especial
album-talent-emotes = habla con emoticonos
album-talent-autofeed = come por su cuenta
album-food = Comida
album-hunger = Hambre
album-bond = Vínculo
album-outings = Paseos
album-joins-in = Ayuda
album-joins-in-text = { $strike } de atacar, { $guard } de defender, { $switch } de cambiar de rival
album-lure = Cebo
album-wears = Lleva
album-talents = Talentos
album-perk = Vínculo { $bond }
album-evolves = Evoluciona
album-recipe = a { $species }, con { $items }
album-recipe-if-raised = a { $species }, con { $items }, si ha tenido una crianza { $upbringing }
album-owned = adoptado
album-met = visto
album-own-numbers = Sus cifras originales, que el juego normal vuelve más lentas y amables:
album-bond-of-a-pet = vínculo { $bond }
album-no-pets = Ahora no tienes mascota. `pocketkin bag` muestra tus huevos.
album-contents =
    { $album }
    De { $count } especies, conoces { $met } y has adoptado { $owned }. `pocketkin species NAME` cuenta más.

    Especies: { $count }. Vistas: { $met }. Adoptadas: { $owned }. `pocketkin species NAME` cuenta más.
album-id = (id: { $id })
album-hint-place = Vive en { $haunts }, y se deja domesticar a base de { $lure }.
album-secret = ???
album-month = { $month } de { $year }
album-of-the-years = Álbum
album-is-empty = Cada mes tendrá aquí su página, con todo lo que hagas por primera vez.
album-firsts = Este mes, tus primeras veces suman { $count }
