import-the-pack = 扩展包 `{ $id }`
import-save-brings = 附带{ $things }。
import-save = Pocketkin 存档，内有{ $pets }。
import-database = Hercules 宠物数据库：{ $totals }。
import-no-permissions = 无
import-character = Codex 宠物“{ $name }”，共{ $frames }帧。导入后会成为皮肤。
import-animal-missing = 动物 { $kind } 未安装，改用默认动物；导入 CyPet 的文件夹即可获得
import-weight-scaled = 体重已按这套规则的理想值换算为{ $weight }
import-animals = 动物：{ $animals }。
import-names = 名字：{ $names }。
import-setting = 设置：{ $key } = { $value }
import-record = 纪录：年龄{ $age }，由{ $owner }创下。
import-pet = 宠物：{ $name }（{ $species }），年龄{ $age }，体质{ $strength }{ $stats }。
import-column-id = Id
import-column-name = 名字
import-column-food = 食物
import-column-hunger = 饥饿
import-column-capture = 捕获率
import-column-perks = 满亲密特长
import-hunger = 每{ $seconds }秒{ $amount }点
import-empty-database = { $path } 里没有宠物，没什么可导入的。
import-own-file-differs = 此文件与存档附带的不同，已保留原文件
import-ask-own-files = 此存档自带 { $rivals }，导入后你的其他宠物也会照此行事。继续吗？
import-wrote = 已写入 { $place }
import-cut-short =
    导入中途停止：{ $why }
    此前已导入以下内容，将予以保留：
    { $done }
import-left-out = { $why }；已略过
import-one-at-a-time = 一次只能查看一项
import-collection =
    { $listing }

    这是个合集，含{ $things }。用 `pocketkin import --yes` 可全部导入。
import-more-inside = 里面共有{ $count }项
import-ask-all = { $count }项全部导入？
import-bad-id = 请给扩展包指定一个含字母或数字的 id
import-unknown-evolution = 它的进化形态 `{ $into }` 尚未安装
import-unheard-lines = { $occasion }；这些台词永远不会说出口
import-stray-file = 扩展包用不到这种文件，已忽略
import-pack-summary = { $species }个物种、{ $items }、{ $looks }、{ $rule_sets }
import-ask-replace = 把扩展包 `{ $id }` 从 { $old } 替换为 { $new }？
import-pack-there-already = 扩展包 `{ $id }` 已经安装过了。
import-pack = 扩展包 `{ $id }` { $version }（作者：{ $author }，许可：{ $licence }）检查无误：{ $summary }。
import-pack-advice = 出游时就能遇见它们。
import-pack-done = { $installed }内含{ $summary }。{ $example }
import-plugin-lacks-a-file = 它要运行 `{ $word }`，但文件夹里没有
import-plugin = 插件 `{ $name }` { $version } 检查无误。它会运行 `{ $command }`，申请的权限：{ $asks }。
import-plugin-refused = 插件是程序，不能导入
import-unrecognised = Pocketkin 无法识别 { $path }
import-not-a-sheet = 这不是 Codex 精灵图（应为8列、9或11行，例如1536×1872）；若是其他布局，请附上含 `frame` 的 pet.json
import-rules = 规则“{ $name }”检查无误。{ $description }
import-rules-done = 已写入 { $file }。
import-too-many-things = 里面的内容超过2000项；请指定其中的一个文件夹
import-too-many-pixels = 精灵图合计超过60亿像素；请指定其中的一个文件夹
import-too-many-zips = 同一处的 ZIP 太多；请单独导入它
import-reading = 正在读取{ $name }（{ $number }/{ $count }）…
import-installing = 正在安装{ $name }（{ $number }/{ $count }）…
