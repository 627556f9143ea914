moving-description = Made from pictures
moving-nameless = Picture
moving-too-long = it has over { $frames } frames, or over 500 million pixels in them all; shorten or shrink it
moving-plays =
    { $count ->
        [one] It has one animation.
       *[other] It has { $count } animations.
    }
moving-characters =
    { $count ->
        [one] Pictures of { $names }. They would become a skin.
       *[other] Pictures of { $names }. Each would become a skin.
    }
