### Japanese, model-translated.

## Verdicts

verdict-dealt = 指定の手：{$move}。
verdict-forced = この一手：{$move}。
verdict-best = 最善手：{$move}。
verdict-looks-best = 最善手（推定）：{$move}。
verdict-seems-to-lose = {$grade}：{$move}は{$loss}石損で、{$best}が有力です。
verdict-loses-discs = {$grade}：{$move}は{$loss}石損で、最善は{$best}でした。
verdict-loses-win = {$grade}：{$move}は{$loss}石損で勝ちを逃しました。最善は{$best}でした。
verdict-loses-draw = {$grade}：{$move}は{$loss}石損で引き分けを逃しました。最善は{$best}でした。
note-accuracy = 正確度は黒{$black}、白{$white}。~は推定値です。

## Reasons

reason-only_win = {$move}だけが勝ちの手です
reason-only_draw = {$move}だけが引き分けの手です
reason-wipes_out = {$move}で相手を全滅させられます
reason-takes_corner = {$move}は隅を取ります
reason-leaves_fewest_replies = {$count ->
    [0] {$move}で相手はパスになります
   *[other] {$move}は相手の打てる箇所を最少の{$count}にします
}
reason-allows_wipe_out = {$move}では全滅します
reason-gives_up_corner = {$count ->
    [0] {$move}は隅{$squares}を相手に渡します
   *[other] {$move}では、やがて隅{$squares}を取られます
}
reason-opens_x_square = {$move}は空いている隅{$squares}の隣へのX打ちです
reason-loses_last_move = {$move}では{$squares}の空きで手止まりを打てません
reason-leaves_fewer_moves = {$move}では次に打てる箇所が{$other}から{$count}に減ります
reason-gives_more_replies = {$move}は相手の打てる箇所を{$other}から{$count}に増やします
reason-opens_c_square = {$move}は空いている隅{$squares}の隣への危険なC打ちです
reason-weakens_edge = {$move}は{$squares}に隙のある悪い辺を作ります
reason-allows_wedge = {$move}では相手に{$squares}へ割り込まれます
reason-loses_edge = {$move}では最後に{$span}の辺を失います
reason-misses_key_square = {$move}では急所の{$squares}を相手に先に打たれます
reason-gives_access = {$move}は相手に{$squares}を打たせます。最善手なら打てません
reason-spends_free_move = {$move}は取っておける余裕手を使ってしまいます
reason-misses_poison = {$move}は相手に{$squares}の好手を残します。最善手なら余計な石が返ります
reason-poisons_own_move = {$move}の後では、好手{$squares}で余計な石が返ってしまいます
reason-breaks_wall = {$move}は相手の壁を破ってしまいます
reason-builds_wall = {$move}では{$count}石の壁ができます。最善の進行なら{$other}石です
reason-is_loud = {$move}は外側の石を{$count}個返します。最善手は{$other}個です
reason-gives_quiet_moves = {$move}は相手の中割りを{$other}箇所から{$count}箇所に増やします
reason-loses_tempo = {$move}は手損です。無難な手が{$other}箇所から{$count}箇所に減ります
reason-forced_to_x_square = {$move}では、やがて{$squares}にX打ちすることになります
reason-is_quiet = {$count ->
    [0] {$move}は内側の石だけを返す中割りです
   *[other] {$move}は外側の石を{$count}個しか返さない中割りです
}
reason-denies_access = {$move}は相手を{$squares}に打てなくします
reason-takes_key_square = {$move}は相手も打ちたかった急所です
reason-wedges = {$move}は辺で相手の石の間に割り込みます
reason-takes_diagonal = {$move}は{$span}のラインを通します
reason-gains_free_move = {$move}は{$squares}に余裕手を作ります
reason-poisons_reply = {$move}は相手の中割り{$squares}を消します
reason-keeps_wall = {$move}は相手の{$count}石の壁を破らずに残します
reason-takes_last_move = {$move}は奇数空き{$squares}で手止まりを打てます

## Names

move-pass = パス
color-black = 黒
color-white = 白
level = レベル{$count}
grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
tier-beginner = 入門
tier-casual = 初級
tier-club = 中級
tier-strong = 上級
tier-master = 達人
tier-starter = やさしい
tier-advanced = ふつう
tier-expert = むずかしい
idea-corners = 隅
idea-edges = 辺
idea-diagonals = ライン
idea-parity = 偶数理論
idea-key-squares = 急所と手順
idea-access = 種石
idea-free-moves = 余裕手
idea-poisoned-moves = 好手消し
idea-walls = 壁
idea-quiet-moves = 中割り
idea-tempo = 手得と手損

