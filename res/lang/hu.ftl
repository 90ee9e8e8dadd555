# Hungarian, model-translated from en.ftl.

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
pad-lost = { $number }. játékos: a kontroller lecsatlakozott. Dugd vissza, vagy nyomj meg egy gombot egy másikon.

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

## Explo-Ducks: actions

ducks = Explo-Ducks
up = Fel
down = Le
left = Balra
right = Jobbra
bomb = Bomba
barrier = Torlasz

## Explo-Ducks: the lobby

player = { $number }. játékos
player-tag = J{ $number }
pad = { $number }. kontroller
no-pad = Lecsatolva
join = Beszállás
start = Meccs indítása
arena = Aréna
wins = Győzelmek száma
arena-capacity = { $theme } téma, legfeljebb { $count } kacsának
all-arenas = Összes aréna
hazards-on = Játékban: { $hazards }
hazards-off = A Klasszikus szabályokkal kimarad: { $hazards }
all-hazards-off = A Klasszikus szabályokkal kimaradnak a különleges mezők
hazard-pair = { $first }, { $second }
classic-rules = Klasszikus szabályok
you = Te
hint-join-then-start = Beszállás, majd indítás
hint-bots-and-teams = Botok és csapatok
hint-done = Kész
hint-switch = Be vagy ki
start-alone = Indítás botok ellen
shuffle = Vegyesen
shuffle-text = Minden menet más arénában
rules = Szabályok
classic = Klasszikus
party = Buli
switches = Bónuszok és szörnyek
party-only = Csak a Buli szabályokkal
seat = { $number }. hely
pilot = Játszik
person = Ember
nobody = Senki
bot = { $number }. bot
bot-of-skill = Bot: { $skill }
skill-easy = Könnyű
skill-normal = Közepes
skill-hard = Nehéz
skill-random = Véletlen
team = Csapat
team-name = { $letter } csapat
no-team = Nincs
one-team = Mindenki egy csapatban van. A meccshez két fél kell.

arena-pond = Kacsaúsztató
arena-duel = Délidő
arena-oasis = Oázis
arena-crypt = Kripta
arena-meadow = Rét
arena-glacier = Gleccser
arena-temple = Naptemplom
arena-moat = Vizesárok
arena-snowflake = Hópehely
arena-keep = Öregtorony
arena-reeds = Nádas
arena-sphinx = Szfinx
arena-lighthouse = Világítótorony
arena-pithead = Aknatorony
arena-carousel = Körhinta
arena-manor = Kísértetház
arena-rink = Jégpálya
arena-siege = Ostrom
arena-galleon = Gálya
arena-dunes = Dűnék
arena-rings = Három porond
arena-geode = Geóda
arena-mausoleum = Mauzóleum
arena-ramparts = Várfal
arena-orchard = Gyümölcsös
arena-sandbar = Homokpad
arena-shaft = Régi akna
arena-tightrope = Kötéltánc
arena-pumpkins = Tökföld
arena-igloo = Jégkunyhó

## Explo-Ducks: rounds and results

round = { $number }. menet: { $arena }
go = Rajt!
wins-of = { $wins } / { $target }
round-won = A menet győztese: { $name }!
match-won = A meccs győztese: { $name }!
draw = Döntetlen: senki sem nyert
standing = { $round }. menet · { $target } győzelemig
win-count = { $count } győzelem
next-round = Következő menet
rematch = Visszavágó
kills = Találat
own-goals = Öngól
boxes = Láda
hurry = Siess!
hint-fast-forward = Nyomva: gyorsít
slow-motion = Lassítás
hint-skip = Átugrás
hint-leave = Kilépés
demo = Bemutató: nyomj egy gombot

## Explo-Ducks: help

