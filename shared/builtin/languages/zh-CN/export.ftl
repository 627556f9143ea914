export-name-changed = CyPet 写不出这个名字，有些字变成了 `?`
export-for-cypet = { $name }，供 CyPet 使用
export-whole-save = 存档 `{ $name }`，可在另一台电脑上导入
export-replace = 替换 { $file }？
export-wrote = 已写入 { $file }：{ $what }。
