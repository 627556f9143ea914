friend-confides = { $visitor }有句心里话要对朋友说：“{ $note }”
friend-granted = { $visitor }终于拿到了{ $item }，感激不尽。
friend-loves-it = { $item }正是{ $visitor }的心头好。
friend-present = { $visitor }收到了你的礼物：{ $item }。
friend-thanks = 回信来了：“{ $note }”
friend-too-much = { $item }太贵重了，不能送人
friend-too-few = { $visitor }想要 { $count } 个，你只有 { $owned } 个
friend-has-had-one = { $visitor }已经收过礼物了，下次来访前不好意思再收
friend-hearts = { $hearts }，满 { $next } 颗有悄悄话
friend-would-like = 想要{ $thing }
friend-takes-a-present = 可以收礼物
friend-loves = 最爱{ $things }
friend-none = 你还没认识谁。访客会在你不在时上门。
friend-listing =
    { $rows }

    用 `pocketkin give ITEM WHO` 送东西。每位都有三道最爱的菜。
friend-how = 挑一件礼物。对方最爱的手作，一件顶三件。
friend-until-next-call = 下次来访之后，才会再收礼物。
