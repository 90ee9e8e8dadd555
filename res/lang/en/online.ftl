## Online: finding a room

online = Online
online-tagline = Play with friends anywhere, by a short code.
host-game = Open a room
join-code = Join by code
ask-code = The room’s code
not-a-code = That is no code. A code has nine letters and digits, and never an I, L, O, Q or V.
join-address = Join by address
ask-address = The host’s address
password = Password
watch-only = Only watch
relay = Relay
relay-public = Public
relay-own = Your own
ask-relay = The relay’s URL, or nothing
not-a-relay = A relay’s URL begins with https:// or http://.
relay-is-given = The relay was chosen when the game was started.
about-hosting = You get a code to read out or send. No port needs opening.
about-code = Type the nine letters and digits that the host sees.
about-address = Straight to a machine on this network, or to one whose port is open.
about-password = If you set one, guests need it as well as the code.
about-watching = Come in with no player. You can take a seat later.
about-relay = The server where machines meet. The public ones are iroh’s, and promise nothing.
searching = Looking for games on this network…
games-found = Games on this network
game-open = { $host }: { $game }, { $taken }/{ $seats }
game-locked = { $host }: { $game }, { $taken }/{ $seats }, password
connecting = Connecting…

## Online: the room

room-code = Room code
room-opening = Opening the room…
room-how-to-join = Friends choose Online, then Join by code.
room-has-password = Friends join by this code, and the password.
room-is-locked = The room is locked. Nobody new gets in.
room-no-relay = No relay: this network only
hosting-on = Others can join on UDP port { $port }.
room-game = Game
room-stage = Stage
room-changed = Changed
arena-for = { $arena } ({ $seats })
hosts-questions = The host’s
room-ready = I’m ready
room-not-ready = Wait for me
room-return = Back to the match
room-take-seat = Take a seat
room-say = Say
room-copy-code = Copy the code
room-copy-link = Copy the link
room-copied = Copied!
room-not-copied = It could not be copied here. Read out the code instead.
room-door = Door
room-open = Open
room-locked = Locked
room-players = Players, teams and bots
room-players-no-teams = Players and bots
room-needs-players = Waiting for another player. The host can add a bot to a free seat.
room-waits-for = Not ready yet: { $names }
room-all-ready = Everyone is ready.
room-takes-turns = This is for { $seats } at a time. The others watch, and play next.
room-match-runs = A match is under way.
waiting-for-host = The host starts the match.
arena-is-gone = That arena was the last host’s own. Choose another.
machine-host = Host
spectator = Spectator
you-watch = You are watching
card-ready = Ready
card-not-ready = Not ready
card-sits-out = Watches
card-plays = Playing
card-dropped = Dropped
card-points = { $points } pt
ping = { $number } ms
seat-free-online = A free seat
add-a-bot = Add a bot
players-here = Players at this screen
remove-from-room = Remove
remove-question = Remove { $name } from the room, with all at that screen?
close-room-question = Close the room? Its code will stop working.
hand-over-question = Leave the room? Another machine takes over, under the same code.
leave-room-question = Leave the room?
leave-room = Leave the room
close-room = Close the room
emote-quack = Quack!
emote-go = Let’s go!
emote-wait = One moment…
emote-good-game = Good game!
emote-again = Again!
emote-oops = Oops!
emote-said = { $name }: { $words }

## Online: in a match

leave-online-question = Leave the match? It keeps running.
back-to-room = To the room
call-off-for-all = End it for everyone
bot-stands-in = A bot plays for { $name }
catching-up = Catching up…
armies-are-secret = The armies stay secret until both are ready
next-round-comes = The next round is coming
still-shopping = Still in the shop
rival-ready = { $name } has an army, and is waiting for you.
rival-thinks = { $side } is thinking…

## Online: news

machine-joined = { $name } has joined.
machine-left = { $name } has left.
machine-dropped = { $name } has dropped out.
machine-back = { $name } is back.
hosts-now = The host has gone. { $name } hosts now.
you-host-now = The host has gone. You host now.
terms-changed = The host has changed the match. Say again when you are ready.
contact-lost = No word from the room. Calling again…
contact-own-link = Your own connection is down. A bot plays until it is back.
online-was-cut-off = Your own connection had dropped. You are back in the room.

## Online: trouble

online-newer = The host’s game is newer. Update yours to join.
online-older = The host’s game is older, and needs updating.
online-wrong-code = No room has that code.
online-password = Wrong password.
online-no-password = That room has a password. Give it under Password, and join again.
online-full = The room is full. You can still watch.
online-locked = That room is locked.
online-removed = The host has removed you from the room.
online-no-answer = No answer. Check the address, and that the host’s UDP port is open.
online-no-relay = The relay cannot be reached. Is this machine online?
online-link-lost = Your connection did not come back.
online-busy = Port { $port } is in use. Is another game hosted here?
online-no-network = The network cannot be used.
online-unknown = No machine has that address.
online-called-off = The match has been called off.
online-desync = This machine no longer agrees with the host, and has left the match.
