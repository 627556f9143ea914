pack-occasion-spelt = `{ $occasion }` 应写作 `{ $near }`
pack-bad-id = id 由小写字母和数字组成，用 `-` 连接
pack-file-needed = 扩展包必须有这个文件
pack-id-taken = 该 id 已被占用
pack-path-outside = `{ $path }` 在扩展包之外
pack-not-built-in = 内置扩展包里没有 { $path }
pack-too-large = 连同旁边的文件，大小超过 { $mib } MiB
pack-built-in-label = 内置{ " " }
pack-updated = 已更新扩展包 `{ $id }`，版本 { $version }。
pack-installed = 已安装扩展包 `{ $id }`，版本 { $version }。
pack-removed = 已移除扩展包 `{ $id }`。如需撤销，请导入 { $path }
pack-made =
    已创建 { $folder }。在其中的 sprites 文件夹里画好图，然后运行：
    { "  " }pocketkin pack preview { $folder }
    { "  " }pocketkin import { $folder }
pack-bundled = 已写入 { $path }。谁都可以用 `pocketkin import` 导入它。
pack-ask-remove = 移除扩展包 `{ $id }`？装回之前，属于其中物种的宠物会停住不动。
pack-too-many-looks = 共{ $count }种外观，只画出了前{ $most }种
pack-previewed =
    已写入 { $path }。
    各行：{ $looks }
    各列：{ $moods }
pack-none = 还没有安装扩展包。用 `pocketkin pack new NAME` 可以自己做一个。
pack-imported-author = 导入文件的原作者
pack-imported-licence = 与导入的文件相同
pack-not-a-voice = 旁白和出游故事不属于宠物台词，此文件不起作用；请把它移走
pack-filmed = 已写入 { $path }。依次展示：{ $movements }。
pack-line-too-long = 每句最多{ $most }个字符；请改短些
pack-item-twice = 扩展包里还有一件物品也叫 `{ $name }`；请给其中一件改名
pack-previewed-things = 它的{ $count }个地点和物件见 { $path }。
pack-not-a-sentence = 请在这里写一句话，并加上引号
pack-no-gif = 无法生成动画：{ $why }
pack-no-movement = 这个外观没有叫 `{ $movement }` 的动作。它有：{ $movements }。
