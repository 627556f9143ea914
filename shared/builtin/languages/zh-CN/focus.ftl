focus-take-a-break = 接下来的{ $time }，留给你自己。
focus-tally =
    本周专注{ $count }次，共{ $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分钟
    }。
focus-left = 还剩{ $left }。
focus-break-left = 还能休息{ $time }。
focus-days = 一 二 三 四 五 六 日