help-walk = Totyogj!
help-walk-text = A kártyádon látod a gombjaidat. Ha kicsit korán vagy későn fordulsz, akkor is becsúszol a sarkon.
help-bomb = Rakj bombát!
help-bomb-text = Aztán irány a sarok mögé! A bombáról le lehet sétálni, de rálépni senki sem tud.
help-flame = Vigyázz, láng!
help-flame-text = Négy irányba terjed, berobbantja a bombákat, és bárkit megsüt, téged is. A fal megállítja.
help-box = Törj ládákat!
help-box-text = Így nyílik az út, és némelyik bónuszt rejt. Vedd fel, mielőtt elég!
help-curses = Négy átok
help-curses-text = Lassú láb, rövid láng, bombahiány, vagy maguktól potyogó bombák. Mind egyformán néz ki.
help-win = Maradj az utolsó!
help-win-text = Ha utána még egy kicsit életben maradsz, tiéd a menet. Ha senki sem marad, döntetlen.
help-clock = Fogy az idő!
help-clock-text = Ha lejár az idő, bezárulnak a falak. Menekülj az árnyékuk alól!
help-teams = Álljatok össze!
help-teams-text = Az azonos zászlójú kacsák együtt nyernek, de egymás lángja nekik is árt.

power-ups = Bónuszok
extra-bomb = Plusz bomba
extra-bomb-text = Egyszerre eggyel több bombát rakhatsz le.
extra-reach = Hosszabb láng
extra-reach-text = A lángod egy mezővel messzebbre ér.
detonator = Távirányító
detonator-text = A bombáidnak nincs kanóca. Ha mind kint van, a bombagomb felrobbantja őket.
skates = Görkorcsolya
skates-text = Gyorsabban mozogsz.
invincible = Sérthetetlenség
invincible-text = { $seconds } másodpercig sem láng, sem szörny nem árthat neked.
ghost = Szellem
ghost-text = { $seconds } másodpercig átjársz falon, ládán, bombán. Érj ki, mire lejár!
barrier-text = A torlaszgomb ládát épít oda, ahol állsz. Egyszerre ennyivel több állhat: { $count }.
skull = Koponya
skull-text = A négy átok egyike, { $seconds } másodpercig. Hogy melyik, az játék közben derül ki.

monsters = Szörnyek
wanderer = Kóborló
wanderer-text = Egyenesen csúszik, néha szeszélyből fordul. Mint minden szörnynek, az érintése halálos.
phaser = Faljáró
phaser-text = Lassú, de átlebeg a falakon és a ládákon. Csak a bomba állítja meg.
hunter = Vadász
hunter-text = Gyors. Valahányszor akadályba ütközik, a legközelebbi kacsa felé indul.
tracker = Nyomkövető
tracker-text = Minden elágazásnál kiszimatolja, merre vagy, bár az orra néha téved.

party-rules = Buli szabályok
kick = Rúgás
kick-text = Sétálj neki egy bombának, és addig csúszik, míg valami meg nem állítja.
pierce = Fúróláng
pierce-text = A lángod átégeti a ládákat és a torlaszokat.
line-bomb = Bombasor
line-bomb-text = A saját bombádon állva nyomd meg újra: a többit sorban eléd rakja.
ice = Jég
ice-text = Egyenesen csúszol, míg le nem érsz róla, vagy neki nem mész valaminek.
belt = Futószalag
belt-text = Viszi a kacsákat és a bombákat. Szemben is mehetsz rajta, csak lassan.
tunnel = Alagút
tunnel-text = Lépj bele, és az azonos színű párjánál bukkansz elő.
bush = Bokor
bush-text = Elrejti a kacsákat és a bónuszokat. Leég, majd újra kinő.
darkness = Sötétség
darkness-text = Ha megállsz, eltűnsz. A mozgó kacsa, a bomba és a láng világít.
quicksand = Futóhomok
quicksand-text = Csak vánszorogni tudsz benne, az elrúgott bomba pedig beleragad.
tide = Dagály
tide-text = Ha feljön a víz, biztonságban úszol: a bomba és a láng kialszik benne.
cannon = Ágyú
cannon-text = Végiglő az egész soron. Ha megjelennek a nyilak, állj le róluk.
rails = Sín
cart = Csille
cart-text = Szállj be, és a sín végéig mindent elgázolsz, ami az utadba kerül.
trampoline = Trambulin
trampoline-text = Három mezővel arrébb repít, falak, bombák és lángok fölött.

## Explo-Ducks: replays

