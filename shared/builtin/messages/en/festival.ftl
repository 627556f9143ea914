festival-bad-month = the month is a number from 1 to 12
festival-bad-days = give the first day, from 1 to 28, and then the last, such as [10, 20]
festival-gift = You have been given: { $gifts }.
festival-kept = You kept { $festival } together.
festival-dates = { $first } to { $last } { $month }
festival-all = Festivals
festival-is-on = A festival is on: { $festival }.
festival-next = The next festival is { $festival }, { $dates }.
