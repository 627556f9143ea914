shimeji-description = Shimeji 角色
shimeji-has-a-dtd = 文件带有 DTD，而 DTD 一概不读；请删掉其中的 `<!DOCTYPE …>`
shimeji-bad-xml = XML 格式有误（{ $why }）；请修正，或移走该文件以使用标准帧
shimeji-no-picture = 缺少图片 `{ $path }`，已略过
shimeji-unknown-action = 动作 `{ $name }` 在这里用不上
shimeji-character = Shimeji 角色“{ $name }”，共{ $frames }帧。导入后会成为皮肤。
shimeji-characters = Shimeji 角色：{ $names }。导入后会各成为一款皮肤。
