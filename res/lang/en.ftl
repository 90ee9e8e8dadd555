# Project Fluent messages. Every language must have exactly these.

## Everywhere

back = Back
cancel = Cancel
on = On
off = Off
hint-choose = Choose
hint-select = Select
hint-change = Change
hint-pause = Pause
hint-page = Turn the page

## Notices

notice-damaged = A save was damaged. It has been kept as { $file }.
notice-unreadable = { $file } cannot be read. It is left as it is, and changes will not be saved.
notice-newer = { $file } is from a newer version. It is left as it is, and changes will not be saved.
notice-unwritable = The saves folder cannot be written to, so nothing will be saved.
notice-no-sound = No sound device was found. Playing without sound.
notice-not-written = The replay could not be written to the file that you named.

## Title and pause

options = Options
quit = Quit
pick-a-game = Pick a game
paused = Paused
resume = Resume
help = How to play
quit-match = Quit the match
quit-match-question = Quit this match? The score will be lost.
pad-lost = Player { $number }’s gamepad is unplugged. Plug it back in, or press a button on a spare one.

## Options

display = Display
windowed = Window
fullscreen = Fullscreen
music = Music
effects = Sounds
language = Language
language-system = Automatic
shake = Screen shake
flashes = Flashes
scanlines = Scanlines
rumble = Gamepad rumble

## Controls

controls-for = Controls: { $game }
key-set = Keyboard { $number }
gamepad = Gamepads
unbound = (none)
hint-unbind = Unbind
press-key = Press the new key
press-button = Press the new button
binding = { $owner }: { $action }
key-reserved = { $key } has a job of its own. Try another.
key-taken = { $key } is already taken ({ $owner }: { $action }).
swap = Swap the two
defaults = Restore the defaults
defaults-question = Put every key and button back to its default?
key-test = Test the keyboard
key-test-help = Everyone hold your keys at once. If one does not light up, the keyboard cannot report that combination: bind another key.
key-test-count = Held now: { $now }    Most at once: { $most }

## Names of keys and buttons

key-enter = Enter
key-escape = Esc
key-space = Space
key-keypad = Num { $key }
key-left = Left { $key }
key-right = Right { $key }
pad-south = The bottom button
pad-east = The right button
pad-west = The left button
pad-north = The top button

## Explo-Ducks: actions

ducks = Explo-Ducks
up = Up
down = Down
left = Left
right = Right
bomb = Bomb
barrier = Barrier

## Explo-Ducks: the lobby

player = Player { $number }
player-tag = P{ $number }
pad = Pad { $number }
no-pad = No gamepad
join = Join
start = Start the match
arena = Arena
wins = Wins needed
arena-capacity = { $theme } theme, for up to { $count } ducks
all-arenas = All arenas
hazards-on = In play: { $hazards }
hazards-off = Classic leaves its hazards off: { $hazards }
all-hazards-off = Classic leaves all hazards off
hazard-pair = { $first }, { $second }
classic-rules = Classic rules
you = You
hint-join-then-start = Join, then start
hint-bots-and-teams = Bots and teams
hint-done = Done
hint-switch = On or off
start-alone = Start against bots
shuffle = Shuffle
shuffle-text = A new arena every round
rules = Rules
classic = Classic
party = Party
switches = Power-ups and monsters
party-only = With the Party rules only
seat = Seat { $number }
pilot = Played by
person = A person
nobody = Nobody
bot = Bot { $number }
bot-of-skill = Bot: { $skill }
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
skill-random = Random
team = Team
team-name = Team { $letter }
no-team = None
one-team = Everyone is in one team. A match needs two sides.

