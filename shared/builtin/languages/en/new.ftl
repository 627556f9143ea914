new-needs-a-name = give the pet a name: `pocketkin new NAME`, or add --yes
new-rules-copied = This game follows the copy of those rules at { $file }
new-greeting = An egg is wobbling. Something is about to hatch!
new-ask-autostart = Start Pocketkin when you log in?
new-in-the-tray = It is in your tray too. { $gestures }
new-see-help = { $tray }`pocketkin --help` lists all you can do.
new-ask-name = What will you call it? [{ $suggestion }]
new-ask-species = Which will it be? [1]
