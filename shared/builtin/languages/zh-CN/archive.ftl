archive-garbled = 不是可读取的 ZIP：{ $why }
archive-leads-outside = 其中的路径 `{ $path }` 指向了外部
archive-link = 这是个链接，可能指向任何地方；请直接放入文件本身
archive-closed = 你没有访问权限
archive-bad-on-windows = 这个名字在 Windows 上会变成指向外部的路径；请重命名
archive-too-large = 解压后超过 { $mib } MiB 或{ $most_files }个文件
archive-too-many-files = 其中的文件超过20万个；请指定具体的文件夹
archive-not-a-zip = 这是 RAR 或 7z 压缩包，Pocketkin 打不开；请先解压，再导入文件夹