arena-pond = Pond
arena-duel = High Noon
arena-oasis = Oasis
arena-crypt = Crypt
arena-meadow = Meadow
arena-glacier = Glacier
arena-temple = Sun Temple
arena-moat = Moat
arena-snowflake = Snowflake
arena-keep = Keep
arena-reeds = Reed Beds
arena-sphinx = Sphinx
arena-lighthouse = Lighthouse
arena-pithead = Pithead
arena-carousel = Carousel
arena-manor = Haunted Manor
arena-rink = Ice Rink
arena-siege = Siege
arena-galleon = Galleon
arena-dunes = Dunes
arena-rings = Three Rings
arena-geode = Geode
arena-mausoleum = Mausoleum
arena-ramparts = Ramparts
arena-orchard = Orchard
arena-sandbar = Sandbar
arena-shaft = Old Shaft
arena-tightrope = Tightrope
arena-pumpkins = Pumpkin Patch
arena-igloo = Igloo

## Explo-Ducks: rounds and results

round = Round { $number }: { $arena }
go = Go!
wins-of = { $wins } / { $target }
round-won = { $name } wins the round!
match-won = { $name } wins the match!
draw = A draw: nobody wins
standing = Round { $round } · first to { $target }
win-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
next-round = Next round
rematch = Rematch
kills = Kills
own-goals = Own goals
boxes = Boxes
hurry = Hurry!
hint-fast-forward = Hold: faster
slow-motion = Slow motion
hint-skip = Skip
hint-leave = Leave
demo = Demo: press any key

## Explo-Ducks: help

help-walk = Waddle
help-walk-text = Your card shows your keys. Turn a little early or late, and you slide round the corner.
help-bomb = Lay a bomb
help-bomb-text = Then get round a corner! You can walk off a bomb, but nobody can step onto one.
help-flame = Mind the flames
help-flame-text = They travel four ways, set off other bombs and roast anyone, you too. Walls stop them.
help-box = Break boxes
help-box-text = They open the way, and some hide a power-up. Pick it up before a flame gets it.
help-curses = Four curses
help-curses-text = Slow feet, short flames, no bombs, or bombs that lay themselves. All look alike.
help-win = Be the last duck
help-win-text = Then stay alive a moment longer to win the round. If nobody does, it is a draw.
help-clock = Beat the clock
help-clock-text = When time is up, walls close in. Get out from under their shadows!
help-teams = Team up
help-teams-text = Ducks under one flag win together. Their flames still hurt each other.

power-ups = Power-ups
extra-bomb = Extra bomb
extra-bomb-text = One more bomb out at a time.
extra-reach = Extra reach
extra-reach-text = Your flames go one tile further.
detonator = Detonator
detonator-text = Your bombs have no fuse. Once all are out, the bomb key sets them off.
skates = Skates
skates-text = You move faster.
invincible = Invincible
invincible-text = For { $seconds } s neither flames nor monsters can harm you.
ghost = Ghost
ghost-text = For { $seconds } s you pass through walls, boxes and bombs. Be outside when it ends!
barrier-text = The barrier key builds a box where you stand. You get { $count } more to have standing.
skull = Skull
skull-text = One of four curses, for { $seconds } s. You find out which by playing.

monsters = Monsters
wanderer = Wanderer
wanderer-text = Slides straight on, and turns on a whim. Like every monster, it kills by touch.
phaser = Phaser
phaser-text = Slow, but it drifts through walls and boxes. Only a bomb makes it wait.
hunter = Hunter
hunter-text = Fast. Whenever it bumps into something, it sets off towards the nearest duck.
tracker = Tracker
tracker-text = Sniffs out the way to you at every fork, though its nose is sometimes wrong.

party-rules = Party rules
kick = Kick
kick-text = Walk into a bomb, and it slides away until something stops it.
pierce = Drill
pierce-text = Your flames burn right through boxes and barriers.
line-bomb = Bomb line
line-bomb-text = Press again while on your own bomb to lay the rest in a row ahead of you.
ice = Ice
ice-text = You slide straight on until you are off it or bump into something.
belt = Conveyor
belt-text = Carries ducks and bombs along. You can walk against it, slowly.
tunnel = Tunnel
tunnel-text = Step in, and you pop out of the other one of its colour.
bush = Bush
bush-text = Hides ducks and power-ups. It burns away, and grows back.
darkness = Darkness
darkness-text = Stand still and you vanish. Walking ducks, bombs and flames give light.
quicksand = Quicksand
quicksand-text = You wade through it at a crawl, and kicked bombs stick in it.
tide = Tide
tide-text = When the water is in, you swim in safety: bombs and flames go out in it.
cannon = Cannon
cannon-text = Fires down its whole lane. When the arrows show, get off them.
rails = Rails
cart = Mine cart
cart-text = Step in and ride to the end of the track, flattening all that is on it.
trampoline = Trampoline
trampoline-text = Throws you three tiles on, over walls, bombs and flames.