replays = Visszajátszások
no-replays = Még üres. Itt lesz meg a legutóbbi húsz meccsed.
replay-unreadable = Nem olvasható
replay-broken = Ez a visszajátszás csonka, módosított, vagy újabb verzióból való.
winner = Győztes: { $name }
unfinished = Félbemaradt
just-now = az imént
minutes-ago = { $count } perce
hours-ago = { $count } órája
days-ago = { $count } napja
time-of = { $now } / { $total }
hint-play = Lejátszás
hint-seek = Tekerés
hint-step = Léptetés
hint-speed = Sebesség

## PotionMixer

potions = PotionMixer
next-vessel = Következő edény
previous-vessel = Előző edény
auto-vessel = Automata választás
hint-vessel = Edény
hint-next = Következő
hint-previous = Előző
hint-auto-on = Automata: be
hint-auto-off = Automata: ki
end-game = Játék vége
end-game-question = Befejezed a játékot? A rekord így is megmarad.
rules-mistake = Hiba van a szabályfájlban

start-brewing = Kezdődjön a főzés
mode = Játékmód
difficulty = Nehézség
mode-text = { $recipes } recept, { $vessels } edény. { $stakes }
stakes-poison = Azt kapod el, amit akarsz: csak a méreg kerül életbe.
stakes-spill = A méreg és az elrontott keverék is életbe kerül.
stakes-miss = Kapj el minden hozzávalót: ami elszáll, életbe kerül.
stakes-all = Kapj el minden hozzávalót: ami elszáll vagy elromlik, életbe kerül.
records = Legtöbb pont: { $score } · Legtöbb főzet: { $potions }
records-changed-rules = Saját szabályok · Rekord: { $score } pont, { $potions } főzet

score = Pont
best = Rekord
potions-brewed = Főzet
lives = Élet: { $count }
and-more = és még { $count }
spilled = Elromlott!
poisoned = Méreg!
missed = Elszállt!
faster = Gyorsul!
game-over = Vége a játéknak
game-played = Mód: { $mode } · Nehézség: { $difficulty } · Idő: { $time }
new-record = Új rekord!
record-is = Rekord: { $count }
play-again = Új játék

help-catch = Kapd el a hozzávalókat
help-catch-text = Repülj fel és le. Ami a kezedben lévő edényhez ér, az belepottyan.
help-brew = Főzz bájitalt
help-brew-text = Gyűjts össze egy receptet bármilyen sorrendben. Az edény kártyáján látod, mi lehet belőle, és mi kell még.
help-vessels = Cserélj edényt
help-vessels-text = A letett edényben megmarad a keverék, így egyszerre több főzet is készülhet.
help-auto-text = Kapcsold be, és azt az edényt kapod, amelyiknek a következő hozzávaló a legtöbbet segít.
help-spill = Ügyelj a keverékre
help-spill-text = Amelyikből a saját edényében már nem lehet főzet, azt kiöntjük.
help-poison = Kerüld a mérget
help-poison-text = Tönkreteszi a kezedben lévő keveréket, és egy életbe kerül.
help-streak = Tartsd a sorozatot
help-streak-text = Minden { $count } hibátlan főzet növeli a szorzót. Egyetlen hiba, és kezdheted elölről.
help-pace = Tartsd az iramot
help-pace-text = Idővel minden gyorsabban repül. A hosszabb csóva gyorsabb hozzávalót jelent.
effect-lasts = { $seconds } másodpercig: { $effects }.
effect-speed = minden { $count }%-os sebességgel repül
effect-score = a főzetek { $count }%-ot érnek
effect-room = minden edény űrtartalma +{ $count }
effect-shield = a méreg nem árt neked
recipes = Receptek
recipe-text = { $parts }. { $points } pont.
times = { $count } × { $name }

## Millionaire

