tale-set-out-1 = 你和{ $name }跟着小溪走，想看看它天天往哪儿跑。
tale-set-out-2 = 你和{ $name }爬了菜地后面那座小山。
tale-set-out-3 = 你和{ $name }抄了条近路，抄了一下午。
tale-set-out-4 = 你和{ $name }进了蓝铃森林，两张嘴，一个饭团。
tale-set-out-5 = 你和{ $name }沿着河堤走，一路跟鸭子点头。
tale-set-out-6 = 你和{ $name }去看了看海还在不在。
tale-set-out-7 = 你和{ $name }考察了老果园，走一步，捡一个。
tale-set-out-8 = 你和{ $name }倒拿着地图，信心十足地走进荒原。
tale-set-out-9 = 你和{ $name }在古堡遗址东摸摸，西看看。
tale-set-out-10 = 你和{ $name }穿过沼泽，挑了条不太吃鞋的路。
tale-set-out-11 = 你和{ $name }拐进一条小巷，你们都觉得昨天还没有它。
tale-set-out-12 = 你和{ $name }说好走到风车就回，到了又想，来都来了。

tale-quiet-1 = 一路上谁也没遇见。保险起见，{ $name }跟一根木桩打了招呼。
tale-quiet-2 = 只有风吹草动，{ $name }把风和草都盯得很紧。
tale-quiet-3 = 你们只发现一串脚印，经比对，是自己的。
tale-quiet-4 = 四下静极了，{ $name }听见一只蜗牛改了主意。
tale-quiet-5 = 周围没有别人，风景你和{ $name }各分到一整份。
tale-quiet-6 = 野生动物都不在家，{ $name }留了片叶子，表示来过。

tale-won-1 = 你用最严厉的一声“下午好”，喝退了一只野生{ $wild }。
tale-won-2 = 一只野生{ $wild }拦住去路，直到你“嘭”地撑开了伞。
tale-won-3 = 你跟一只野生{ $wild }比谁先眨眼，赢了。{ $name }负责读秒。
tale-won-4 = 一只野生{ $wild }看了你们俩一眼，想起家里还炖着汤。
tale-won-5 = 你打发走了一只野生{ $wild }，{ $name }在后面喊“常来啊”。
tale-won-6 = 一只野生{ $wild }猛冲过来，冲歪了，就顺势装作在跑步。
tale-won-7 = 你绕着树追了一只野生{ $wild }两圈，它先晕了。
tale-won-8 = 一只野生{ $wild }要你留下买路饭团，结果只领到一番教导。
tale-won-9 = 你寸步不让，一只野生{ $wild }只好去别处找那一寸。
tale-won-10 = 你赢了一只野生{ $wild }，它钻进草丛生闷气去了。

tale-hurt-1 = 一只野生{ $wild }把你拱进了水坑，还特地挑了深的那个。
tale-hurt-2 = 一只野生{ $wild }踩了你的脚，连句对不起都没有。
tale-hurt-3 = 一只野生{ $wild }把你的帽子一直拽到了鼻子上。
tale-hurt-4 = 一只野生{ $wild }大叫一声“哇”，你坐进了苍耳丛。
tale-hurt-5 = 一只野生{ $wild }绕着你跑圈，跑到你不得不扶墙。
tale-hurt-6 = 一只野生{ $wild }用橡果砸中了你，伤势主要在面子上。

tale-strike-1 = { $name }上前助阵，结结实实地按了一下{ $wild }的鼻子。
tale-strike-2 = { $name }朝{ $wild }冲了过去，后半程是滚到的。
tale-strike-3 = { $name }找到了{ $wild }全身唯一的痒痒肉。
tale-strike-4 = { $name }用蒲公英对{ $wild }展开了猛烈轰炸。
tale-strike-5 = { $name }悄悄摸到{ $wild }背后，打了个喷嚏。
tale-strike-6 = { $name }撞上{ $wild }，弹了回来，觉得好玩，又撞了一次。

tale-guard-1 = { $name }挡在你和{ $wild }中间，努力扮演一堵墙。
tale-guard-2 = { $name }吸一口气，胖了将近一倍，堵住了{ $wild }。
tale-guard-3 = { $wild }往左，有{ $name }；往右，还是{ $name }。
tale-guard-4 = { $name }在地上画了条线，{ $wild }想了想，没敢过。
tale-guard-5 = { $name }举起一片大叶子，替你挡住了{ $wild }。
tale-guard-6 = { $name }往{ $wild }面前一坐，谁劝也不起来。

tale-switch-1 = { $name }请眼前的对手稍等，先跑去赶{ $wild }了。
tale-switch-2 = { $name }放下吵到一半的架，赶来把{ $wild }从你身边轰走。
tale-switch-3 = { $name }发现{ $wild }想偷袭，当即换了对手。

tale-skill-1 = { $name }对{ $wild }使出“{ $skill }”，跟在家练的一模一样。
tale-skill-2 = { $name }来了一招“{ $skill }”，连{ $wild }都差点叫好。
tale-skill-3 = { $name }气沉丹田，让{ $wild }见识了什么叫“{ $skill }”。
tale-skill-4 = { $wild }头一回见“{ $skill }”，{ $name }特地加了个亮相。

