skin-ready = 可以导入
skin-source-changed = 源文件有变；换上即可更新
skin-none-yet = 还没有皮肤。导入 Codex 宠物的文件夹或 ZIP 试试。
skin-advice = 用 `pocketkin skin NAME` 换上，用 `pocketkin skin none` 换下。
skin-differs = { $place } 与你现有的皮肤不同
skin-ask-replace = { $differs }。要用它替换吗？
skin-brought-in-again = { $place } 有变动，已重新导入。
skin-stays = { $why }；皮肤保持原样