## Explo-Ducks: replays

replays = Replays
no-replays = Nothing yet. Your last twenty matches will be kept here.
replay-unreadable = Cannot be read
replay-broken = This replay is cut off, altered or from a newer version.
winner = Winner: { $name }
unfinished = Unfinished
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count } h ago
days-ago = { $count } days ago
time-of = { $now } / { $total }
hint-play = Play
hint-seek = Seek
hint-step = Step
hint-speed = Speed

## PotionMixer

potions = PotionMixer
next-vessel = Next vessel
previous-vessel = Previous vessel
auto-vessel = Automatic choice
hint-vessel = Vessel
hint-next = Next
hint-previous = Previous
hint-auto-on = Auto: on
hint-auto-off = Auto: off
end-game = End the game
end-game-question = End this game? A record still counts.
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
help-pace-text = Everything flies faster as the game goes on. A longer trail means a faster ingredient.
effect-lasts = For { $seconds } s: { $effects }.
effect-speed = everything flies at { $count }% speed
effect-score = potions score { $count }%
effect-room = every vessel holds { $count } more
effect-shield = poison cannot harm you
recipes = Recipes
recipe-text = { $parts }. { $points } points.
times = { $count } × { $name }

## Millionaire

quiz = Millionaire
settings = Settings
leaderboard = Leaderboard
hint-start = Start
hint-save = Save
hint-list = List
hint-all = All
hint-scroll = Scroll
hint-audience = Audience
hint-answer = Answer
hint-erase = Erase
hint-type = Type
hint-go-on = Go on
hint-stop = Stop and keep the money
hint-menu = Main menu
hint-open = Open
hint-built-in = Use the built-in questions
give-up = Give up
give-up-prize = Give up? You would leave with { $prize }.
keep-playing = Keep playing
quiz-about = Fifteen questions, 10,000 Ft each. The fifth and the tenth are safe levels.
rows-skipped = Broken rows skipped: { $count }. The first: { $error }
cannot-open = A question file cannot be used
ask-path = Type the absolute path of { $file }:
ask-name = What is your name?
nameless = Player
audience-chance = The audience is right
setting-is = { $name }: { $value }
column-rank = Rank
column-name = Name
column-prize = Prize
column-time = Play time
list-empty = Nobody is on this list yet.
list-unfetched = Set the filter and list it, or list all.
list-rows = { $first }–{ $last } of { $count }
forints = { $amount } Ft
ordering-round = To take the seat, put these in order
order-right = That is the right order!
order-wrong = Wrong: the order was { $order }. Try another.
question-number = Question { $number } of 15
lifeline-halve = 50:50
lifeline-vote = Ask the audience
locked-in = Final answer…
answer-right = Right! You have { $prize }.
answer-safe = Right! { $prize } is yours for good.
answer-wrong = Wrong! The right answer was { $answer }
ended-won = { $name }, you got all fifteen!
ended-stopped = { $name } takes the money
ended-lost = The game is over, { $name }
ended-dry = There are no more questions
result-rank = Number { $rank } on the leaderboard at these settings
result-not-better = Your earlier result stays on the leaderboard
result-not-saved = The result could not be saved: { $error }

## Heroes' Battle: preparation

battle = Heroes’ Battle
new-battle = New battle
resume-battle = Resume the saved battle
replace-battle-question = A new battle will replace the saved one.
leave-battle = Save and leave
leave-battle-question = Leave the battle? You can resume it later.
gold-easy = Easy
gold-medium = Medium
gold-hard = Hard
opponent = Opponent
second-player = A second player
computer = Computer: { $skill }
purses = You get { $own } gold, and the computer { $other }.
purses-equal = Each of you gets { $own } gold.
side-blue = Blue
side-red = Red

