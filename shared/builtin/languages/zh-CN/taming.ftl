taming-nobody = 附近没有野生动物，不过每次出游后都会跟来一只
taming-no-lure = 野生{ $wild }想要{ $lure }
taming-tamed = 你驯服了野生{ $wild }！它的蛋在背包里，随时可以孵化。
taming-failed = 野生{ $wild }收下了{ $lure }，表示还要再考虑考虑。
taming-rare = 它泛着奇异的微光。
