status-unknown-key = there is no { $key }; use { $keys }
status-age = { $age } old
status-stage-and-gender = { $stage } { $gender }
status-daemon-stopped = the daemon has stopped; waiting for it
status-coins-moved = coins { $by }{ $now }
status-play-again = `pocketkin again` starts afresh.
status-newly-hatched = newly hatched
status-in-its-first = in its first { $unit }
status-coins-of-goal = { $coins } of { $goal } coins
status-level = level { $level } ({ $experience }/{ $next })
status-reckoning-in = reckoning in { $losses }
status-strength = strength { $strength }
status-discipline = discipline { $discipline }
status-under-way = { $care } under way
status-carry-on =
    { $epitaph }
    Carry on with { $command }.
status-start-afresh =
    { $epitaph }
    Start afresh with { $again }, or see { $records }.
status-back-at = Back in { $left }, at { $time }, or sooner with { $command }
status-paused = Time stands still: { $command }
status-game-goes-on = { $name }'s game goes on while you look away, and can be lost: `pocketkin pause` stops its clock.
status-no-active-pet = No pet is active. `pocketkin bag` shows your eggs, to `pocketkin hatch`.
status-no-save = No pet is here. `pocketkin new` hatches one, and `pocketkin saves` lists those you have.
status-perks = On outings: { $perks }
status-wild = A wild { $wild } lingers, and likes { $lure } ({ $chance }%): { $command }
status-could-evolve = { $name } could become a { $species }: { $command }
status-wearing = Wearing: { $worn }
status-visitor = { $visitor } has called: { $command }
status-could-change = { $name } is ready to become something new: { $command }