## Refusals

error-invalid_argument = 指定された値が正しくありません
error-parse = 内容を読み取れません
error-occupied = そのマスにはすでに石があります
error-flips_nothing = そこに打っても石を返せません
error-must_pass = 打てる場所がないので、パスしてください
error-may_not_pass = 打てる場所があるときはパスできません
error-game_over = 対局は終了しています
error-unfinished = 対局はまだ終わっていません
error-other_game = この検討は別の対局のものです
error-not_a_puzzle = この局面は正解が一つの問題になりません
error-computers_turn = コンピューターの手番です
error-persons_turn = 人間の手番です
error-out_of_turn = 相手の手番です
error-stale_answer = 局面が変わったため、この応手は使えません
error-nothing_to_undo = 戻せる手がありません
error-nothing_to_redo = 進められる手がありません
error-no_take_backs = 今日の対局では待ったはできません
error-wrong_reply = 今日の対局のコンピューターはその手を打ちません
error-not_daily = 今日の対局と開始局面が違います
error-paused = 対局時計は止まっています
error-no_clock = この対局に持ち時間はありません
error-needs_tick = 持ち時間のある対局では、着手の直前に時刻が必要です
error-clock_ran_backwards = 時刻が前回より前に戻っています
error-other_start = 指定のハンデや序盤と棋譜が合いません
error-save_damaged = 保存データが壊れているか、別の種類のものです
error-save_newer = 保存データが新しいバージョンのものです
error-unwritable = この形式ではこの対局を保存できません
error-file_not_found = ファイルが見つかりません
error-io = ファイルの読み書きかダウンロードに失敗しました
error-bot_failed = ボットがエラーになったか、着手しませんでした
error-busy = ほかの処理が使用中です
error-out_of_memory = メモリが足りません
error-cancelled = 処理は中止されました
error-unsupported = この環境では実行できません
error-internal = ライブラリの不具合です。ご報告ください

## Openings. One without a settled name here keeps its English one.

opening-perpendicular = 縦取り
opening-tiger = 虎定石
opening-aubrey = Aubrey定石
opening-rose-bill = ローズビル
opening-central-rose-bill = Central Rose-Bill定石
opening-tamenori = 為則定石
opening-ishii = 石井定石
opening-mainline-tiger = 虎定石（本線）
opening-brightwell = ブライトウェル
opening-leaders-tiger = リーダーズタイガー
opening-stephenson = ステファンソン
opening-kung = Kung定石
opening-compoth = コンポス
opening-lightning-bolt = Lightning Bolt定石
opening-no-kung = No-Kung定石
opening-no-kung-continuation = No-Kung定石 (Continuation)
opening-cat = 猫定石
opening-berner = Berner定石
opening-sakaguchi = 坂口定石
opening-italian = イタリアン
opening-no-cat = No-Cat定石
opening-swallow = 燕定石
opening-no-cat-continuation = No-Cat定石 (Continuation)
opening-horse = 馬定石
opening-ralle = Ralle定石
opening-rose = ローズ定石
opening-greenberg = Greenberg定石
opening-rose-birth = Rose-Birth定石
opening-rose-birdie = Rose-Birdie定石
opening-rose-tamenori-kling = Rose-Tamenori-Kling定石
opening-brightstein = Brightstein定石
opening-flat = Flat定石
opening-rotating-flat = Rotating Flat定石
opening-rotating-flat-kling-continuation = Rotating Flat定石 (Kling Continuation)
opening-murakami-variation = 村上変化
opening-bhagat = Bhagat定石
opening-inoue = 井上定石
opening-iago = Iago定石
opening-shaman = Shaman定石
opening-parallel = 平行取り
opening-diagonal = 斜め取り
opening-semi-wing-variation = Semi-Wing Variation定石
opening-wing-variation = Wing Variation定石
opening-buffalo = バッファロー定石
opening-hokuriku-buffalo = 北陸バッファロー
opening-tanida-buffalo = 谷田バッファロー
opening-maruoka-buffalo = 丸岡バッファロー
opening-cow = 牛定石
opening-rose-v-toth = Rose-v-Toth定石
opening-landau = Landau定石
opening-maruoka = 丸岡定石
opening-tanida = 谷田定石
opening-sailboat = ヨット定石
opening-aircraft = 飛行機定石
opening-cow-bat = Cow Bat定石
opening-bat-kling-alternative = Bat定石 (Kling Alternative)
opening-bat-kling-continuation = Bat定石 (Kling Continuation)
opening-melnikov = Melnikov定石
opening-bat-piau-continuation-2 = Bat定石 (Piau Continuation 2)
opening-chimney = Chimney定石
opening-lollipop = Lollipop定石
opening-hamilton = Hamilton定石
opening-raccoon-dog = たぬき定石
opening-heath = 飛び出し牛
opening-heath-chimney = Heath-Chimney定石
opening-iwasaki-variation = 岩崎変化
opening-heath-bat = Heath-Bat定石
opening-mimura-variation-ii = 三村変化II
opening-snake = ヘビ定石
opening-pyramid = ピラミッド
opening-x-square = X打ち

