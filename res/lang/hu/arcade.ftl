# Hungarian, model-translated from English.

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
pick-a-game = Válassz játékot
paused = Szünet
resume = Folytatás
help = Játékszabály
quit-match = Kilépés a meccsből
quit-match-question = Kilépsz a meccsből? Az állás elvész.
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
press-key = Nyomd meg az új billentyűt
press-button = Nyomd meg az új gombot
binding = { $owner }: { $action }
key-reserved = { $key }: ennek saját feladata van. Válassz másikat!
key-taken = { $key } már foglalt ({ $owner }: { $action }).
swap = A kettő felcserélése
defaults = Alapértékek visszaállítása
defaults-question = Minden billentyű és gomb álljon vissza az alapértékre?
key-test = Billentyűzetteszt
key-test-help = Mindenki tartsa lenyomva egyszerre a billentyűit! Ha valamelyik nem világít, azt a kombinációt a billentyűzet nem érzékeli: válassz másik billentyűt.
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

ducks-tagline = Bombák az útvesztőben, akár nyolc kacsának.
battle-tagline = Toborozz sereget, és győzd le a gépet vagy egy barátodat.
quiz-tagline = Tizenöt kérdés, tévés vetélkedő vagy társas kvíz.
potions-tagline = Kapd el a hozzávalókat, főzz, és kerüld a mérget.
display-text = Az F11 vagy az Alt+Enter bármikor átváltja.
volume-text = 0-nál néma.
language-text = Az automatikus a rendszer nyelvét követi.
shake-text = A robbanások és ütések megrázzák a képet.
flashes-text = Kapcsold ki, ha zavar a villogás.
rumble-text = A rezgőmotoros kontrollerekhez.
scanlines-text = Sötét csíkok, mint egy régi képernyőn. Legalább 1280×720 kell hozzá.

## Bindings
keyboard = Billentyűzet
pads-differ = Minden kontrollernek saját kiosztása van. Nyomj meg rajta egy gombot, és azt látod.
action-wait = Vár, kész
action-next = Következő cél, polc
action-sell = Sor eladása
action-speed = Sebesség
action-last-brush = Előző ecset
action-next-brush = Következő ecset
action-mirror = Tükör
hint-case = Kis- és nagybetű

## A joystick that SDL does not know
joystick-unknown = Ismeretlen kontroller: „{ $name }”. A beállításához nyomd meg egy gombját valamelyik menüben.
joystick-setup = Botkormány beállítása
joystick-step = { $number } / { $count }
joystick-press = Mozdítsd vagy nyomd meg ezt a botkormányon.
joystick-optional = Nyomd meg ezt a botkormányon. Ha nincs rajta ilyen, az alsó gombbal kihagyhatod.
joystick-no-start = Nyomd meg ezt, vagy hagyd ki az alsó gombbal. Ha nincs Start, a két gomb egy másodpercig nyomva tartva szünetet ad.
joystick-taken = Annak már van feladata. Válassz másikat!
joystick-ready = A botkormány kész. A beállításokban újra megadhatod a gombjait.
joystick-south = Az alsó gomb: bomba, választás
joystick-east = A jobb oldali gomb: torlasz, vissza
joystick-start = Start: szünet
joystick-select = Select
joystick-left-shoulder = A bal vállgomb
joystick-right-shoulder = A jobb vállgomb
joystick-left-trigger = A bal ravasz
joystick-right-trigger = A jobb ravasz
