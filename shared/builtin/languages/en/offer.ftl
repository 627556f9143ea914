offer-discipline = discipline { $level } of { $most }
offer-with-note = { $label } ({ $note })
offer-play-again = Play again
offer-species-called = { $species }, called { $name }
offer-call-it = Call it { $name }
offer-pause = Pause
offer-mute = Mute
offer-boss = Boss mode
offer-switch = Switch to { $name }
offer-come-home = Come home early
offer-evolve = Evolve into { $species }
offer-ready = Ready!
offer-evolution-needs = It needs { $missing }.
offer-not-yet = not yet
offer-take-off = Take off: { $worn }
offer-feeds-itself = Feeds itself
offer-go-out = Go out for { $minutes } minutes
offer-tame-detail = Taming the wild { $wild } takes one { $lure }, and works { $chance }% of the time.
offer-to-tame-it = to tame it
offer-buy = Buy { $lure }
offer-no-lure = no { $lure }
offer-tame = Tame the wild { $wild }
offer-hatch-detail = It becomes your active pet, and this one needs no more care.
offer-hatch = Hatch the { $egg }
offer-on-the-desktop = On the desktop
offer-stay-put = Stay put
offer-coins-short =
    { $count ->
        [one] You need { $count } more coin.
       *[other] You need { $count } more coins.
    }
offer-in-the-bag = in the bag
offer-greet = Greet { $visitor }
offer-evolve-in-secret = Evolve
offer-click-through = Let clicks pass through
offer-go-back = Be a { $species } again
offer-evolution-takes = It takes { $items }.
offer-ask-to-evolve = { $name } will change shape. You can change back at any time, for nothing.
offer-ask-to-evolve-for-good = { $name } will become an egg, and that cannot be undone.
offer-shoo = Shoo it away
offer-out = { $name } on the desktop
offer-send-in = Send indoors
offer-cuddle = Cuddle { $name }
offer-egg-yes = Let them look for an egg
offer-egg-no = Not this time
offer-take-in = Take it off the desktop
