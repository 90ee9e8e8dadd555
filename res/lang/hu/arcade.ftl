# Hungarian, model-translated from English.
# The formal quiz shares these screens with informal games, so they address nobody.

## Everywhere

back = Vissza
cancel = Mégse
on = Be
off = Ki
hint-choose = Választás
hint-select = Rendben
hint-change = Módosítás
hint-pause = Szünet
hint-page = Lapozás

## Notices

notice-damaged = Egy mentés megsérült. Ezen a néven tettük félre: { $file }
notice-unreadable = { $file }: nem olvasható. Érintetlen marad, a változásokat nem mentjük.
notice-newer = { $file }: újabb verzióból való. Érintetlen marad, a változásokat nem mentjük.
notice-unwritable = A mentések mappája nem írható, ezért semmit sem mentünk.
notice-no-sound = Nem található hangeszköz. A játék hang nélkül fut.
notice-not-written = A visszajátszást nem sikerült a megadott fájlba írni.

## Title and pause

options = Beállítások
quit = Kilépés
pick-a-game = Melyik játék legyen?
paused = Szünet
resume = Folytatás
help = Játékszabály
quit-match = Kilépés a meccsből
quit-match-question = Félbeszakadjon a meccs? Az állás elvész.
pad-lost = { $number }. játékos: a kontroller lecsatlakozott. Vissza kell dugni, vagy gombot nyomni egy másikon.

## Options

display = Megjelenítés
windowed = Ablak
fullscreen = Teljes képernyő
music = Zene
effects = Hangok
language = Nyelv
language-system = Automatikus
shake = Képrázkódás
flashes = Villanások
scanlines = Képcsőhatás
rumble = Rezgés

## Controls

controls-for = Irányítás: { $game }
key-set = { $number }. billentyűzet
gamepad = Kontrollerek
unbound = (nincs)
hint-unbind = Törlés
press-key = Melyik legyen az új billentyű?
press-button = Melyik legyen az új gomb?
binding = { $owner }: { $action }
key-reserved = { $key }: ennek saját feladata van. Másik kell.
key-taken = { $key } már foglalt ({ $owner }: { $action }).
swap = A kettő felcserélése
defaults = Alapértékek visszaállítása
defaults-question = Minden billentyű és gomb álljon vissza az alapértékre?
key-test = Billentyűzetteszt
key-test-help = Mindenki tartsa lenyomva egyszerre a billentyűit! Ha valamelyik nem világít, azt a kombinációt a billentyűzet nem érzékeli: másik billentyű kell.
key-test-count = Most lenyomva: { $now }    Legtöbb egyszerre: { $most }

## Names of keys and buttons

key-enter = Enter
key-escape = Esc
key-space = Szóköz
key-keypad = Num { $key }
key-left = Bal { $key }
key-right = Jobb { $key }
pad-south = Az alsó gomb
pad-east = A jobb oldali gomb
pad-west = A bal oldali gomb
pad-north = A felső gomb

## The launcher's and the options' explanations

ducks-tagline = Bombák az útvesztőben: csata nyolc kacsának, vagy kaland.
battle-tagline = Seregtoborzás és csata a gép vagy egy barát ellen.
quiz-tagline = Tizenöt kérdés, tévés vetélkedő vagy társas kvíz.
potions-tagline = Röpködő hozzávalók, főzés, és egy kis méreg.
display-text = Az F11 vagy az Alt+Enter bármikor átváltja.
volume-text = 0-nál néma.
language-text = Az automatikus a rendszer nyelvét követi.
shake-text = A robbanások és ütések megrázzák a képet.
flashes-text = Kikapcsolható, ha zavaró a villogás.
rumble-text = A rezgőmotoros kontrollerekhez.
scanlines-text = Sötét csíkok, mint egy régi képernyőn. Legalább 1280×720 kell hozzá.

## Bindings
keyboard = Billentyűzet
pads-differ = Minden kontrollernek saját kiosztása van. Azé látszik, amelyiken gombnyomás volt.
action-wait = Vár, kész
action-next = Következő cél, polc
action-sell = Sor eladása
action-speed = Sebesség
action-last-brush = Előző ecset
action-next-brush = Következő ecset
action-mirror = Tükör
hint-case = Kis- és nagybetű

## A joystick that SDL does not know
joystick-unknown = Ismeretlen kontroller: „{ $name }”. Egy gombja bármelyik menüben elindítja a beállítását.
joystick-setup = Botkormány beállítása
joystick-step = { $number } / { $count }
joystick-press = Ezt kell megmozdítani vagy megnyomni a botkormányon.
joystick-optional = Ezt kell megnyomni a botkormányon. Ha nincs rajta ilyen, az alsó gombbal átugorható.
joystick-no-start = Ezt kell megnyomni; az alsó gombbal kihagyható. Ha nincs Start, a két gomb egy másodpercig nyomva tartva szünetet ad.
joystick-taken = Ez már foglalt. Válassz másikat!
joystick-closing = Ha semmit sem nyomsz meg, { $seconds } mp múlva mentés nélkül bezárul.
joystick-ready = A botkormány kész. A gombjai a beállításokban újra megadhatók.
joystick-south = Az alsó gomb: bomba, választás
joystick-east = A jobb oldali gomb: torlasz, vissza
joystick-start = Start: szünet
joystick-select = Select
joystick-left-shoulder = A bal vállgomb
joystick-right-shoulder = A jobb vállgomb
joystick-left-trigger = A bal ravasz
joystick-right-trigger = A jobb ravasz
