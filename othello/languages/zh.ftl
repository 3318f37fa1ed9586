### Simplified Chinese, model-translated.

## Verdicts

verdict-dealt = 指定着法：{$move}。
verdict-forced = 唯一着法：{$move}。
verdict-best = 最佳：{$move}。
verdict-looks-best = 最佳（估计）：{$move}。
verdict-seems-to-lose = {$grade}：{$move}损失{$loss}子，{$best}看来最好。
verdict-loses-discs = {$grade}：{$move}损失{$loss}子，最佳是{$best}。
verdict-loses-win = {$grade}：{$move}损失{$loss}子并错失胜局，最佳是{$best}。
verdict-loses-draw = {$grade}：{$move}损失{$loss}子并错失和棋，最佳是{$best}。
note-accuracy = 准确度：黑{$black}，白{$white}。~表示估计值。

## Reasons

reason-only_win = 只有{$move}能赢
reason-only_draw = 只有{$move}能守和
reason-wipes_out = {$move}可以吃光对方的棋子
reason-takes_corner = {$move}占到了角
reason-leaves_fewest_replies = {$count ->
    [0] {$move}使对方无处可下
   *[other] {$move}把对方的行动力压到最低，只剩{$count}步
}
reason-allows_wipe_out = {$move}会被吃光
reason-gives_up_corner = {$count ->
    [0] {$move}丢掉了{$squares}角
   *[other] {$move}之后几手内会丢掉{$squares}角
}
reason-opens_x_square = {$move}下在空角{$squares}旁的星位（X位）
reason-loses_last_move = {$move}失去了{$squares}区域的最后一手
reason-leaves_fewer_moves = {$move}使下一手的选择从{$other}步减到{$count}步
reason-gives_more_replies = {$move}使对方的行动力从{$other}步增到{$count}步
reason-opens_c_square = {$move}下在空角{$squares}旁危险的C位
reason-weakens_edge = {$move}形成弱边，在{$squares}留下缺口
reason-allows_wedge = {$move}让对方楔入{$squares}
reason-loses_edge = {$move}最终丢掉{$span}这条边
reason-misses_key_square = {$move}让对方先占了要点{$squares}
reason-gives_access = {$move}让对方能下{$squares}，而最佳着法不会
reason-spends_free_move = {$move}过早用掉了可以保留的余裕手
reason-misses_poison = {$move}给对方留下好棋{$squares}，而最佳着法能使它多翻棋子
reason-poisons_own_move = {$move}破坏了自己的好棋{$squares}，之后再下会多翻棋子
reason-breaks_wall = {$move}打破了对方的墙
reason-builds_wall = {$move}会筑起{$count}子的墙，最佳变化只有{$other}子
reason-is_loud = {$move}翻了{$count}个边缘子，最佳着法只翻{$other}个
reason-gives_quiet_moves = {$move}使对方的凝聚手从{$other}步增到{$count}步
reason-loses_tempo = {$move}损失步数，安全的着法从{$other}步减到{$count}步
reason-forced_to_x_square = {$move}之后将不得不下星位{$squares}
reason-is_quiet = {$count ->
    [0] {$move}是只翻内部子的凝聚手
   *[other] {$move}是凝聚手，只翻{$count}个边缘子
}
reason-denies_access = {$move}使对方下不到{$squares}
reason-takes_key_square = {$move}抢占了对方也想下的要点
reason-wedges = {$move}在边上楔入对方的两子之间
reason-takes_diagonal = {$move}控制了{$span}对角线
reason-gains_free_move = {$move}在{$squares}留出一步余裕手
reason-poisons_reply = {$move}破坏了对方的凝聚手{$squares}
reason-keeps_wall = {$move}保留了对方{$count}子的墙
reason-takes_last_move = {$move}能在奇数区域{$squares}下到最后一手

## Names

