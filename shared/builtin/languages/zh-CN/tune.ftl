tune-not-a-note = `{ $word }` 不是音符；请写成 C5:80、F#4>A4:200 或 -:40 这样
tune-too-long = 一段曲子最长20秒
