## The adventure
adventure = Adventure
adventure-aim = One to four ducks go to save the ducklings.
adventure-title = The Stolen Ducklings
own-stages = Your own stages
world-heading = { $number }. { $name }
world-pond = Lily Pond
world-harbour = Barnacle Bay
world-desert = Whispering Dunes
world-snow = Frostbeak Peaks
world-castle = Foxglove Castle
stage-caption = { $number } · { $title }
map-times = Best { $best } · medal { $par }
hint-camp = Difficulty and more
hint-map = Map
crew-full = Only the first four go along.
welcome-back = Welcome back, { $name }! Not you? Press up.
campaign-done = { $name }: you have reached the end!
companion = Bot companion
story-so-far = The story so far
prize-hats = Hats for medals · you have { $count }
terms-easy = Three hearts on every stage, and slower monsters.
terms-normal = One heart on every stage: it takes a hit for you.
terms-hard = No hearts, and quicker monsters.
terms-companion = A bot fights beside you and revives you. It leaves the exit to you.
terms-friendly-fire = Whether your flames hurt your friends, and Grandma Goose. They always hurt you.
terms-campaign = Stages from the editor appear here, and so does each folder among your levels.
terms-story = See its pictures again.
give-up-question = Give up this try?

## Its story
story-morning = A fine morning at the pond.
story-shadow = Baron Fox!
story-net = The ducklings!
story-fuses = Light the fuses.
story-toad = "He went that way."
story-crab = A lift across the sea.
story-cobra = The trail leads north.
story-yeti = Hold on to your hats!
story-baron = Free!
story-home = Home. Somebody has to wash up.
story-end = The End

## Goals
aim-monsters = Blast every monster.
aim-ducklings = Lead the ducklings to the exit.
aim-key = Find the key, then the exit.
aim-beacons = Light all the beacons with one chain of bombs.
aim-escort = Clear the way for Grandma Goose, and guard her.
aim-flood = Get onto the planks and outlast the flood.
aim-boss = Beat the boss.
aim-exit = Get to the exit.
standing-monsters = Monsters: { $count }
standing-ducklings = Ducklings: { $count }
standing-beacons = Beacons: { $count }
standing-flood = Hold out: { $count }
standing-key = Find the key
standing-exit = To the exit!
standing-boss = Hits to go: { $count }
standing-wave = Wave { $wave } · monsters: { $count }

## How a stage ends
stage-cleared = Stage clear!
stage-failed = Ouch!
stage-time = Time: { $time }
stage-best-time = New best time: { $time }
medal-time = Within { $time }
medal-no-deaths = No deaths
medal-feather = Hidden feather
hat-won = A new hat: { $hat }! Put it on under Players.
advice-boss = Step off the red marks. Bomb it while it stands still.
advice-armour = Step off the red marks. Only while it is dizzy can bombs hurt it.
advice-flood = The water got there first. Be quicker!
advice-own-bomb = Your own bombs hurt you too. Lay one, and hide round a corner.
advice-kinder = A tough one! The map's menu has more hearts, and a companion who revives you.

## Survival
mode-survival = Survival
mode-survival-aim = Together, against endless waves of monsters.
wave-number = Wave { $wave }
overrun = Overrun!
run-figures = Wave { $wave } · blasted: { $kills }
run-record = A new record!
run-place = Number { $place } on this arena
run-best = Records
run-wave = Wave

## Monsters with a trick, and bosses
beasts = Monsters with a trick
gobbler = Gobbler
gobbler-text = Eats a bomb and falls asleep. Then lay another.
charger = Charger
charger-text = Runs at you. Step aside, and bomb it once it has crashed.
shield-rat = Shield rat
shield-rat-text = Its shield stops flames. Hit it from the side or behind.
splitter = Splitter
splitter-text = A flame splits it into two quick droplets. Keep a bomb ready.
droplet = Droplet
mole = Mole
mole-text = Comes up beside you when its hill shakes. Bomb it then.
spitter = Spitter
spitter-text = Spits fire when it sees you. Go in while it is wilted.
hopper = Hopper
hopper-text = Jumps at you over walls. Bomb it while it pants.
puffer = Puffer
puffer-text = When hit, it swells and goes off like a bomb. Keep clear.
boss-toad = King Croak
boss-crab = Captain Claw
boss-cobra = Queen Hiss
boss-yeti = Old Frost
boss-baron = Baron Fox

## Help
help-ducklings = They follow whoever frees them. A flame or a monster scares one back.
help-beacons = One bomb must set off all the rest. Powder barrels pass a chain on.
help-goose = She follows the dots, and stops at boxes. Each fright costs her a heart.
help-flood = The floor bubbles before deep water comes. Planks stay dry.
help-fallen = A fallen friend
help-fallen-text = Stay beside the egg for a moment, and it hatches again.
help-medals = Medals
help-medals-text = For time, for no deaths, and for the feather. Watch for a twinkle.

## Making stages
thing-exit = Exit
thing-key = Key
thing-feather = Feather
thing-duckling = Duckling
thing-beacon = Beacon
thing-barrel = Barrel
thing-goose = Grandma Goose
thing-spring = Spring
thing-high-ground = High ground
thing-den = Den
thing-boss = Boss
thing-item = Power-up
goal-none = None
goal-none-text = With no goal it is an arena. With one it is a stage, and has more brushes.
goal-ducklings = Ducklings
goal-beacons = Beacons
goal-flood = Flood
stage-settings = Stage goal: { $goal }
stage-goal = Goal
stage-par = Time for the medal
stage-kit = Start: { $item }
stage-flood-start = The flood starts at
stage-flood-step = Its ticks for a tile
stage-flood-end = It is outlasted at
stage-den-time = A monster every
brushes-stage = Stage →
brushes-arena = ← Arena