move-pass = 弃权
color-black = 黑
color-white = 白
level = 等级{$count}
grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 缓手
grade-mistake = 失误
grade-blunder = 大错
tier-beginner = 入门
tier-casual = 休闲
tier-club = 俱乐部
tier-strong = 高手
tier-master = 大师
tier-starter = 初级
tier-advanced = 进阶
tier-expert = 专家
idea-corners = 角
idea-edges = 边
idea-diagonals = 对角线
idea-parity = 奇偶性
idea-key-squares = 要点与次序
idea-access = 切断通路
idea-free-moves = 余裕手
idea-poisoned-moves = 破坏好棋
idea-walls = 墙
idea-quiet-moves = 凝聚手
idea-tempo = 步数

## Refusals

error-invalid_argument = 参数不正确
error-parse = 无法读取内容
error-occupied = 这一格已经有棋子
error-flips_nothing = 下在这里翻不了棋子
error-must_pass = 无处可下，只能弃权
error-may_not_pass = 有棋可下时不能弃权
error-game_over = 对局已经结束
error-unfinished = 对局还没有结束
error-other_game = 这份复盘属于另一局棋
error-not_a_puzzle = 这个局面不是只有一个正解的习题
error-computers_turn = 现在轮到电脑
error-persons_turn = 现在轮到玩家
error-out_of_turn = 现在轮到对方
error-stale_answer = 局面已经改变，这个应手已失效
error-nothing_to_undo = 没有可以悔的棋
error-nothing_to_redo = 没有可以恢复的着法
error-no_take_backs = 每日对局不能悔棋
error-wrong_reply = 每日对局的电脑不会下这一步
error-not_daily = 开局与每日对局不符
error-paused = 棋钟已暂停
error-no_clock = 这局棋不计时
error-needs_tick = 计时对局在每步之前都需要当前时间
error-clock_ran_backwards = 时间早于上一次计时
error-other_start = 棋谱与让角或指定开局不符
error-save_damaged = 存档已损坏，或不是这种类型
error-save_newer = 存档来自更新的版本
error-unwritable = 这种格式无法保存这局棋
error-file_not_found = 找不到文件
error-io = 文件读写或下载失败
error-bot_failed = 机器人出错或没有给出着法
error-busy = 正在被其他任务使用
error-out_of_memory = 内存不足
error-cancelled = 任务已取消
error-unsupported = 当前环境不支持此操作
error-internal = 程序库内部错误，请向我们报告

## Openings. One without a settled name here keeps its English one.

opening-perpendicular = 垂直开局
opening-tiger = 虎定式
opening-aubrey = Aubrey定式
opening-rose-bill = Rose-Bill定式
opening-central-rose-bill = Central Rose-Bill定式
opening-tamenori = 为则定式
opening-ishii = 石井定式
opening-mainline-tiger = 虎定式（主变）
opening-brightwell = Brightwell定式
opening-leaders-tiger = Leader's虎定式
opening-stephenson = Stephenson定式
opening-kung = Kung定式
opening-compoth = Comp'Oth定式
opening-lightning-bolt = Lightning Bolt定式
opening-no-kung = No-Kung定式
opening-no-kung-continuation = No-Kung定式 (Continuation)
opening-cat = 猫定式
opening-berner = Berner定式
opening-sakaguchi = 坂口定式
opening-italian = 意大利定式
opening-no-cat = No-Cat定式
opening-swallow = 燕定式
opening-no-cat-continuation = No-Cat定式 (Continuation)
opening-horse = 马定式
opening-ralle = Ralle定式
opening-rose = Rose定式
opening-greenberg = Greenberg定式
opening-rose-birth = Rose-Birth定式
opening-rose-birdie = Rose-Birdie定式
opening-rose-tamenori-kling = Rose-Tamenori-Kling定式
opening-brightstein = Brightstein定式
opening-flat = Flat定式
opening-rotating-flat = Rotating Flat定式
opening-rotating-flat-kling-continuation = Rotating Flat定式 (Kling Continuation)
opening-murakami-variation = 村上变化
opening-bhagat = Bhagat定式
opening-inoue = 井上定式
opening-iago = Iago定式
opening-shaman = Shaman定式
opening-parallel = 平行开局
opening-diagonal = 对角开局
opening-semi-wing-variation = Semi-Wing Variation定式
opening-wing-variation = Wing Variation定式
opening-buffalo = 水牛定式
opening-hokuriku-buffalo = 北陆水牛
opening-tanida-buffalo = 谷田水牛
opening-maruoka-buffalo = 丸冈水牛
opening-cow = 牛定式
opening-rose-v-toth = Rose-v-Toth定式
opening-landau = Landau定式
opening-maruoka = 丸冈定式
opening-tanida = 谷田定式
opening-sailboat = 帆船定式
opening-aircraft = 飞机定式
opening-cow-bat = Cow Bat定式
opening-bat-kling-alternative = Bat定式 (Kling Alternative)
opening-bat-kling-continuation = Bat定式 (Kling Continuation)
opening-melnikov = Melnikov定式
opening-bat-piau-continuation-2 = Bat定式 (Piau Continuation 2)
opening-chimney = 烟囱定式
opening-lollipop = Lollipop定式
opening-hamilton = Hamilton定式
opening-raccoon-dog = 狸定式
opening-heath = Heath定式
opening-heath-chimney = Heath-Chimney定式
opening-iwasaki-variation = 岩崎变化
opening-heath-bat = Heath-Bat定式
opening-mimura-variation-ii = 三村变化II
opening-snake = 蛇定式
opening-pyramid = 金字塔定式
opening-x-square = 星位开局

