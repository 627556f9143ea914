taming-nobody = no wild creature is about, but one lingers after each outing
taming-no-lure = the wild { $wild } wants { $lure }
taming-tamed = You tamed the wild { $wild }! It belongs out there, but it has trusted you with an egg, which is in the bag.
taming-failed = The wild { $wild } took the { $lure }, and is still thinking it over.
taming-rare = It has a strange shimmer.
taming-shooed = The wild { $wild } has gone on its way, with no hard feelings.