## Sentences and places

then = {$text}{$next}。
verdict-decided = 勝負はすでに決まっていました
at-square = {$place}：{$text}
at-move = {$place}手目 {$text}
at-line = {$place}行目 {$text}
at-record = {$place}局目 {$text}

## Captions

board-black = 黒
board-white = 白
board-players = {$black} 対 {$white}
board-to-move = {$color ->
    [black] 黒番
   *[white] 白番
}
board-must-pass = {$color ->
    [black] 黒はパス
   *[white] 白はパス
}
board-result = {$winner ->
    [black] {$black}対{$white}で黒の勝ち
    [white] {$white}対{$black}で白の勝ち
   *[draw] 引き分け
}
graph-title = {$players}：一手ごとの黒の評価値
graph-move = 手数
graph-estimated = 推定
graph-exact = 完全読み
graph-black = 黒+{$count}
graph-white = 白+{$count}
graph-side = 正確度{$accuracy}、{$loss}石損
graph-lost = {$count}. {$move}は{$loss}石損、最善は{$best}
graph-seems-lost = {$count}. {$move}は{$loss}石損、有力は{$best}
puzzle-ending = 勝てる手は一つだけです。難易度{$difficulty}/5。
puzzle-midgame = はっきり良い手が一つあります（推定）。難易度{$difficulty}/5。

## Reports

stage-opening = 序盤
stage-midgame = 中盤
stage-ending = 終盤
report-title = {$player}さんの石損レポート
report-games = {$count}局の集計です。数値は、勝負が決まるまでの1局あたりの石損です。終盤より前は推定値です。
report-too-few = 弱点と偶然を見分けるには対局数が足りません。少なくとも{$count}局が必要です。
report-no-weakness = 対戦相手よりはっきり損の多い項目はありません。
report-weaknesses = 対戦相手よりはっきり損の多い項目：
report-weakness = {$topic}（1局あたり{$gap}石）
report-by-stage = 局面別
report-by-idea = 考え方別
report-by-opening = 定石別（20手目まで）
report-column-games = 局数
report-column-others = 対戦相手
report-examples = 実戦例：{$topic}
report-example = {$opponent}戦、{$color}{$count}手目。
report-puzzles = 実戦からの問題
report-answers = 解答
advice-corners = 空いている隅の隣は、隅以上の見返りがあるときだけ打ちましょう。
advice-edges = 辺を取る前に、どんな隙が残り、誰が割り込めるかを確かめましょう。
advice-parity = 空きマスを区域ごとに数え、手止まりを打てるようにしましょう。
advice-key-squares = 互いに打ちたい急所を先に打ち、後でも打てる手は残しましょう。
advice-access = 相手の打ちたい場所を考え、そのための種石を消しましょう。
advice-free-moves = 自分だけが打てる手は、必要になるまで取っておきましょう。
advice-poisoned-moves = 自分の手の後で、互いの次の中割りが何を返すかを見ましょう。
advice-walls = 壁を作るとその方向へ打てなくなります。自分は作らず、相手の壁は破らないようにしましょう。
advice-quiet-moves = 外側の石は相手の打てる場所を増やします。内側の石を返しましょう。
advice-tempo = 互いの無難な手を数えましょう。先になくなった側が何かを手放すことになります。
