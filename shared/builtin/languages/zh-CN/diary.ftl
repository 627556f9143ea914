diary-by-plugin = （来自插件 { $name }。）
diary-by-guest = （来自外部程序 { $name }。）
diary-not-a-date = 日历上没有 `{ $typed }`；请把年份写在前面，如 2030-01-07、2030-01 或 2030，也可以写 `today` 或 `yesterday`
diary-ends-before-it-begins = `--to` 比 `--from` 还早；请把两者对调
diary-nothing-found = 日记里没有这样的事。