quiz = Milliomos
settings = Beállítások
leaderboard = Ranglista
hint-start = Indítás
hint-save = Mentés
hint-list = Listázás
hint-all = Mind
hint-scroll = Görgetés
hint-audience = Közönség
hint-answer = Válasz
hint-erase = Törlés
hint-type = Beírás
hint-go-on = Tovább
hint-stop = Megállok, viszem a pénzt
hint-menu = Főmenü
hint-open = Megnyitás
hint-built-in = Beépített kérdések
give-up = Feladom
give-up-prize = Feladod? A nyereményed { $prize } lenne.
keep-playing = Játszom tovább
quiz-about = Tizenöt kérdés, mindegyik 10 000 Ft-ot ér. Az ötödik és a tizedik után a pénz biztos.
rows-skipped = Kihagyott hibás sorok: { $count }. Az első: { $error }
cannot-open = Egy kérdésfájl nem használható
ask-path = Írd be a(z) { $file } teljes elérési útját:
ask-name = Hogy hívnak?
nameless = Játékos
audience-chance = A közönség eltalálja
setting-is = { $name }: { $value }
column-rank = Hely
column-name = Név
column-prize = Nyeremény
column-time = Játékidő
list-empty = Ezen a listán még senki sincs.
list-unfetched = Állítsd be a szűrőt és listázz, vagy kérd az összeset.
list-rows = { $first }–{ $last } / { $count }
forints = { $amount } Ft
ordering-round = A székért tedd sorba ezeket
order-right = Ez a helyes sorrend!
order-wrong = Nem jó: a sorrend { $order } volt. Jön egy másik.
question-number = { $number }. kérdés a 15-ből
lifeline-halve = Felezés
lifeline-vote = Közönségszavazás
locked-in = Megjelöltük…
answer-right = Helyes! Eddig { $prize } a tiéd.
answer-safe = Helyes! { $prize } már biztosan a tiéd.
answer-wrong = Nem jó! A helyes válasz: { $answer }
ended-won = { $name }, mind a tizenöt megvan!
ended-stopped = { $name } elviszi a pénzt
ended-lost = Vége a játéknak, { $name }
ended-dry = Elfogytak a kérdések
result-rank = { $rank }. hely a ranglistán ezekkel a beállításokkal
result-not-better = A korábbi eredményed marad a ranglistán
result-not-saved = Az eredményt nem sikerült menteni: { $error }

## Heroes' Battle: preparation

battle = Hősök csatája
new-battle = Új csata
resume-battle = Mentett csata folytatása
replace-battle-question = Az új csata felülírja a mentettet.
leave-battle = Mentés és kilépés
leave-battle-question = Kilépsz a csatából? Később folytathatod.
gold-easy = Könnyű
gold-medium = Közepes
gold-hard = Nehéz
opponent = Ellenfél
second-player = Második játékos
computer = Gép: { $skill }
purses = Neked { $own } aranyad lesz, a gépnek { $other }.
purses-equal = Mindketten { $own } aranyat kaptok.
side-blue = Kék
side-red = Piros

shop-title = { $side }: toborozz sereget
gold-left = Arany: { $amount }
shop-hero = Hős
shop-spells = Varázslatok (mana: { $count })
shop-army = Sereg
spells = Varázslatok
suggest-army = Javasolj sereget
suggest-army-text = Úgy költi el az aranyadat, ahogy a gép tenné, minden alkalommal másképp. Utána bármit módosíthatsz.
sell-all = Mindent eladok
sell-all-text = Amit eladsz, annak a teljes árát visszakapod.
place-army = Sereg felállítása
place-army-text = A megmaradt aranynak a csatában nincs haszna.
shop-no-gold = Erre nincs elég aranyad.
shop-no-more = Ebből nem lehet több.
shop-no-army = A sereghez legalább egy egység kell.
shop-lacks-mana = A hősödnek ehhez kevés a manája. Vegyél tudást!
shop-useless-spell = A hősödnek kevés a manája az egyik varázslatához. Vegyél tudást!
hint-shelf = Másik polc
hint-trade = Elad, vesz
hint-suggest = Javaslat
figure-health = Életerő { $count }
figure-damage = Sebzés { $least }-{ $most }
figure-speed = Sebesség { $count }
figure-initiative = Kezdeményezés { $count }

attack = Támadás
attack-text = Pontonként { $count }%-kal nő az egységeid sebzése, a hősöd csapása pedig +{ $damage } lesz.
defence = Védelem
defence-text = Pontonként { $count }%-kal kevesebbet sebeznek az ellenséges egységek. Hős ellen nem véd.
power = Varázserő
power-text = Minden pont erősebbé teszi a varázslataidat.
knowledge = Tudás
knowledge-text = Pontonként { $count } manát ad. Az elhasznált mana nem töltődik vissza.
morale = Morál
morale-text = Pontonként +{ $count } kezdeményezést ad az egységeidnek, így előbb lépnek.
luck = Szerencse
luck-text = Pontonként { $count }%-kal nő a kritikus találat esélye, ami duplán sebez.

