## People: the join screen

players = Players
players-tagline = Join, and pick a name, a colour and a hat.
who-plays = Who is playing?
new-name = New name
type-a-name = Your name
figures = Profiles
leave-seat = Leave
ready = Ready
name-seated = { $name } is in another seat already.
name-taken = There is a profile called { $name } already.
profiles-full = There is room for { $count } profiles. Delete one first.
no-profiles = Nobody has a profile yet. A new name starts one.
still-spelling = Someone is still spelling a name. Press again to close anyway.
own-keys = { $name }: keys
own-pad = { $name }: pad

colour-yellow = Yellow
colour-blue = Blue
colour-red = Red
colour-green = Green
colour-white = White
colour-pink = Pink
colour-purple = Purple
colour-teal = Teal
colour-orange = Orange
colour-brown = Brown

hat-cap = Cap
hat-pirate = Pirate
hat-chef = Chef
hat-top = Top hat
hat-viking = Viking
hat-bow = Bow
hat-party = Party hat
hat-sombrero = Sombrero
hat-propeller = Propeller
hat-bunny = Bunny
hat-toadstool = Toadstool
hat-pot = Flower pot
hat-santa = Santa
hat-knight = Knight
hat-headphones = Headphones
hat-shark = Shark
hat-explorer = Explorer
hat-lily = Lily pad
hat-crab = Crab
hat-pharaoh = Pharaoh
hat-yeti = Yeti
hat-crown = Crown

## Profiles

lifetime-figures = Statistics
hint-other-profiles = Other profiles
rename-profile = Rename
delete-profile = Delete
delete-profile-question = Delete the profile { $name }, with its statistics, stages and medals?
evenings = Evenings
figure-played = Played
figure-won = Won
figure-awards = Awards
deed-goals = Goals
deed-paint = Tiles painted
deed-eggs = Golden eggs taken
deed-cart = Kills from a cart
deed-throws = Punches and throws
deed-pickups = Power-ups collected
deed-deaths = Deaths
deed-rounds = Rounds won
deed-slain = Enemies slain
deed-spells = Spells cast
deed-answers = Right answers
deed-best-prize = Best prize (Ft)
deed-best-score = Best score

## Turns

whose-turn = Whose turn is it?
turn-of = { $name }’s turn
turn-of-two = { $first } against { $second }
turn-plays = Player
join-or-leave = Join, leave, names and hats
game-over-for = Game over, { $name }

## The evening's score

tonight = Tonight
scoreboard = Score
scoreboard-tagline = The evening’s score, and the ceremony that closes it.
evening-score = The evening’s score
no-score = Nothing has been played yet. Every match of every game counts here.
points = Points
point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
points-rule = 5, 3 and 2 points for the first three, if they beat someone. 1 for the rest.

## The ceremony

ceremony = Ceremony
ceremony-question = Close the evening? The next match starts a new score.
ceremony-awards = The evening’s awards
ceremony-drumroll = And the evening goes to…
evening-won = { $name } wins the evening!
evening-shared = The first place is shared!
good-night = Good night!
award-figure = { $what }: { $figure }
counted-wins = Matches won
counted-run = Wins in a row
counted-last = Last places
award-wins = Top Duck
award-run = On a Roll
award-last = In No Hurry
award-kills = Master Blaster
award-own-goals = Own Worst Enemy
award-goals = Golden Boot
award-paint = Old Master
award-eggs = Egg Snatcher
award-cart = Sweet Revenge
award-throws = Strong Arm
award-boxes = Wrecking Crew
award-pickups = Magpie
award-deaths = Frequent Flyer
award-slain = Warlord
award-answers = Know-All
award-potions = Master Brewer

## The playlist

playlist = Playlist
playlist-tagline = Games and modes in turn, with the score between them.
start-playlist = Start the playlist
add-match = Add a match
remove-match = Remove
play-next = Play this next
move-up = Move up
move-down = Move down
game-and-mode = { $game }: { $mode }
play-match = Play
skip-match = Skip
up-next = Next: { $match }
up-next-for = { $match } · { $turn }
