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
moving-too-many = a skin has { $most } animations at most, so this one and those after it are left out
moving-faces-left = It is taken to face left.
moving-faces-right = It is taken to face right.
moving-faces-front = It is taken to face the front, and is never mirrored.
moving-no-picture = it is named as a picture, but holds none; perhaps its download failed