spell-damage = Sebzés: { $amount }. Célpont: { $whom }.
spell-heal = Legfeljebb { $amount } életerőt ad vissza, holtaknak is. Célpont: { $whom }.
spell-teleport = Bármelyik szabad mezőre áthelyez. Célpont: { $whom }.
spell-shield = { $rounds } körig { $amount }%-kal kevesebb sebzés éri. Célpont: { $whom }.
target-enemy = egy ellenséges csapat
target-own = egy saját csapat
target-area = barát és ellenség egy { $size }×{ $size } mezős területen
target-everyone = minden csapat, a sajátjaid is
times-power = varázserő × { $count }
sum = ({ $first } + { $second })
sentences = { $first } { $second }
strike = Csapás
strike-text = Sebzés: { $amount }. Egy ellenséges csapatra, mana nélkül.

no-ability = Nincs különleges képessége.
shoots = Lő
shoots-text = Bárkire lőhet, de csak amíg nem áll mellette ellenség.
always-retaliates = Mindig visszavág
always-retaliates-text = Egy körben akárhányszor visszavág.
highest-damage = Legnagyobb sebzés
highest-damage-text = Mindig a legnagyobbat sebzi.
fire-breath = Tűzokádás
fire-breath-text = A visszavágás után a túlélők még egyszer lecsapnak ugyanarra a csapatra.

placing-title = { $side }: állítsd fel a csapataidat
placing-text = A két sötét oszlopban bárhová. Az íjásznak jól jön az őr; a tömeg vonzza a tűzlabdát.
hint-pick-up = Felvesz
hint-put-down = Letesz
to-battle = Csatába!
next-player = Következő játékos


## Heroes' Battle: the fight

battle-round = { $number }. kör
hero-ready = Léphet
hero-spent = Már lépett
has-retaliated = Már visszavágott
waits = Vár
act-wait = Vár
act-target = Cél
act-auto = Auto
act-speed = ×{ $count }
act-log = Napló
act-menu = Menü
auto-battle = Automata csata: nyomj meg bármit, és átveszed.
book-title = A hősöd (mana: { $count })
aim-turn = { $name }: válassz egy sötét mezőt vagy egy ellenséget, vagy várj.
aim-move = Ide lép.
aim-move-beside = Ide lép. A szomszédos ellenség üthet először.
aim-attack = Támadás.
aim-shoot = Lövés.
aim-destination = Ide teleportál.
refused-taken = Ez a mező foglalt.
refused-too-far = A csapat nem ér oda egy lépésben.
refused-no-enemy = Válassz egy ellenséges csapatot.
refused-not-adjacent = Túl messze van: csak szomszédot lehet támadni, és előtte nem lehet lépni.
refused-pinned = A csapat nem lőhet, amíg ellenség áll mellette.
refused-hero-has-acted = A hősöd ebben a körben már lépett.
refused-no-mana = A hősödnek ehhez kevés a manája.
refused-no-own-stack = Válaszd ki az egyik saját csapatodat.
span = { $least }–{ $most } (kb. { $usual })
preview-hurt = { $name }: { $amount } sebzés, { $units } elesett
preview-heal = { $name }: +{ $amount } életerő, +{ $units } egység
retaliation = Visszavágás
no-retaliation = Nincs visszavágás

log-moved = { $name } lép.
log-waited = { $name } vár.
log-melee = { $name } támad. { $result }
log-shot = { $name } lő. { $result }
log-retaliation = { $name } visszavág. { $result }
log-breath = { $name } tüzet okád. { $result }
log-hurt = { $name }: { $amount } sebzés, { $units } elesett.
log-healed = { $name }: { $amount } életerő vissza, { $units } feltámadt.
log-enchanted = Hatása alatt: { $name }.
log-hero = { $side } hős: { $deed }.
sum-blow = { $count } × dobás { $roll } × { $attack }% (támadás) × { $defence }% (védelem) = { $result }
sum-critical = kritikus találat: duplázva
sum-retaliation = visszavágás: felezve
sum-shield = pajzs: { $count }%-kal kevesebb
sum-attribute = { $name } { $points } × { $factor }
equals = { $sum } = { $result }
hint-earlier = Korábban
hint-later = Később