shop-title = { $side }: raise an army
gold-left = Gold: { $amount }
shop-hero = Hero
shop-spells = Spells (mana: { $count })
shop-army = Army
spells = Spells
suggest-army = Suggest an army
suggest-army-text = Spends all your gold as the computer would, and differently each time. You can change anything afterwards.
sell-all = Sell everything
sell-all-text = Anything that you sell brings back its full price.
place-army = Place the army
place-army-text = Gold that is left over is of no use in the battle.
shop-no-gold = You do not have the gold for that.
shop-no-more = You cannot have more of that.
shop-no-army = An army needs at least one unit.
shop-lacks-mana = Your hero has too little mana to cast this. Buy knowledge.
shop-useless-spell = Your hero has too little mana for one of its spells. Buy knowledge.
hint-shelf = Next shelf
hint-trade = Sell, buy
hint-suggest = Suggest
figure-health = Health { $count }
figure-damage = Damage { $least }-{ $most }
figure-speed = Speed { $count }
figure-initiative = Initiative { $count }

attack = Attack
attack-text = Each point adds { $count }% to your units’ damage, and { $damage } to your hero’s strike.
defence = Defence
defence-text = Each point takes { $count }% off what enemy units do to yours. It does nothing against a hero.
power = Power
power-text = Each point makes your spells stronger.
knowledge = Knowledge
knowledge-text = Each point gives { $count } mana. Mana that is spent does not come back.
morale = Morale
morale-text = Each point adds { $count } to your units’ initiative, so that they act sooner.
luck = Luck
luck-text = Each point adds { $count }% to the chance of a critical hit, which does double damage.

spell-damage = Damage: { $amount }. Hits { $whom }.
spell-heal = Health back: up to { $amount }, raising the dead too. For { $whom }.
spell-teleport = Moves { $whom } to any free tile.
spell-shield = Damage taken falls by { $amount }%. Rounds: { $rounds }. For { $whom }.
target-enemy = one enemy stack
target-own = one of your stacks
target-area = friend and foe in a { $size }×{ $size } square
target-everyone = every stack, friend or foe
times-power = power × { $count }
sum = ({ $first } + { $second })
sentences = { $first } { $second }
strike = Strike
strike-text = Damage: { $amount }. Hits one enemy stack, for no mana.

no-ability = No special ability.
shoots = Shoots
shoots-text = Shoots any enemy, but only while no enemy stands next to it.
always-retaliates = Always retaliates
always-retaliates-text = Retaliates any number of times in a round.
highest-damage = Highest damage
highest-damage-text = Always rolls its highest damage.
fire-breath = Fire breath
fire-breath-text = After the retaliation, its survivors hit the same stack a second time.

placing-title = { $side }: place your stacks
placing-text = Anywhere in your two dark columns. Archers like a guard; stacks side by side invite a fireball.
hint-pick-up = Pick up
hint-put-down = Put down
to-battle = To battle!
next-player = Next player


## Heroes' Battle: the fight

battle-round = Round { $number }
hero-ready = Can act
hero-spent = Has acted
has-retaliated = Has retaliated
waits = Waits
act-wait = Wait
act-target = Target
act-auto = Auto
act-speed = ×{ $count }
act-log = Log
act-menu = Menu
auto-battle = Auto-battle: press anything to take over.
book-title = Your hero (mana: { $count })
aim-turn = { $name }: choose a dark tile to move to or an enemy to attack, or wait.
aim-move = Move here.
aim-move-beside = Move here. An enemy next to this tile will get the first blow.
aim-attack = Attack.
aim-shoot = Shoot.
aim-destination = Teleport here.
refused-taken = That tile is taken.
refused-too-far = The stack cannot get there in one move.
refused-no-enemy = Choose an enemy stack.
refused-not-adjacent = Too far to attack: a stack attacks only what is next to it, and cannot move first.
refused-pinned = The stack cannot shoot while an enemy stands next to it.
refused-hero-has-acted = Your hero has already acted in this round.
refused-no-mana = Your hero has too little mana for that.
refused-no-own-stack = Choose one of your own stacks.
span = { $least }–{ $most } (about { $usual })
preview-hurt = { $name }: damage { $amount }, kills { $units }
preview-heal = { $name }: health +{ $amount }, units +{ $units }
retaliation = Retaliation
no-retaliation = No retaliation

