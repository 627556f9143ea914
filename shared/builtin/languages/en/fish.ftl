fish-rarely = Seen once in a long while at { $places }.
fish-at-a-time = Lives at { $places }. Its time is { $time }.
fish-always = Lives at { $places }.
fish-longest = Your longest: { $length } cm.
fish-none-there = there are no fish there just now
fish-new = New: { $fish }!
fish-record = Your longest { $fish } yet: { $length } cm.
fish-all = Fish