victory = Győzelem!
defeat = Vereség
side-wins = { $side } győzött!
casualties = { $side }: veszteségek
lost-of = { $lost } / { $all }
change-army = Sereg módosítása

help-turns = Ki következik?
help-turns-text = Körönként minden csapat egyszer lép, a nagyobb kezdeményezésű előbb. A sorrendet felül látod.
help-one-thing = Egyszerre egyet
help-one-thing-text = A csapat lép, támad vagy vár. Egy körben nem léphet és támadhat is.
help-first-blow = Az első ütés
help-first-blow-text = Ha odalépsz az ellenséghez, ő üt először. Viszont az íjász nem lőhet, ha ellenség áll mellette.
help-retaliation-text = A közelharc túlélői fél erővel visszaütnek, körönként egyszer.
help-hero-text = A hősöd körönként egyszer lecsaphat vagy varázsolhat, bármelyik csapatod lépése előtt.
help-stacks = Csapatok
help-stacks-text = Az életerő és a sebzés összeadódik. A kártya az egyetlen sebesült életerejét mutatja.
help-preview = Előbb nézd meg
help-preview-text = Mutass egy ellenségre: látod, meddig ér el, és mekkora sebzés várható, a kritikussal együtt.
help-later = Folytasd később
help-later-text = Győzöl, ha minden ellenséges egység elesett. A félbehagyott csatát elmentjük.

## The launcher's and the options' explanations

ducks-tagline = Bombák az útvesztőben, akár nyolc kacsának.
battle-tagline = Toborozz sereget, és győzd le a gépet vagy egy barátodat.
quiz-tagline = Tizenöt kérdés és két segítség.
potions-tagline = Kapd el a hozzávalókat, főzz, és kerüld a mérget.
display-text = Az F11 vagy az Alt+Enter bármikor átváltja.
volume-text = 0-nál néma.
language-text = Az automatikus a rendszer nyelvét követi.
shake-text = A robbanások és ütések megrázzák a képet.
flashes-text = Kapcsold ki, ha zavar a villogás.
rumble-text = A rezgőmotoros kontrollerekhez.
scanlines-text = Sötét csíkok, mint egy régi képernyőn. Legalább 1280×720 kell hozzá.

## The level editor

editor = Szerkesztő
brush-start = Kezdőmező
brush-wall = Fal
brush-box = Láda
brush-floor = Padló
brush-void = Pályán kívül
brush-path = Ösvény
brush-landmark = Nevezetesség
brush-party = Csak buliban
tool-paint = Festés
tool-fill = Kitöltés
tool-undo = Vissza
tool-redo = Újra
tool-test = Próba
mirror-off = Nincs tükör
mirror-across = Tükör oldalra
mirror-down = Tükör lefelé
mirror-four = Tükör 4 felé
unsaved = Nincs mentve
problem-none = A pálya játszható.
problem-open-wall = A külső fal nyitva van. Zárd le a jelölt mezőkön.
problem-starts = Legalább két kezdőmező kell. A kacsával festheted őket.
problem-tunnel = Egy alagúthoz pontosan két azonos színű bejárat kell.
problem-bomb = A jelölt kacsa nem tud elbújni az első bombája elől.
problem-cut-off = A jelölt kacsa sosem találkozhat a többiekkel.
problem-refused = Így nem jó: { $cause }.
theme = Téma
remix = Aréna átalakítása
remix-name = { $arena } remix
theme-pond = Tó
theme-desert = Sivatag
theme-snow = Hó
theme-castle = Vár
theme-harbour = Kikötő
theme-mine = Bánya
theme-circus = Cirkusz
theme-graveyard = Temető
width = Szélesség
height = Magasság
generate = Generálás
seed = { $number }. mag
new-level = Új pálya
leave-editor = Kilépés
level-name = A pálya neve
discard-question = A pályán mentetlen változások vannak. Eldobod őket?
discard = Eldobás
overwrite-question = Már van { $file }. Lecseréled?
overwrite = Csere
level-saved = Mentve: { $file }.
level-saved-unfinished = Mentve: { $file }, de még nem játszható.
level-added = „{ $name }” bekerült az arénák közé.
notice-file = Hiba: { $problem }

