fork-choices = 一个岔路要有 2 到 { $most } 个选项，每个 1 到 { $lines } 行，且至少一个不消耗物品
fork-twice = 有两个岔路都叫 `{ $name }`
fork-has-come = { $name }有件事想问你。
fork-none = 现在没有问题等着回答；出游时偶尔会带回一个
fork-none-waits = 现在没有问题等着回答。出游时偶尔会带回一个。
fork-no-such-answer = 请选 1 到 { $count } 之间的数字
fork-lacks = 这个回答需要{ $item }（{ $count }）；问题会一直等你凑齐
fork-how = 用 `pocketkin choose N` 回答。不着急。
