shop-pack-missing = falta su paquete
shop-favourite = a { $name } le encanta
shop-unlocks = desbloquea las habilidades de { $name }
shop-evolves = ayuda a { $name } a evolucionar
shop-egg = listo para incubar
shop-material = ayuda a evolucionar a ciertas especies
shop-others-food = a otra especie le encanta
shop-cures = cura enfermedades
shop-tames = domestica a un { $species } salvaje
shop-too-dear = eso cuesta { $cost } y tienes { $purse }; se gana más con juegos y paseos
shop-bought = Has comprado { $count } × { $item }.
shop-have = tienes { $count }
shop-catalogue = Tu catálogo es { $path }. La tienda se actualiza a medida que lo editas.
shop-listing =
    { $rows }

    Tienes { $coins }. Compra con `pocketkin buy ITEM`.
shop-not-a-count = `{ $count }` no es una cantidad; indica un número entero, como 2
shop-a-find = un hallazgo; la tienda te lo compra
shop-rare-egg = tiene un brillo especial y está listo para incubar
shop-only-one = con tener «{ $item }» una vez en casa ya basta
shop-not-yet = aún no hay «{ $item }» en la tienda; necesitas { $needs }
shop-on-offer = solo esta semana; antes, { $price }
shop-an-ingredient = sirve para una receta
