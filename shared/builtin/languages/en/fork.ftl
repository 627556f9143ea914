fork-choices = a fork has from 2 to { $most } choices, each with from 1 to { $lines } lines, and one of them takes nothing
fork-twice = there are two forks called `{ $name }`
fork-has-come = { $name } has something to ask you.
fork-none = no question is waiting; outings bring one now and then
fork-none-waits = No question is waiting. Outings bring one now and then.
fork-no-such-answer = choose a number from 1 to { $count }
fork-lacks = that answer takes { $item } ({ $count }); the question will wait until you have it
fork-how = `pocketkin choose N` answers. There is no hurry.
