notation-not-hours = `{ $text }` 不是时间段；请写成 22:00-07:00 或 off
notation-not-a-duration = `{ $text }` 不是时长；请写成 90s、25m、1h30m 或 14d 这样
notation-fault-at = { $file } 第{ $line }行：{ $cause }
