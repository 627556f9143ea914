taming-nobody = no wild creature is about, but one lingers after each outing
taming-no-lure = the wild { $wild } wants { $lure }
taming-tamed = You tamed the wild { $wild }! Its egg is in the bag, ready to hatch.
taming-failed = The wild { $wild } took the { $lure }, and is still thinking it over.
taming-rare = It has a strange shimmer.
