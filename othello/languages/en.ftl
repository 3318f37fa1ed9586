### The phrases that no value has of its own. To add a language, translate ja.ftl, which has every message.

## Sentences and places

then = {$text} {$next}.
verdict-decided = The game was already decided
at-square = {$place}: {$text}
at-move = move {$place}: {$text}
at-line = line {$place}: {$text}
at-record = record {$place}: {$text}

## Captions

board-black = Black
board-white = White
board-players = {$black} against {$white}
board-to-move = {$color ->
    [black] Black to move
   *[white] White to move
}
board-must-pass = {$color ->
    [black] Black must pass
   *[white] White must pass
}
board-result = {$outcome}
graph-title = {$players}: Black's score after each move
graph-move = move
graph-estimated = estimated
graph-exact = exact
graph-black = B+{$count}
graph-white = W+{$count}
graph-side = accuracy {$accuracy}, lost {$loss} discs
graph-lost = {$count}. {$move} lost {$loss}, {$best} was best
graph-seems-lost = {$count}. {$move} lost {$loss}, {$best} looks best
puzzle-ending = Only one move wins. Difficulty {$difficulty} of 5.
puzzle-midgame = One move is clearly best, by estimate. Difficulty {$difficulty} of 5.

## Reports

stage-opening = the opening
stage-midgame = the midgame
stage-ending = the ending
report-title = Where {$player} loses discs
report-games = From {$count} {$count ->
    [one] game
   *[other] games
}. Each figure is the discs lost in a game, until it was decided. Before the ending, losses are estimates.
report-too-few = These are too few games to tell a weakness from chance. That takes at least {$count}.
report-no-weakness = Nowhere does this player clearly lose more than their opponents.
report-weaknesses = This player clearly loses more than their opponents here:
report-weakness = {$topic}, by {$gap} discs a game
report-by-stage = By stage
report-by-idea = By idea
report-by-opening = By opening, in the first 20 moves
report-column-games = games
report-column-others = opponents
report-examples = Examples: {$topic}
report-example = Move {$count}, {$color} against {$opponent}.
report-puzzles = Puzzles from these games
report-answers = Answers
advice-corners = Keep off the squares beside an empty corner, unless you gain more than the corner is worth.
advice-edges = Before you take an edge, see what holes it leaves and who can wedge in.
advice-parity = Count each region of empty squares, and try to move last in it.
advice-key-squares = Take the square that both sides want first, and keep the moves that will wait.
advice-access = Ask where the opponent wants to play, and flip the disc that they need for it.
advice-free-moves = Keep a move that only you can play until you need it.
advice-poisoned-moves = Look at what each side's next quiet move would flip after yours.
advice-walls = A wall shuts its owner out of that side. Build none, and leave the opponent's standing.
advice-quiet-moves = Flip inner discs, since each frontier disc gives the opponent moves.
advice-tempo = Count each side's harmless moves. Whoever runs out first must give something up.
