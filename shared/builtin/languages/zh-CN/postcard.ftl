postcard-plain = 要是你也在就好了。哦，你在。
postcard-sent = { $name }寄来一张明信片。
postcard-mark = { $place }，{ $season }，{ $light }
postcard-signed = { $words }想你的{ $name }
postcard-all = 明信片
postcard-none = 还没收到明信片。每个地点第一次出游，都会寄来一张。
postcard-listing =
    { $rows }

    用 `pocketkin postcards save N FILE.png` 保存其中一张。
postcard-unknown = 没有第{ $number }张明信片；你共有{ $count }张，可用 `pocketkin postcards` 查看
postcard-has-come = 明信片到了
