## Explo-Ducks: actions

ducks = Explo-Ducks
up = Up
down = Down
left = Left
right = Right
bomb = Bomb
barrier = Barrier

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
