care-autofeed-on = { $name } will take { $food } from the bag when hungry.
care-autofeed-off = { $name } will wait to be fed.
care-takes = { $begun } That takes { $time }.
care-discipline = Discipline is now { $level } of 10.
