### What the scripts say. The pages' own English is in their HTML, and the engine's is in the crate.

you = You
black = Black
white = White
red = Red
defence = Defence
board = Board
square-empty = empty
square-black = black
square-white = white
square-legal = legal
sentences = {$text} {$next}
sentence = {$text}.
slow-to-load = The game is slow to load. Check the connection.
not-loaded = The game could not be loaded. Check the connection.
fetching-weights = Fetching the trained weights: {$count}%
long-search = This is a long search.
engine-not-loaded = The engine did not load. Check the connection.
engine-failed = The engine failed: {$error}
no-storage = This browser is not letting the page save. You can play, but a reload will lose your progress.
save-fault = Your saved {$what} {$fault ->
    [newer] is from a newer version of this site
   *[damaged] is damaged
}, so {$remedy ->
    [new] a new one has been started
   *[copy] the last good copy has been restored
}.
saved-game = game
saved-daily = daily game
saved-streak = streak
saved-results = list of results
saved-puzzle = puzzle
saved-analysis = analysis
choose-lit = Choose a lit square.
choose-ring = Choose a square with a ring.
must-pass = No square would flip a disc, so you must pass.
a-draw = A draw
you-win = You win
you-lose = You lose
wins = {$name} wins
by-resignation = by resignation
on-time = on time
game-over-played = Game over. {$headline}, {$tally}.
game-over-early = Game over. {$headline} {$tally}.
taken-back = Move taken back.
played = {$name} played {$squares}.
you-passed = You passed.
turns-skipped = {$name} had no legal move, so {$count} turns were skipped.
your-turn-skipped = You had no legal move, so your turn was skipped.
turn-skipped = {$name} had no legal move, so the turn was skipped.
your-move = Your move.
to-move = {$name} to move.
press-pass = You have no legal move. Press Pass.
in-another-tab = {$name} is to move in another tab. Tap this page to carry on here.
cannot-move = {$name} cannot move.
getting-ready = {$name} is getting ready…
thinking = {$name} is thinking…
abandon = Abandon this game?
moves-lost = Its moves will be lost.
moves-and-streak-lost = Its moves will be lost, and your streak will end.
new-game = New game
start = Start
pause = Pause
resume = Resume
paused = Paused
paused-status = Paused. Tap the board or press P to carry on.
you-are-black = You are Black. Tap a lit square, or press Start.
black-first = Black goes first. Tap a lit square, or press Start.
not-scored = Two-player games are not scored.
next-against = The next game will be against {$name}.
next-two-players = The next game will be for two players.
points = {$count} points
tap-to-play-again = Tap the board to play again
tap-to-carry-on = Tap the board to carry on
daily-note = Everyone plays {$color} against Club, and gets the same replies to the same moves. There are no take-backs or hints.
yesterday-keep = This is yesterday's game. Finish it with a win to keep your streak.
yesterday-start = This is yesterday's game. Finish it with a win to start a streak.
earlier-counts = This is an earlier day's game. A win counts for that day, and today's game is ready.
earlier-won = Won. Today's game is ready.
earlier-over = That game is over. Today's game is ready.
no-longer-counts = This game no longer counts. Today's game is ready.
won-today = Won today. The next game comes at midnight UTC.
backdated = Your streak has a later win, so this game cannot count. Check the device's date.
win-to-extend = Win to extend your streak.
win-to-start = Win to start a streak.
dial-note = {$name}, rated {$rating}; {$other} is rated {$otherRating}.
suggested = Suggested for you: level {$count}
next-level = Next: level {$count}
extra-handicap = handicap
extra-dealt = dealt opening
extra-clock = clock
choices-apply = Your choices apply to the next game.
no-daily-hints = There are no hints in the daily game.
game-is-over = The game is over.
computers-turn = It is the computer's turn.
no-hint-yet = There is no hint yet.
looking-for-hint = Looking for a hint…
hint = Hint: {$reason}.
only-move = {$move} is your only move
best-forecast = {$move} has the best forecast, by the line {$line}
forecast-draw = Forecast: a draw.
forecast-level = Forecast: about level.
forecast-exact = Forecast: {$color} wins by {$count} {$count ->
    [one] disc
   *[other] discs
}.
forecast-about = Forecast: {$color} wins by about {$count} {$count ->
    [one] disc
   *[other] discs
}.
paste-first = Paste a game first.
paste-too-long = That is over 100,000 characters. Paste one game.
paste-several = That is {$count} games. Paste one.
paste-no-moves = There are no moves in that.
paste-not-loaded = The engine did not load. Check the connection, and try again.
reading = Reading…
todays-game = Today's game
start-over = Start over
play-again = Play again
resign = Resign
resign-question = Resign this game?
resign-counts = It counts as a loss, and cannot be taken back.
resign-final = It ends the game, and cannot be taken back.
copied = Copied.
copy-refused = The browser refused. The moves are selected, for you to copy.
pass = pass
no-puzzle-hints = There are no hints in the puzzle, but it can show its solution.
difficulty = {$count} of 5
show-solution = Show solution
hide-solution = Hide solution
puzzle-stuck = The puzzle cannot go on.
fetching-puzzle = Fetching today's puzzle…
solution = Only {$move} wins, by {$count} {$count ->
    [one] disc
   *[other] discs
}: {$line}.
to-win = {$color} to move and win.
checking = Checking…
solved = Solved. You win, {$tally}.
next-puzzle = The next puzzle comes at midnight UTC.
already-solved = You have solved this puzzle.
right-so-far = Right so far. The last move was {$move}. Your move.
defence-passed = Right so far. The defence has no move, and passes. Your move.
throws-win = {$move} throws the win away.
defence-answers = The defence answers {$move}.
graph-lead = {$color} +{$count}
turning-point = Turning point: move {$count}, {$move}
step-start = start
step-move = move {$count}
looking-deeper = Looking deeper…
estimate-note = A ~ marks an estimate.
review-stuck = The review cannot go on.
reviewing = Looking at every move…
game-start = The start of the game.
better-than = Better than {$move}: {$line}.
had-to-pass = {$name} had to pass.
reviewed-move = Move {$count}, {$name}. {$comment}
ends-game = That ends the game.
ended-resigned = {$name} then resigned.
ended-out_of_time = {$name} then lost on time.
ended-recorded = The game stops here, recorded as {$result}.
final-score = The game is over, {$tally}.
analysis-stuck = The analysis cannot go on.
chance = Between people, {$color} takes {$count}% of the points.
exact = exact
setting-up = Tap a square to change it from empty to black to white.
replace-question = Replace this analysis?
replace-detail = Its moves have not been saved as PGN, and will be lost.
replace = Replace
delete-question = Delete this move and all that follows it?
delete = Delete
bad-link = The link does not hold a game. {$reason}
link-copied = The link is copied.
link-in-bar = The link is in the address bar.
