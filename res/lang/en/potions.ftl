## PotionMixer

potions = PotionMixer
next-vessel = Next vessel, pass
previous-vessel = Previous vessel
auto-vessel = Automatic choice
hint-vessel = Vessel
hint-next = Next
hint-previous = Previous
hint-auto-on = Auto: on
hint-auto-off = Auto: off
end-game = End the game
end-game-question = End this game? A record still counts.
abandon-question = End this game? It will earn no stars or points.
rules-mistake = There is a mistake in the rules file

start-brewing = Start brewing
mode = Mode
difficulty = Difficulty
mode-text = Recipes: { $recipes }. Vessels: { $vessels }. { $stakes }
stakes-poison = Catch what you like: only poison costs a life.
stakes-spill = Poison costs a life, and so does a spoilt mix.
stakes-miss = Catch every ingredient: a miss costs a life.
stakes-all = Catch every ingredient: a miss or a spoilt mix costs a life.
records = Best score: { $score } · Most potions: { $potions }
records-changed-rules = Changed rules · Best score: { $score } · Most potions: { $potions }

score = Score
best = Best
potions-brewed = Potions
lives = Lives: { $count }
and-more = and { $count } more
spilled = Spoilt!
poisoned = Poison!
missed = Missed!
faster = Faster!
game-over = Game over
game-played = Mode: { $mode } · Difficulty: { $difficulty } · Time: { $time }
new-record = New record!
record-is = Record: { $count }
play-again = Play again

help-catch = Catch ingredients
help-catch-text = Fly up and down. Whatever touches the vessel in your hand lands in it.
help-brew = Brew potions
help-brew-text = Collect a recipe in any order. Each vessel’s card shows what it can become and what that lacks.
help-vessels = Swap vessels
help-vessels-text = A vessel keeps its mix when you put it down, so several potions can brew at once.
help-auto-text = Switch it on, and you are handed the vessel that the next ingredient helps most.
help-spill = Mind the mix
help-spill-text = One that can no longer become a potion in its vessel is poured away.
help-poison = Dodge poison
help-poison-text = It ruins the mix in your hand and costs a life.
help-streak = Keep a run going
help-streak-text = Every { $count } potions without a mistake raise the multiplier. One slip resets it.
help-pace = Keep up
help-pace-text = Everything flies faster as the game goes on.
effect-lasts = For { $seconds } s: { $effects }.
effect-speed = everything flies at { $count }% speed
effect-score = potions score { $count }%
effect-room = every vessel holds { $count } more
effect-shield = poison cannot harm you
recipes = Recipes
recipe-text = { $parts }. { $points } points.
times = { $count } × { $name }

hint-pass = Pass
hint-leap = Half a minute
invitation = New here? Try my apprenticeship first!
apprenticeship = Apprenticeship
coop = Co-op
rivals = Versus
recipe-book = Recipe book
about-lessons = Short lessons, each with one new idea and three stars to earn.
about-coop = Two to four in one laboratory. Pass ingredients and fill the orders together.
about-rivals = Two to four rivals get the same ingredients. Brew in quick succession to send poison.
about-book = Each potion is written in when you first brew it.
about-replays = Watch your last twenty games, and keep the best.
about-help = The rules, the marks on what flies, the power-ups and the recipes.
stars-earned = Stars: { $count } of { $total }
recipes-found = Discovered: { $count } of { $total }

call-catch-green = Catch what has a green ring
call-catch-all = Let no ingredient past
call-coop = Fill the orders together
call-rivals = The highest score wins
well-done = Well done!
closing-time = Closing time!
in-hand = In hand: { $number }
vessel-empty = Empty
vessel-too-small = Too small
vessel-needs = Still needs: { $parts }
next-to-catch = Next to catch: { $name }
order-for = Ordered: { $name }
secret = A secret
new-recipe = New recipe!
orders = Orders
goal-label = Goal
robbed = Thief!
bonk = Bonk! +{ $points }
too-late = Too late!
combination = Combination ×{ $count }
combination-open = Quick, another!
poison-for = Poison for { $name }!
fainted = Fainted! -{ $points }
pass-now = Pass!
standings = Standings

tip-catch = or the mouse: fly to the green ring
tip-catch-by-touch = or a finger: fly to the green ring
tip-catch-by-pad = Fly to the green ring
tip-needs = The bubble shows what your vessel still needs
tip-spoilt = Spoilt! Catch only what is green just now
tip-let-pass = Grey would spoil your mix: let it pass
tip-swap = Blue is for another vessel: take that one
tip-dodge = Poison! Keep out of its way
tip-power-up = A power-up: any vessel can catch it
tip-auto = hands you the right vessel by itself

lesson-title = { $number }. { $name }
lesson-locked = All in good time. Pass one of the two lessons before this, and we shall come to it.
goal-potions = { $count ->
    [one] Brew a potion
   *[other] Brew { $count } potions
}
goal-orders = { $count ->
    [one] Fill an order
   *[other] Fill { $count } orders
}
goal-score = Reach a score of { $count }
goal-multiplier = Raise the multiplier to ×{ $count }
goal-combinations = { $count ->
    [one] Make a combination
   *[other] Make { $count } combinations
}
star-faultless = Make no mistake
star-quick = Finish within { $time }
mistakes = Mistakes: { $count }
lesson-passed = Lesson passed
lesson-perfect = Perfect!
lesson-failed = Not this time
graduated = You are a master alchemist!
next-lesson = Next lesson
lesson-again = Try again
all-lessons = All lessons
new-in-the-book = New in the book
not-discovered = Not discovered yet
brew-to-discover = Brew it once, and this page fills itself in.
found-in-lesson = Look for it in lesson { $number }: { $name }
recipe-tally = Points: { $points } · Times brewed: { $count }

together = Together
crew-place = Seat { $number }
crew-too-small = It takes at least two. A bot will do.
coop-orders = Each has one vessel. Fill orders before closing time to earn stars. The hearts are shared.
coop-passing = Catch any green ring. What only a friend needs dances on your rim: pass it before it falls! You can pass from your mix too.
coop-line = Those in front get the first pick, so whoever serves a customer goes to the back.
rivals-stream = Everyone gets the same things, in the same order. The highest score at closing time wins.
rivals-combination = A potion within { $seconds } s of your last is a combination, and sends poison after your best rival.
rivals-fainting = Lose your last heart, and you faint for a moment and drop some of your score. Nobody is out for good.
team-tally = Orders: { $orders } · Score: { $score }
order-count = { $count ->
    [one] One order
   *[other] { $count } orders
}
passes = Passes
poison-sent = Poison sent
dead-heat = A dead heat!

in-the-air = In the air
help-green = A green ring
help-green-text = It helps the vessel in your hand. With golden rays, it finishes the potion.
help-blue = Blue corners
help-blue-text = It helps the vessel with that number. Take that one first; a click on the ingredient does it too.
help-grey = Grey
help-grey-text = No vessel has a use for it just now. Let it pass.
help-rainbow = Rainbow star
help-rainbow-text = In lessons. It turns into whatever the vessel in your hand still needs.
help-bat = Thieving bat
help-bat-text = In lessons. It follows you, dives, and steals from your mix. An empty vessel bonks it.
help-draught = Draught
help-draught-text = In lessons. It carries all that crosses it the way of its arrows.
help-hopper = Hoppers
help-hopper-text = In lessons. Each lands at your vessel, on the line of its dots.
help-parcel = Parcels
help-parcel-text = In lessons. Anything may be inside, and it bursts open late.
