skin-ready = 可以导入
skin-source-changed = 源文件有变；换上即可更新
skin-none-yet = 还没有皮肤。导入 GIF、Codex 宠物或 Shimeji 角色试试。
skin-advice = 用 `pocketkin skin NAME` 换上，用 `pocketkin skin none` 换下。
skin-differs = { $place } 与你现有的皮肤不同
skin-ask-replace = { $differs }。要用它替换吗？
skin-brought-in-again = { $place } 有变动，已重新导入。
skin-stays = { $why }；皮肤保持原样
skin-not-of-pictures = { $name }不是用 GIF 或其他图片做的，没有可调整的
skin-bad-plays = `{ $written }` 没有写明动作；请写成 `--plays dance=happy` 这样，可用 { $movements }
