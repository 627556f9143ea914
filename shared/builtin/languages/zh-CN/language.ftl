language-name = 简体中文
language-too-large = 一个 Fluent 文件最多 1 MiB；请拆分
language-too-many-brackets = 一条消息最多只能有{ $most }个左括号
language-bad-syntax = 这不是 Fluent 语法（{ $why }）；消息应写成 `id = 文本`，后续各行需缩进
language-not-plain = `{ $id }` 只能包含纯文本、参数和按参数选择的分支
language-missing = { $why }；暂时显示英文
language-unknown-id = Pocketkin 没有 `{ $id }` 这条消息；请改正 id 或删掉它
language-no-arguments = `{ $id }` 没有参数
language-other-arguments = `{ $id }` 应当使用 { $wanted }，且不能用别的参数
language-unknown-line = 已安装的扩展包里没有“{ $line }”这句话；请原样照抄或删掉它
language-other-blanks = “{ $line }”的译文应当保留相同的花括号占位符
language-stray-file = 此文件不会被读取；译文应放在 `languages/TAG/NAME.toml`，语言标签形如 `fr` 或 `pt-BR`；对于非内置语言，扩展包还可以添加 `NAME.ftl`
language-translated-into = { $tags } 译文
language-lacks =
    { $count ->
        [0] 已译完
       *[other] 还缺{ $count }条
    }
language-bad-tag = `{ $tag }` 不是语言标签；请使用 `fr` 或 `pt-BR` 这样的标签
language-outlined =
    { $count ->
        [0] { $folder } 里已经为每句话留好了位置。
       *[other] 已在 { $folder } 写入{ $count }个待填写的文件。
    }`pocketkin inspect { $pack }` 会列出还缺什么。
language-line-too-long = “{ $line }”的译文超过了{ $most }个字符；请缩短
language-too-many = 只会读取前{ $most }种语言；请分成几个扩展包
language-no-room = 一种语言的译文合计最多 { $mib } MiB，所以不会读取此文件
language-built-in = Pocketkin 已经内置 `{ $tag }`；要翻译扩展包或插件，请指定它的文件夹
language-file-unused = { $why }；改好之前，此文件的内容都不会生效
language-new-pack = 已新建扩展包 { $pack }，用来翻译整个 Pocketkin。