## Online

online = Hálózat
host-game = Játék indítása
join-address = Csatlakozás címmel
ask-address = A házigazda címe
password = Jelszó
watch-only = Csak nézem
searching = Játékok keresése a helyi hálózaton…
games-found = Játékok a helyi hálózaton
game-open = { $address }, { $taken }/{ $seats }
game-locked = { $address }, { $taken }/{ $seats }, jelszó
connecting = Csatlakozás…
hosting-on = A többiek ezen az UDP-porton csatlakozhatnak: { $port }.
waiting-for-host = A meccset a házigazda indítja.
waiting-for-others = Várunk a többiekre…
machine-host = Házigazda
machine-guest = { $number }. vendég
machine-own = { $name } (te)
watching = néző
ping = { $number } ms
machine-joined = { $name } csatlakozott.
machine-left = { $name } kilépett.
machine-dropped = { $name } kiesett. A kacsákat botok viszik tovább.
leave-online-question = Kilépsz a meccsből? Közben nem áll meg.
online-version = A házigazdának { $version } verziója van. Egyforma kell.
online-password = Hibás jelszó.
online-full = Ez a játék megtelt.
online-started = Ez a meccs már elkezdődött. Nézni még lehet.
online-no-answer = Nincs válasz. Ellenőrizd a címet, és hogy nyitva van-e a házigazda UDP-portja.
online-busy = Foglalt a port: { $port }. Fut már itt egy játék?
online-no-network = A hálózat nem használható.
online-unknown = Nincs ilyen című gép.
online-host-left = A házigazda kilépett.
online-desync = A gépek állása eltér, ezért a meccs véget ér. A felvétel mentve.

## Saving
notice-not-saved = { $file }: nem írható, a változásokat nem mentjük.