tale-heal-1 = { $name }用一片叶子给你包扎，表情像个老专家。
tale-heal-2 = { $name }给你贴了张创可贴，离伤口已经很近了。
tale-heal-3 = { $name }靠在你疼的地方，靠到它忘了疼。
tale-heal-4 = { $name }给你开了半块饼干，另外半块自己吃了，说是预防。

tale-cure-1 = { $name }拍着你的脸，直到你想起今天星期几。
tale-cure-2 = { $name }往你头上一坐，你顿时清醒了。
tale-cure-3 = { $name }把绕着你脑袋转的小星星都轰走了。

tale-boost-1 = { $name }加油喊得太卖力，你觉得自己高了两厘米。
tale-boost-2 = { $name }给你编了句口号，差一点就押韵了。
tale-boost-3 = { $name }举着一根蕨草摇旗呐喊，你又来劲了。
tale-boost-4 = { $name }一脸“你肯定行”，弄得你也信了。

tale-carry-1 = { $name }多抱了一包东西回家，差一点就能看见路。
tale-carry-2 = { $name }又多拖回来一点战利品，全程倒车。
tale-carry-3 = { $name }硬是多装下一件宝贝，装在哪儿不肯说。
tale-carry-4 = 你口袋里塞不下的，都由{ $name }摇摇晃晃顶回了家。

tale-knocked-out-1 = 你摔了个四脚朝天，{ $name }领着你提前回家吃点心。
tale-knocked-out-2 = 你一头栽进草垛，{ $name }认为今天玩到这儿正好。
tale-knocked-out-3 = 你被撞了个跟头，提前回了家，帽子由{ $name }捧着。
tale-knocked-out-4 = 你在石楠丛里临时躺了一下，{ $name }宣布收工。

tale-linger-1 = 一只野生{ $wild }跟着你回来了，正假装欣赏你家大门。
tale-linger-2 = 一只野生{ $wild }跟了你一路，这会儿在门口磨蹭着不走。
tale-linger-3 = 门口有只野生{ $wild }，躲在一个比它小得多的东西后面。
tale-linger-4 = 一只野生{ $wild }隔着十步跟你回了家，正不好意思地等在门口。
tale-linger-5 = 一只野生{ $wild }说它只是顺路，一直顺到了你家门口。

tale-egg-1 = 你在蕨草下捡到一个蛋，{ $name }一路都在对你说“嘘”。
tale-egg-2 = { $name }找了块暖和的石头坐下，一看，是个蛋。
tale-egg-3 = 你发现一个孤零零的蛋，用帽子把它兜回了家。
tale-partway-1 = { $name }远远望见{ $place }，挥挥手就回来了。
tale-partway-2 = 再拐个弯就是{ $place }，{ $name }说不急，它又跑不了。
tale-partway-3 = { $name }向{ $place }进发，并深入考察了路上的第一道门。
tale-partway-4 = { $name }看见了去{ $place }的路牌，四舍五入，算是去过了。
tale-seen-1 = 一只野生{ $wild }和{ $name }都在等对方先走。
tale-seen-2 = { $name }对一只野生{ $wild }说“你好”，它表示同意。
tale-seen-3 = 一只野生{ $wild }匆匆路过，一看就是快迟到了。
tale-seen-4 = { $name }和一只野生{ $wild }互相躲，躲到了同一丛灌木后面。
tale-turned-back-1 = 后来{ $name }被撞了个跟头，提前回家等你哄。
tale-turned-back-2 = { $name }计划外地滚下了一个坡，决定今天到此为止。
tale-followed-1 = 一只野生{ $wild }跟了回来，正假装欣赏你家大门。
tale-followed-2 = 一只野生{ $wild }跟到了门口，说它家也在这个方向。
tale-followed-3 = 一只野生{ $wild }隔着十步跟了回来，正不好意思地等在门口。
tale-followed-4 = 一只野生{ $wild }说它只是顺路，一直顺到了你家门口。

tale-company-1 = { $other }也去了，一路踩着{ $name }的脚印，省得自己再踩新的。
tale-company-2 = { $other }跟去负责背点心，点心没撑到第一个弯。
tale-company-3 = { $name }和{ $other }赛了一次跑，双方都不愿谈结果。
tale-company-4 = { $other }负责放哨，全程严密监视一只甲虫。
tale-company-5 = { $name }给{ $other }讲解名胜古迹，朝代都是现编的。
tale-company-6 = { $other }也去了，一出家门就开始问“快到了吗”。
tale-company-7 = { $name }和{ $other }都以为对方认路。
tale-company-8 = { $other }也去了，把{ $name }漏踩的那个水坑补上了。
tale-company-9 = 问“这个按了会怎样”的是{ $other }，得到答案的是{ $name }。
tale-company-10 = { $other }抢着走在前面，好第一个宣布迷路了。
tale-company-11 = { $name }和{ $other }合抬一根树枝，一边一头，直到遇见一扇窄门。
tale-company-12 = { $other }也去了，同一只蜗牛非要看两遍。
tale-company-13 = { $name }叫{ $other }跟紧点，结果被踩了一下午。
tale-company-14 = { $other }是冲着锻炼去的，认真看{ $name }锻炼了一路。
tale-company-15 = { $name }和{ $other }来了段二重唱，一边一首。
tale-company-16 = { $other }躲在树后准备吓人，{ $name }走过了头，只好回去补吓一跳。
