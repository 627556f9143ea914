diary-by-plugin = （来自插件 { $name }。）
diary-by-guest = （来自外部程序 { $name }。）
