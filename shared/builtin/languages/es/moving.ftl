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
moving-too-many = un aspecto tiene { $most } animaciones como mucho, así que se omiten esta y las siguientes
moving-faces-left = Se supone que mira a la izquierda.
moving-faces-right = Se supone que mira a la derecha.
moving-faces-front = Se supone que mira de frente, y nunca se refleja.
moving-no-picture = tiene nombre de imagen, pero no contiene ninguna; quizá falló su descarga
