moving-description = 用图片做成
moving-nameless = 图片
moving-too-long = 它超过 { $frames } 帧，或总像素超过5亿；请剪短或缩小
moving-plays = 它有 { $count } 段动画。
moving-characters = { $names }的图片，可以做成皮肤。