log-moved = { $name } moves.
log-waited = { $name } waits.
log-melee = { $name } attacks. { $result }
log-shot = { $name } shoots. { $result }
log-retaliation = { $name } retaliates. { $result }
log-breath = { $name } breathes fire. { $result }
log-hurt = { $name } takes { $amount } and loses { $units }.
log-healed = { $name } gets back { $amount } health; units raised: { $units }.
log-enchanted = It works on: { $name }.
log-hero = { $side } hero: { $deed }.
sum-blow = { $count } × roll { $roll } × { $attack }% for attack × { $defence }% for defence = { $result }
sum-critical = doubled as a critical hit
sum-retaliation = halved as a retaliation
sum-shield = less { $count }% for the shield
sum-attribute = { $name } { $points } × { $factor }
equals = { $sum } = { $result }
hint-earlier = Earlier
hint-later = Later

victory = Victory!
defeat = Defeat
side-wins = { $side } wins!
casualties = { $side }: casualties
lost-of = { $lost } of { $all }
change-army = Change the army

help-turns = Take turns
help-turns-text = Every stack acts once a round, highest initiative first. The bar at the top shows who is next.
help-one-thing = Do one thing
help-one-thing-text = A stack moves, attacks or waits. It never moves and attacks in one turn.
help-first-blow = The first blow
help-first-blow-text = Step up to an enemy, and it hits you first. But archers with an enemy beside them cannot shoot.
help-retaliation-text = Survivors of a melee attack hit back at half strength, once a round.
help-hero-text = Once a round, before any of your stacks acts, your hero can strike or cast a spell.
help-stacks = Stacks
help-stacks-text = Health and damage add up. A card shows the health of the one wounded unit.
help-preview = Look before you leap
help-preview-text = Point at an enemy to see its reach, and the damage to expect, critical hits included.
help-later = Finish it later
help-later-text = Destroy every enemy unit to win. A battle that you leave is saved.

## The launcher's and the options' explanations

ducks-tagline = Bombs in a maze, for up to eight ducks.
battle-tagline = Raise an army, and outwit the computer or a friend.
quiz-tagline = Fifteen questions, and two lifelines.
potions-tagline = Catch ingredients, brew potions, dodge poison.
display-text = F11 or Alt+Enter switches it at any time.
volume-text = At 0 it is silent.
language-text = Automatic follows your system.
shake-text = Blasts and blows jolt the picture.
flashes-text = Switch this off if flickering troubles you.
rumble-text = For gamepads that have motors.
scanlines-text = Dark lines, as on an old screen. They need 1280×720 or more.

## The level editor

editor = Level editor
brush-start = Starting tile
brush-wall = Wall
brush-box = Box
brush-floor = Floor
brush-void = Outside
brush-path = Path
brush-landmark = Landmark
brush-party = Party rules only
tool-paint = Paint
tool-fill = Fill
tool-undo = Undo
tool-redo = Redo
tool-test = Playtest
mirror-off = No mirror
mirror-across = Mirror sides
mirror-down = Mirror down
mirror-four = Mirror 4 ways
unsaved = Not saved
problem-none = This level is ready to play.
problem-open-wall = The outer wall is open. Close it on the marked tiles.
problem-starts = A level needs two starting tiles. The duck is their brush.
problem-tunnel = A tunnel needs exactly two mouths of one colour.
problem-bomb = The marked duck has nowhere to hide from its first bomb.
problem-cut-off = The marked duck can never meet the others.
problem-refused = No good: { $cause }.
theme = Theme
remix = Remix an arena
remix-name = { $arena } remix
theme-pond = Pond
theme-desert = Desert
theme-snow = Snow
theme-castle = Castle
theme-harbour = Harbour
theme-mine = Mine
theme-circus = Circus
theme-graveyard = Graveyard
width = Width
height = Height
generate = Generate
seed = Seed { $number }
new-level = New level
leave-editor = Leave the editor
level-name = The level’s name
discard-question = This level has unsaved changes. Throw them away?
discard = Throw them away
overwrite-question = { $file } is there already. Replace it?
overwrite = Replace it
level-saved = Saved as { $file }.
level-saved-unfinished = Saved as { $file }, but it cannot be played yet.
level-added = “{ $name }” is now among the arenas.
notice-file = Problem: { $problem }

