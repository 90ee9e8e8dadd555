## Everywhere

back = Back
cancel = Cancel
on = On
off = Off
hint-choose = Choose
hint-select = OK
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

## The launcher's and the options' explanations

ducks-tagline = Bombs in a maze: a brawl for eight, or an adventure.
battle-tagline = Raise an army, and outwit the computer or a friend.
quiz-tagline = Fifteen questions, the television show, or a party quiz.
potions-tagline = Catch ingredients, brew potions, dodge poison.
display-text = F11 or Alt+Enter switches it at any time.
volume-text = At 0 it is silent.
language-text = Automatic follows your system.
shake-text = Blasts and blows jolt the picture.
flashes-text = Switch this off if flickering troubles you.
rumble-text = For gamepads that have motors.
scanlines-text = Dark lines, as on an old screen. They need 1280×720 or more.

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
joystick-closing = With nothing pressed, this closes in { $seconds } s and keeps nothing.
joystick-ready = The joystick is ready. You can set it up again in the options.
joystick-south = The bottom button: bomb, select
joystick-east = The right button: barrier, back
joystick-start = Start: pause
joystick-select = Select
joystick-left-shoulder = The left shoulder button
joystick-right-shoulder = The right shoulder button
joystick-left-trigger = The left trigger
joystick-right-trigger = The right trigger
