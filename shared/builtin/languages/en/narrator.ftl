## How the game tells of the pet, which is `$name`.

narrator-need-fullness = { $name } is hungry
narrator-need-happiness = { $name } is sad
narrator-need-health = { $name } is unwell
narrator-need-energy = { $name } is tired
narrator-need-cleanliness = { $name } is dirty
narrator-need-interest = { $name } is bored
narrator-need-behaviour = { $name } is misbehaving
narrator-need-weight = { $name } is too thin
narrator-need-bond = { $name } is drifting away from you
narrator-need-heavy = { $name } is too heavy
narrator-need-cure = { $name } is ill
narrator-need-visit = { $name } is staying with a sitter

narrator-want-illness = { $name } needs medicine or a vaccination
narrator-want-sitter = One visit brings { $name } home
narrator-want-fullness = { $name } would like a meal
narrator-want-happiness = { $name } would like some company
narrator-want-health = { $name } would like looking after
narrator-want-energy = { $name } would like a nap
narrator-want-cleanliness = { $name } would like a wash
narrator-want-interest = { $name } would like to play
narrator-want-behaviour = { $name } could do with some discipline
narrator-want-weight = { $name } could do with feeding up
narrator-want-bond = { $name } would like to know you better

narrator-sated-fullness = { $name } is too full to eat
narrator-sated-happiness = { $name } could not be happier
narrator-sated-health = { $name } is in perfect health
narrator-sated-energy = { $name } is not sleepy
narrator-sated-cleanliness = { $name } is already spotless
narrator-sated-interest = { $name } has had enough excitement
narrator-sated-behaviour = { $name } could not behave better
narrator-sated-weight = { $name } is heavy enough
narrator-sated-bond = { $name } could not be closer to you

narrator-event-hatched = { $name } hatched!
narrator-event-unnamed = Rename it whenever you like.
narrator-event-feed = { $name } had a meal.
narrator-event-play = You played with { $name }.
narrator-event-wash = { $name } had a wash.
narrator-event-groom = You groomed { $name }.
narrator-event-cuddle = You cuddled { $name }.
narrator-event-sleep = { $name } curled up for a sleep.
narrator-event-wake = You woke { $name }.
narrator-event-vaccinate = { $name } was vaccinated.
narrator-event-slept = { $name } fell asleep.
narrator-event-woke = { $name } woke up.
narrator-event-all-well = { $name } is glad to see you
narrator-event-refuse = { $name } would not. Try again, or try some discipline.
narrator-event-ill = { $name } fell ill.
narrator-event-cured = { $name } is well again.
narrator-event-sitter = { $name } went to stay with a sitter.
narrator-event-home = { $name } came home from the sitter's.
narrator-event-reborn = { $name } faded away, and has begun again as new.
narrator-event-outing-back = { $name } is back.
narrator-event-worked = { $name } worked alongside you.
narrator-event-trick-1 = { $name } sat up, very straight.
narrator-event-trick-2 = { $name } jumped for joy.
narrator-event-trick-3 = { $name } spun like a top.
narrator-event-trick-4 = { $name } did the special one, with a wave at the end.
narrator-event-won = You and { $name } have won!
narrator-event-died = { $name } has died.
narrator-event-left = { $name } has left for good.
narrator-event-perform = { $name } finished rehearsing.

## Why a life ended: the stat that ran out, and whether a cheat did it.

narrator-farewell-fullness = The cause was hunger.
narrator-farewell-happiness = The cause was unhappiness.
narrator-farewell-health = The cause was ill health.
narrator-farewell-energy = The cause was exhaustion.
narrator-farewell-cleanliness = The cause was dirt.
narrator-farewell-interest = The cause was boredom.
narrator-farewell-behaviour = The cause was bad behaviour.
narrator-farewell-weight = The cause was loss of weight.
narrator-farewell-bond = The bond between you had worn away.
narrator-farewell-cheat = A cheat did that.

## The start of care that takes time.

narrator-begin-feed = { $name } started eating.
narrator-begin-play = You started playing with { $name }.
narrator-begin-groom = You started grooming { $name }.
narrator-begin-wash = You started washing { $name }.
narrator-begin-cuddle = You started cuddling { $name }.
narrator-begin-sleep = { $name } started settling down.
narrator-begin-wake = { $name } started to stir.
narrator-begin-vaccinate = You took { $name } to the vet.
narrator-begin-perform = { $name } started rehearsing.

## Using something from the bag.

narrator-item-food = { $name } ate: { $item }.
narrator-item-treat = { $name } had a treat: { $item }.
narrator-item-toy = { $name } played with a toy: { $item }.
narrator-item-medicine = { $name } took medicine: { $item }.
narrator-item-favourite = { $name } ate a favourite: { $item }.
narrator-item-helped-itself = { $name } took a meal from the bag: { $item }.
narrator-item-picky = It eats only { $item }, best at fullness 11 to 25. Above 75, a meal costs bond, and at bond 0 it leaves.
narrator-item-overfed = { $name } was not hungry, and did not enjoy it: { $item }. It goes down best at fullness 11 to 25.

## Growing up.

narrator-grew-child = { $name } is not a baby any more!
narrator-grew-balanced = { $name } has grown up into a fine, steady adult!
narrator-grew-playful = { $name } has grown up lean and playful!
narrator-grew-pampered = { $name } has grown up glossy and pampered!

## What will happen without care.

narrator-forecast-slept = { $name } falls asleep
narrator-forecast-woke = { $name } wakes
narrator-forecast-sitter = { $name } goes to stay with a sitter
narrator-forecast-died = { $name } dies
narrator-forecast-reborn = { $name } fades, and begins again
narrator-forecast-left = { $name } leaves for good
