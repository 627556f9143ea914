taming-nobody = 附近没有野生动物，不过每次出游后都会跟来一只
taming-no-lure = 野生{ $wild }想要{ $lure }
taming-tamed = 你驯服了野生{ $wild }！它属于野外，不过它把一颗蛋托付给了你，就在背包里。
taming-failed = 野生{ $wild }收下了{ $lure }，表示还要再考虑考虑。
taming-rare = 它泛着奇异的微光。
taming-shooed = 野生{ $wild }走了，一点也没记仇。
