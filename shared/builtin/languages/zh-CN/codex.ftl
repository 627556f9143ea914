codex-sheet-missing = 里面没有它的精灵图 `{ $path }`
codex-wrong-size = 精灵图为{ $width }×{ $height }，但应为{ $columns }列、每格{ $cell_width }×{ $cell_height }
codex-too-many-repeats = 动画中重复的大尺寸帧太多
codex-no-idle-row = 精灵图的 idle 行是空的
codex-unused-animation = 动画 `{ $name }` 在这里用不上
