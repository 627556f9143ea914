simulate-too-long = the longest simulation is { $longest }
simulate-no-sign = write it like fullness=20
simulate-more-events = { $count } more; --json has them all
simulate-at-the-end = At the end
simulate-outcome = Outcome
simulate-outcome-at = { $outcome } at { $when }
simulate-no-warning = No warning
simulate-share-of-the-time = { $percent }% of the time that the machine was on
simulate-pop-ups = Pop-ups
simulate-popups-a-day = { $notices } ({ $notices_a_day } a day)
simulate-grown-up = Grown up
simulate-grown-up-at = at { $when }
simulate-coins = Coins
simulate-progress = Simulating: { $percent }%