## Online

online = Online
host-game = Host a game
join-address = Join by address
ask-address = The host’s address
password = Password
watch-only = Only watch
searching = Looking for games on this network…
games-found = Games on this network
game-open = { $address }, { $taken }/{ $seats }
game-locked = { $address }, { $taken }/{ $seats }, password
connecting = Connecting…
hosting-on = Others can join on UDP port { $port }.
waiting-for-host = The host starts the match.
waiting-for-others = Waiting for the others…
machine-host = Host
machine-guest = Guest { $number }
machine-own = { $name } (you)
watching = watches
ping = { $number } ms
machine-joined = { $name } has joined.
machine-left = { $name } has left.
machine-dropped = { $name } has dropped out. Bots take over the ducks.
leave-online-question = Leave this match? It does not wait while you decide.
online-version = The host has version { $version }. Both need the same one.
online-password = Wrong password.
online-full = That game is full.
online-started = That match has started. You can still watch it.
online-no-answer = No answer. Check the address, and that the host’s UDP port is open.
online-busy = Port { $port } is in use. Is another game hosted here?
online-no-network = The network cannot be used.
online-unknown = No machine has that address.
online-host-left = The host has left.
online-desync = The machines no longer agree, so the match ends. Its replay is saved.

## Saving
notice-not-saved = { $file } cannot be written to, so changes will not be saved.

