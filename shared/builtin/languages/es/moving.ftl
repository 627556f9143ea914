moving-description = Hecho con imágenes
moving-nameless = Imagen
moving-too-long = tiene más de { $frames } fotogramas, o más de 500 millones de píxeles en total; acórtalo o redúcelo
moving-plays =
    { $count ->
        [one] Tiene una animación.
       *[other] Tiene { $count } animaciones.
    }
moving-characters =
    { $count ->
        [one] Imágenes de { $names }. Serían un aspecto.
       *[other] Imágenes de { $names }. Cada uno sería un aspecto.
    }
