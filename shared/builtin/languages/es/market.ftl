market-in-the-home = tienes { $item } en casa
market-not-bought = la tienda no compra { $item }; eso es para guardar
market-too-few = solo tienes { $have } × { $item }
market-sold = Has vendido { $count } × { $item }.
market-worth = se vende por { $worth }