## What is wrong with a file. In English, a library's own words replace some of these.
file-error = { $file }: { $cause }
file-error-at = { $file }: { $place }: { $cause }
file-line = line { $line }
file-line-and-column = line { $line }, column { $column }{ $key }
file-unreadable = cannot be read: { $reason }
file-unwritable = cannot be written: { $reason }
file-missing = there is no such file
file-no-folder = there is no such folder
file-forbidden = permission denied
file-is-a-folder = it is a folder
file-disk-full = the disk is full
file-busy = another program is using it
file-system-fault = the system reported an error
file-no-home = no home folder; pass --saves DIR
file-too-large = too large: the limit is { $limit } MiB
file-not-text = not a text file; save it as UTF-8
file-empty = the file is empty
file-bad-gzip = byte { $byte } or before: the file is damaged
file-newer = made for a newer Explo-Ducks; this one reads version { $version }
file-newer-save = from a newer version, so it is left as it is
file-json-broken = not valid JSON
file-json-cut-off = not valid JSON: it ends too soon
file-json-spare-comma = not valid JSON: a comma too many
file-json-no-comma = not valid JSON: a comma or a bracket is missing
file-unknown-key = unknown key `{ $name }`; the keys are { $names }
file-missing-key = missing key `{ $name }`
file-unknown-name = unknown name `{ $name }`; the names are { $names }
file-key-twice = the key `{ $name }` is given twice
file-too-deep = nested too deeply: the limit is { $most } levels
file-needs-range = expected a whole number from { $least } to { $most }
file-needs-number = expected a whole number
file-needs-list = expected a list in [ ]
file-needs-object = expected an object in {"{ }"}
file-needs-truth = expected true or false
file-needs-text = expected a text in quotes
file-needs-short-text = expected 1 to { $most } characters on one line
file-bad-value = this value is not allowed here
file-entry-count = needs { $least } to { $most } entries, not { $count }
file-id-twice = the id `{ $id }` is given twice
file-too-many-lines = too long: the limit is { $limit } lines
file-row-skipped = row skipped: { $cause }
file-row-too-long = longer than { $limit } bytes
file-too-few-columns = has { $count } of the { $needed } columns that it needs
file-too-many-columns = has { $count } columns, not { $needed }; text with a `{ $delimiter }` in it needs quotes round it
file-no-usable-row = no usable row in the file; { $cause }
file-no-questions = no usable row: the file has no questions in it
file-question-length = the question must have 1 to { $limit } characters
file-answer-length = answer { $letter } must have 1 to { $limit } characters
file-category-length = the category has more than { $limit } characters
file-bad-difficulty = the difficulty is `{ $cell }`, not a number from 1 to 99
file-bad-answer = the right answer is `{ $cell }`, not one of A, B, C and D
file-bad-order = the right order is `{ $cell }`, not each of A, B, C and D once
file-entry = entry { $number }: { $cause }
file-true-or-false = true-or-false questions are left out ({ $count })
file-wrong-answer-count = has { $count } wrong answers, not 3
file-bad-difficulty-word = the difficulty is `{ $cell }`, not easy, medium or hard
file-not-a-level = only a level can be dropped here, and this is not one
file-name-length = too long: the limit is { $limit } characters
file-tile = tile [{ $x }, { $y }]: { $cause }
file-level-size = too large at { $width }×{ $height }: the limit is { $wide } or { $tall } tiles
file-unknown-tile = unknown tile { $symbol }; use # . x 1-8 w p h t or a space
file-open-wall = the outer wall is open here; close it with #
file-start-count = a level needs two starting tiles (1 to 8), not { $count }
file-start-twice = starting tile { $number } is given twice
file-hazard-place = a hazard must lie on floor or under a box
file-unknown-hazard = unknown hazard { $symbol }; use ~ ^ v < > A-D * ? % = N S W E O + K, or . for none
file-tunnel-mouths = tunnel { $symbol } needs exactly two mouths
file-landmark-place = a landmark must stand on wall or void: a large one on 3×2 tiles
file-scenery-outside = scenery must lie within the level
file-unknown-scenery = unknown scenery { $symbol }; use , 1 2 3 4, or . for none
file-cart-place = a cart must stand at the end of a track
file-cannon-place = a cannon must stand on a wall and face floor or a box
file-newer-revision = made for a newer Explo-Ducks; this one plays revision { $revision }
file-no-match = no match can be played with this line-up, these wins or these arenas
file-too-few-starts = too few starting tiles
file-speed-count = needs 1 to 32 entries
file-effect-count = the power-up `{ $id }` needs 1 to 8 effects
file-unknown-ingredient = the recipe `{ $id }` needs `{ $name }`, which is not in `ingredients`
file-empty-recipe = the recipe `{ $id }` has no ingredients
file-recipe-size = the recipe `{ $id }` fits no vessel: it has { $size } ingredients, and the largest vessel holds { $room }
file-recipe-inside = the recipe `{ $id }` could never be finished: it contains all of `{ $other }`
file-unknown-recipe = the mode `{ $id }` needs `{ $name }`, which is not in `recipes`

## Bindings
keyboard = Keyboard
pads-differ = Each pad has its own buttons. Press one of them to see that pad’s.
action-wait = Wait, done
action-next = Next target, shelf
action-sell = Sell the row
action-speed = Speed
action-last-brush = Previous brush
action-next-brush = Next brush
action-mirror = Mirror
hint-case = Letter case

## A joystick that SDL does not know
joystick-unknown = “{ $name }” is not a known gamepad. Press one of its buttons in a menu to set it up.
joystick-setup = Set up a joystick
joystick-step = { $number } of { $count }
joystick-press = Push or press this on the joystick.
joystick-optional = Press this on the joystick. If it has none, its bottom button skips it.
joystick-no-start = Press this on the joystick, or skip it with the bottom button. With no Start, holding both buttons for a second pauses.
joystick-taken = That one has a job already. Try another.
joystick-ready = The joystick is ready. You can set it up again in the options.
joystick-south = The bottom button: bomb, select
joystick-east = The right button: barrier, back
joystick-start = Start: pause
joystick-select = Select
joystick-left-shoulder = The left shoulder button
joystick-right-shoulder = The right shoulder button
joystick-left-trigger = The left trigger
joystick-right-trigger = The right trigger
