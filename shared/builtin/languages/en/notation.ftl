notation-not-hours = `{ $text }` is not a range of hours; write 22:00-07:00, or off
notation-not-a-duration = `{ $text }` is not a duration; write it like 90s, 25m, 1h30m or 14d
notation-fault-at = { $file }, line { $line }: { $cause }