## Sentences and places

then = {$text}{$next}。
verdict-decided = 此时胜负已定
at-square = {$place}：{$text}
at-move = 第{$place}手 {$text}
at-line = 第{$place}行 {$text}
at-record = 第{$place}局 {$text}

## Captions

board-black = 黑方
board-white = 白方
board-players = {$black} 对 {$white}
board-to-move = {$color ->
    [black] 黑先
   *[white] 白先
}
board-must-pass = {$color ->
    [black] 黑方须弃权
   *[white] 白方须弃权
}
board-result = {$winner ->
    [black] 黑方以{$black}比{$white}获胜
    [white] 白方以{$white}比{$black}获胜
   *[draw] 和棋
}
graph-title = {$players}：每手之后黑方的评分
graph-move = 手数
graph-estimated = 估计
graph-exact = 精确
graph-black = 黑+{$count}
graph-white = 白+{$count}
graph-side = 准确度{$accuracy}，损失{$loss}子
graph-lost = {$count}. {$move}损失{$loss}子，最佳为{$best}
graph-seems-lost = {$count}. {$move}损失{$loss}子，推荐{$best}
puzzle-ending = 只有一步能赢。难度{$difficulty}/5。
puzzle-midgame = 有一步明显最好（估计）。难度{$difficulty}/5。

## Reports

stage-opening = 开局
stage-midgame = 中局
stage-ending = 尾局
report-title = {$player}的失子报告
report-games = 统计了{$count}局。数字是胜负已定之前平均每局损失的子数，尾局之前为估计值。
report-too-few = 对局太少，无法区分弱点和偶然，至少需要{$count}局。
report-no-weakness = 没有哪一项的损失明显多于对手。
report-weaknesses = 以下各项的损失明显多于对手：
report-weakness = {$topic}（每局{$gap}子）
report-by-stage = 按阶段
report-by-idea = 按棋理
report-by-opening = 按开局（前20手）
report-column-games = 局数
report-column-others = 对手
report-examples = 实战例：{$topic}
report-example = 对{$opponent}，{$color}第{$count}手。
report-puzzles = 实战习题
report-answers = 答案
advice-corners = 除非所得超过角的价值，否则不要下在空角旁边。
advice-edges = 占边之前，先看清会留下什么缺口、谁能楔入。
advice-parity = 数清每个空格区域，争取下到最后一手。
advice-key-squares = 先抢双方都想下的要点，能等的着法留到以后。
advice-access = 想想对方要下哪里，再翻掉他所依靠的那颗棋子。
advice-free-moves = 只有自己能下的着法，留到需要时再用。
advice-poisoned-moves = 看看这一手之后，双方的下一步凝聚手会翻哪些棋子。
advice-walls = 墙会挡住自己的去路。不要筑墙，也不要打破对方的墙。
advice-quiet-moves = 边缘子会增加对方的行动力，尽量翻内部子。
advice-tempo = 数一数双方的安全着法，先走完的一方就得让步。