## What is wrong with a file. In English, a library's own words replace some of these.
file-error = { $file }: { $cause }
file-error-at = { $file }: { $place }: { $cause }
file-line = { $line }. sor
file-line-and-column = { $line }. sor, { $column }. oszlop{ $key }
file-unreadable = nem olvasható: { $reason }
file-unwritable = nem írható: { $reason }
file-missing = nincs ilyen fájl
file-no-folder = nincs ilyen mappa
file-forbidden = nincs hozzá jogosultság
file-is-a-folder = ez egy mappa
file-disk-full = megtelt a lemez
file-busy = egy másik program használja
file-system-fault = a rendszer hibát jelzett
file-no-home = nincs saját mappa; add meg: --saves MAPPA
file-too-large = túl nagy: legfeljebb { $limit } MiB lehet
file-not-text = nem szövegfájl; mentsd UTF-8 kódolással
file-empty = a fájl üres
file-bad-gzip = { $byte }. bájt vagy előtte: a fájl sérült
file-newer = újabb Explo-Duckshoz készült; itt az olvasható verzió: { $version }
file-newer-save = újabb verzióból való, ezért érintetlen marad
file-json-broken = hibás JSON
file-json-cut-off = hibás JSON: túl korán véget ér
file-json-spare-comma = hibás JSON: fölösleges vessző
file-json-no-comma = hibás JSON: hiányzik egy vessző vagy zárójel
file-unknown-key = ismeretlen kulcs: `{ $name }`; a kulcsok: { $names }
file-missing-key = hiányzó kulcs: `{ $name }`
file-unknown-name = ismeretlen név: `{ $name }`; a nevek: { $names }
file-key-twice = kétszer szerepel ez a kulcs: `{ $name }`
file-too-deep = túl mély az egymásba ágyazás: legfeljebb { $most } szint lehet
file-needs-range = ide egész szám kell { $least } és { $most } között
file-needs-number = ide egész szám kell
file-needs-list = ide lista kell, [ ] között
file-needs-object = ide objektum kell, {"{ }"} között
file-needs-truth = ide true vagy false kell
file-needs-text = ide szöveg kell, idézőjelek között
file-needs-short-text = ide egysoros szöveg kell, 1–{ $most } karakter
file-bad-value = ez az érték itt nem megengedett
file-entry-count = { $least }–{ $most } elem kell, nem { $count }
file-id-twice = kétszer szerepel ez az azonosító: `{ $id }`
file-too-many-lines = túl hosszú: legfeljebb { $limit } sor lehet
file-row-skipped = kihagyott sor: { $cause }
file-row-too-long = hosszabb, mint { $limit } bájt
file-too-few-columns = { $needed } oszlop kell, de csak { $count } van
file-too-many-columns = { $needed } helyett { $count } oszlopa van; tedd idézőjelbe azt a szöveget, amelyben `{ $delimiter }` van
file-no-usable-row = nincs használható sor a fájlban; { $cause }
file-no-questions = nincs használható sor: a fájlban nincs kérdés
file-question-length = a kérdés hossza 1–{ $limit } karakter lehet
file-answer-length = { $letter } válasz: a hossza 1–{ $limit } karakter lehet
file-category-length = a kategória hosszabb, mint { $limit } karakter
file-bad-difficulty = a nehézség `{ $cell }`, pedig 1 és 99 közötti szám kell
file-bad-answer = a helyes válasz `{ $cell }`, pedig A, B, C vagy D kell
file-bad-order = a helyes sorrend `{ $cell }`, pedig az A, B, C és D mindegyike egyszer kell
file-entry = { $number }. elem: { $cause }
file-true-or-false = az igaz-hamis kérdések kimaradnak ({ $count })
file-wrong-answer-count = 3 helyett { $count } rossz válasza van
file-bad-difficulty-word = a nehézség `{ $cell }`, pedig easy, medium vagy hard kell
file-not-a-level = ide csak pályát lehet húzni, ez pedig nem az
file-name-length = túl hosszú: legfeljebb { $limit } karakter lehet
file-tile = [{ $x }, { $y }] mező: { $cause }
file-level-size = túl nagy ({ $width }×{ $height }): legfeljebb { $wide } vagy { $tall } mező lehet
file-unknown-tile = ismeretlen mező: { $symbol }; ez lehet: # . x 1-8 w p h t vagy szóköz
file-open-wall = itt nyitva van a külső fal; zárd be ezzel: #
file-start-count = a pályára két kezdőmező kell (1–8), nem { $count }
file-start-twice = kétszer szerepel ez a kezdőmező: { $number }
file-hazard-place = különleges mező csak padlón vagy láda alatt lehet
file-unknown-hazard = ismeretlen különleges mező: { $symbol }; ez lehet: ~ ^ v < > A-D * ? % = N S W E O + K, vagy . ha nincs
file-tunnel-mouths = { $symbol } alagút: pontosan két bejárat kell
file-landmark-place = nevezetesség csak falon vagy üres helyen állhat: a nagy 3×2 mezőn
file-scenery-outside = a díszletnek a pályán belül kell lennie
file-unknown-scenery = ismeretlen díszlet: { $symbol }; ez lehet: , 1 2 3 4, vagy . ha nincs
file-cart-place = a csillének a sín végén kell állnia
file-cannon-place = az ágyúnak falon kell állnia, padló vagy láda felé nézve
file-newer-revision = újabb Explo-Duckshoz készült; itt a legújabb szabályváltozat: { $revision }
file-no-match = ezekkel a játékosokkal, győzelemszámmal vagy pályákkal nem lehet meccset játszani
file-too-few-starts = túl kevés a kezdőmező
file-speed-count = 1–32 elem kell
file-effect-count = `{ $id }` bónusz: 1–8 hatás kell
file-unknown-ingredient = `{ $id }` recept: `{ $name }` kell hozzá, de az nincs az `ingredients` listában
file-empty-recipe = `{ $id }` recept: nincs hozzávalója
file-recipe-size = `{ $id }` recept: egyik edénybe sem fér, mert { $size } hozzávalója van, a legnagyobb edénybe pedig { $room } fér
file-recipe-inside = `{ $id }` recept: sosem készülhet el, mert benne van egy egész másik: `{ $other }`
file-unknown-recipe = `{ $id }` játékmód: `{ $name }` kell hozzá, de az nincs a `recipes` listában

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
