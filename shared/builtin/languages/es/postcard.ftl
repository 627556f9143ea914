postcard-plain = Ojalá estuvieras aquí. Anda, si estás.
postcard-sent = { $name } ha mandado una postal.
postcard-mark = { $place }, { $season }, { $light }
postcard-signed = { $words } Con cariño, { $name }
postcard-all = Postales
postcard-none = Aún no ha llegado ninguna postal. Recibirás una con el primer paseo a cada lugar.
postcard-listing =
    { $rows }

    `pocketkin postcards save N FILE.png` guarda una.
postcard-unknown = no existe la postal { $number }; tienes { $count }, y `pocketkin postcards` muestra la lista
postcard-has-come = Ha llegado una postal
