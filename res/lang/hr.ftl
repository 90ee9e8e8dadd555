# Croatian, model-translated from en.ftl.

## Everywhere

back = Natrag
cancel = Odustani
on = Uključeno
off = Isključeno
hint-choose = Odabir
hint-select = Potvrdi
hint-change = Promijeni
hint-pause = Pauza
hint-page = Okreni stranicu

## Notices

notice-damaged = Spremljena datoteka je oštećena. Sačuvana je kao { $file }.
notice-unreadable = { $file } se ne može pročitati. Ostaje netaknuta, a promjene se neće spremiti.
notice-newer = { $file } je iz novije verzije. Ostaje netaknuta, a promjene se neće spremiti.
notice-unwritable = U mapu za spremanje ne može se pisati, pa se ništa neće spremiti.
notice-no-sound = Zvučni uređaj nije pronađen. Igra se bez zvuka.
notice-not-written = Snimka se nije mogla zapisati u zadanu datoteku.

## Title and pause

options = Postavke
quit = Izlaz
pick-a-game = Odaberi igru
paused = Pauza
resume = Nastavi
help = Kako se igra
quit-match = Napusti meč
quit-match-question = Napustiti meč? Rezultat će se izgubiti.
pad-lost = Kontroler igrača { $number } je odspojen. Spoji ga ponovno ili pritisni gumb na slobodnom kontroleru.

## Options

display = Prikaz
windowed = Prozor
fullscreen = Cijeli zaslon
music = Glazba
effects = Zvukovi
language = Jezik
language-system = Automatski
shake = Trešnja slike
flashes = Bljeskovi
scanlines = Linije starog zaslona
rumble = Vibracija

## Controls

controls-for = Kontrole: { $game }
key-set = Tipkovnica { $number }
gamepad = Kontroleri
unbound = (ništa)
hint-unbind = Ukloni
press-key = Pritisni novu tipku
press-button = Pritisni novi gumb
binding = { $owner }: { $action }
key-reserved = { $key } ima svoju namjenu. Probaj nešto drugo.
key-taken = { $key } se već koristi ({ $owner }: { $action }).
swap = Zamijeni ih
defaults = Vrati zadano
defaults-question = Vratiti sve tipke i gumbe na zadano?
key-test = Isprobaj tipkovnicu
key-test-help = Neka svi istodobno drže svoje tipke. Ako neka ne zasvijetli, tipkovnica ne prepoznaje tu kombinaciju: odaberi drugu tipku.
key-test-count = Sada pritisnuto: { $now }    Najviše odjednom: { $most }

## Names of keys and buttons

key-enter = Enter
key-escape = Esc
key-space = Razmak
key-keypad = Num { $key }
key-left = Lijevi { $key }
key-right = Desni { $key }
pad-south = Donji gumb
pad-east = Desni gumb
pad-west = Lijevi gumb
pad-north = Gornji gumb

## Explo-Ducks: actions

ducks = Explo-Ducks
up = Gore
down = Dolje
left = Lijevo
right = Desno
bomb = Bomba
barrier = Prepreka

## Explo-Ducks: the lobby

player = Igrač { $number }
player-tag = I{ $number }
pad = Kontroler { $number }
no-pad = Odspojen
join = Pridruži se
start = Započni meč
arena = Arena
wins = Broj pobjeda
arena-capacity = Tema { $theme }, najviše pataka: { $count }
all-arenas = Sve arene
hazards-on = U igri: { $hazards }
hazards-off = Klasična pravila isključuju: { $hazards }
all-hazards-off = Klasična pravila isključuju posebna polja
hazard-pair = { $first }, { $second }
classic-rules = Klasična pravila
you = Ti
hint-join-then-start = Pridruži se pa započni
hint-bots-and-teams = Botovi i timovi
hint-done = Gotovo
hint-switch = Uključi ili isključi
start-alone = Započni protiv botova
shuffle = Izmiješano
shuffle-text = Svaka runda u novoj areni
rules = Pravila
classic = Klasična
party = Tulum
switches = Pojačanja i čudovišta
party-only = Samo uz pravila Tulum
seat = Mjesto { $number }
pilot = Igra
person = Osoba
nobody = Nitko
bot = Bot { $number }
bot-of-skill = Bot: { $skill }
skill-easy = Lagan
skill-normal = Srednji
skill-hard = Težak
skill-random = Slučajan
team = Tim
team-name = Tim { $letter }
no-team = Bez tima
one-team = Svi su u istom timu. Za meč trebaju dvije strane.

arena-pond = Ribnjak
arena-duel = Točno u podne
arena-oasis = Oaza
arena-crypt = Kripta
arena-meadow = Livada
arena-glacier = Ledenjak
arena-temple = Hram sunca
arena-moat = Opkop
arena-snowflake = Pahulja
arena-keep = Utvrda
arena-reeds = Trščak
arena-sphinx = Sfinga
arena-lighthouse = Svjetionik
arena-pithead = Rudarski toranj
arena-carousel = Vrtuljak
arena-manor = Ukleti dvor
arena-rink = Klizalište
arena-siege = Opsada
arena-galleon = Galijun
arena-dunes = Dine
arena-rings = Tri arene
arena-geode = Geoda
arena-mausoleum = Mauzolej
arena-ramparts = Bedemi
arena-orchard = Voćnjak
arena-sandbar = Sprud
arena-shaft = Staro okno
arena-tightrope = Hod po užetu
arena-pumpkins = Polje bundeva
arena-igloo = Iglu

## Explo-Ducks: rounds and results

round = { $number }. runda: { $arena }
go = Kreni!
wins-of = { $wins } / { $target }
round-won = { $name } osvaja rundu!
match-won = { $name } osvaja meč!
draw = Neriješeno: nitko ne pobjeđuje
standing = { $round }. runda · igra se do { $target }
win-count =
    { $count ->
        [few] { $count } pobjede
       *[other] { $count } pobjeda
    }
next-round = Sljedeća runda
rematch = Revanš
kills = Pogoci
own-goals = Autogoli
boxes = Sanduci
hurry = Požuri!
hint-fast-forward = Drži: brže
slow-motion = Usporena snimka
hint-skip = Preskoči
hint-leave = Izađi
demo = Demo: pritisni bilo što

## Explo-Ducks: help

help-walk = Gegaj se
help-walk-text = Tvoje su tipke na tvojoj kartici. Skreneš li malo prerano ili prekasno, skliznut ćeš oko ugla.
help-bomb = Postavi bombu
help-bomb-text = Zatim bježi iza ugla! S bombe možeš sići, ali nitko ne može stati na nju.
help-flame = Čuvaj se plamena
help-flame-text = Širi se na četiri strane, pali druge bombe i peče svakoga, pa i tebe. Zidovi ga zaustavljaju.
help-box = Razbijaj sanduke
help-box-text = Tako otvaraš put, a neki skrivaju pojačanje. Pokupi ga prije nego što izgori.
help-curses = Četiri kletve
help-curses-text = Spore noge, kratak plamen, nema bombi ili bombe koje same ispadaju. Sve izgledaju isto.
help-win = Budi zadnja patka
help-win-text = Preživi zatim još trenutak i runda je tvoja. Ako nitko ne preživi, neriješeno je.
help-clock = Pazi na sat
help-clock-text = Kad vrijeme istekne, zidovi se zatvaraju. Makni se ispod njihovih sjena!
help-teams = Udružite se
help-teams-text = Patke pod istom zastavom pobjeđuju zajedno, ali plamen suigrača i dalje peče.

power-ups = Pojačanja
extra-bomb = Dodatna bomba
extra-bomb-text = Možeš postaviti jednu bombu više odjednom.
extra-reach = Veći domet
extra-reach-text = Tvoj plamen seže jedno polje dalje.
detonator = Detonator
detonator-text = Tvoje bombe nemaju fitilj. Kad su sve postavljene, tipka za bombu ih aktivira.
skates = Koturaljke
skates-text = Krećeš se brže.
invincible = Neranjivost
invincible-text = Sljedećih { $seconds } s ne mogu ti nauditi ni plamen ni čudovišta.
ghost = Duh
ghost-text = Sljedećih { $seconds } s prolaziš kroz zidove, sanduke i bombe. Izađi prije isteka!
barrier-text = Tipka za prepreku gradi sanduk gdje stojiš. Odjednom ih smiješ imati { $count } više.
skull = Lubanja
skull-text = Jedna od četiri kletve, na { $seconds } s. Koja je, doznat ćeš u igri.

monsters = Čudovišta
wanderer = Lutalica
wanderer-text = Klizi ravno i skreće iz hira. Kao i sva čudovišta, ubija dodirom.
phaser = Utvara
phaser-text = Spora je, ali lebdi kroz zidove i sanduke. Samo je bomba zadržava.
hunter = Lovac
hunter-text = Brz je. Kad god u nešto udari, kreće prema najbližoj patki.
tracker = Tragač
tracker-text = Na svakom raskrižju nanjuši put do tebe, iako ga nos katkad prevari.

party-rules = Pravila Tulum
kick = Udarac
kick-text = Zaleti se u bombu i klizit će dok je nešto ne zaustavi.
pierce = Svrdlo
pierce-text = Tvoj plamen prolazi kroz sanduke i prepreke.
line-bomb = Niz bombi
line-bomb-text = Pritisni opet dok stojiš na svojoj bombi i ostale će se poredati ispred tebe.
ice = Led
ice-text = Kližeš ravno dok ne siđeš s njega ili u nešto ne udariš.
belt = Pokretna traka
belt-text = Nosi patke i bombe. Možeš hodati i protiv nje, ali polako.
tunnel = Tunel
tunnel-text = Uđi i izaći ćeš na drugom otvoru iste boje.
bush = Grm
bush-text = Skriva patke i pojačanja. Izgori, pa ponovno izraste.
darkness = Mrak
darkness-text = Stani i nestat ćeš. Svijetle patke u hodu, bombe i plamen.
quicksand = Živi pijesak
quicksand-text = Kroz njega se jedva vučeš, a šutnute bombe u njemu zapnu.
tide = Plima
tide-text = Kad voda naraste, plivaš na sigurnom: bombe i plamen u njoj se gase.
cannon = Top
cannon-text = Puca niz cijeli prolaz. Kad se pojave strelice, makni se s njih.
rails = Tračnice
cart = Vagonet
cart-text = Uskoči i vozi do kraja pruge, gazeći sve na njoj.
trampoline = Trampolin
trampoline-text = Baca te tri polja dalje, preko zidova, bombi i plamena.

## Explo-Ducks: replays

replays = Snimke
no-replays = Još ništa. Ovdje će se čuvati tvojih zadnjih dvadeset mečeva.
replay-unreadable = Ne može se pročitati
replay-broken = Ova je snimka nepotpuna, izmijenjena ili iz novije verzije.
winner = Pobjednik: { $name }
unfinished = Nedovršeno
just-now = upravo sada
minutes-ago = prije { $count } min
hours-ago = prije { $count } h
days-ago =
    { $count ->
        [one] prije { $count } dan
       *[other] prije { $count } dana
    }
time-of = { $now } / { $total }
hint-play = Pokreni
hint-seek = Premotaj
hint-step = Korak
hint-speed = Brzina

## PotionMixer

potions = PotionMixer
next-vessel = Sljedeća posuda
previous-vessel = Prethodna posuda
auto-vessel = Automatski izbor
hint-vessel = Posuda
hint-next = Sljedeća
hint-previous = Prethodna
hint-auto-on = Automatski: da
hint-auto-off = Automatski: ne
end-game = Završi igru
end-game-question = Završiti igru? Rekord se ipak računa.
rules-mistake = U datoteci s pravilima je pogreška

start-brewing = Počni kuhati
mode = Način igre
difficulty = Težina
mode-text = Recepata: { $recipes }. Posuda: { $vessels }. { $stakes }
stakes-poison = Hvataj što želiš: samo te otrov stoji života.
stakes-spill = Otrov i pokvarena smjesa stoje te života.
stakes-miss = Uhvati svaki sastojak: promašaj te stoji života.
stakes-all = Uhvati svaki sastojak: promašaj ili pokvarena smjesa stoje te života.
records = Najviše bodova: { $score } · Najviše napitaka: { $potions }
records-changed-rules = Vlastita pravila · Najviše bodova: { $score }, napitaka: { $potions }

score = Bodovi
best = Rekord
potions-brewed = Napitci
lives = Životi: { $count }
and-more = i još { $count }
spilled = Pokvareno!
poisoned = Otrov!
missed = Promašaj!
faster = Brže!
game-over = Kraj igre
game-played = Način: { $mode } · Težina: { $difficulty } · Vrijeme: { $time }
new-record = Novi rekord!
record-is = Rekord: { $count }
play-again = Igraj ponovno

help-catch = Hvataj sastojke
help-catch-text = Leti gore-dolje. Što god dotakne posudu u tvojoj ruci, upada u nju.
help-brew = Kuhaj napitke
help-brew-text = Skupi recept bilo kojim redom. Kartica posude pokazuje što može postati i što joj nedostaje.
help-vessels = Mijenjaj posude
help-vessels-text = Odložena posuda čuva smjesu, pa možeš kuhati više napitaka odjednom.
help-auto-text = Uključi ga i dobit ćeš posudu kojoj sljedeći sastojak najviše pomaže.
help-spill = Pazi na smjesu
help-spill-text = Ona koja u svojoj posudi više ne može postati napitak izlijeva se.
help-poison = Izbjegavaj otrov
help-poison-text = Uništava smjesu u tvojoj ruci i stoji te života.
help-streak = Održi niz
help-streak-text = Množitelj raste s napitcima bez pogreške (korak: { $count }). Jedna ga pogreška poništava.
help-pace = Drži korak
help-pace-text = S vremenom sve leti brže. Dulji trag znači brži sastojak.
effect-lasts = Tijekom { $seconds } s: { $effects }.
effect-speed = sve leti na { $count }% brzine
effect-score = napitci donose { $count }% bodova
effect-room = u svaku posudu stane { $count } više
effect-shield = otrov ti ne može ništa
recipes = Recepti
recipe-text = { $parts }. Bodovi: { $points }.
times = { $count } × { $name }

## Millionaire

quiz = Milijunaš
settings = Postavke
leaderboard = Ljestvica
hint-start = Počni
hint-save = Spremi
hint-list = Prikaži
hint-all = Sve
hint-scroll = Pomakni
hint-audience = Publika
hint-answer = Odgovor
hint-erase = Obriši
hint-type = Upiši
hint-go-on = Nastavi
hint-stop = Stani i zadrži novac
hint-menu = Glavni izbornik
hint-open = Otvori
hint-built-in = Ugrađena pitanja
give-up = Odustani
give-up-prize = Odustaješ? Odlaziš s { $prize }.
keep-playing = Nastavi igrati
quiz-about = Petnaest pitanja, svako vrijedi 10.000 Ft. Peto i deseto zajamčeni su pragovi.
rows-skipped = Preskočeni neispravni redci: { $count }. Prvi: { $error }
cannot-open = Datoteka s pitanjima ne može se upotrijebiti
ask-path = Upiši apsolutnu putanju datoteke { $file }:
ask-name = Kako se zoveš?
nameless = Igrač
audience-chance = Publika pogađa
setting-is = { $name }: { $value }
column-rank = Mjesto
column-name = Ime
column-prize = Nagrada
column-time = Vrijeme
list-empty = Na ovoj ljestvici još nema nikoga.
list-unfetched = Postavi filtar i prikaži ljestvicu ili prikaži sve.
list-rows = { $first }–{ $last } od { $count }
forints = { $amount } Ft
ordering-round = Za vruću stolicu poredaj odgovore
order-right = To je točan redoslijed!
order-wrong = Netočno: redoslijed je bio { $order }. Slijedi novo pitanje.
question-number = Pitanje { $number } od 15
lifeline-halve = Pola-pola
lifeline-vote = Pitaj publiku
locked-in = Konačan odgovor…
answer-right = Točno! Imaš { $prize }.
answer-safe = Točno! { $prize } sada je sigurno tvoje.
answer-wrong = Netočno! Točan odgovor: { $answer }
ended-won = { $name }, svih petnaest je točno!
ended-stopped = { $name } uzima novac
ended-lost = Igra je gotova, { $name }
ended-dry = Nema više pitanja
result-rank = { $rank }. mjesto na ljestvici uz ove postavke
result-not-better = Na ljestvici ostaje tvoj raniji rezultat
result-not-saved = Rezultat nije spremljen: { $error }

## Heroes' Battle: preparation

battle = Bitka junaka
new-battle = Nova bitka
resume-battle = Nastavi spremljenu bitku
replace-battle-question = Nova bitka zamijenit će spremljenu.
leave-battle = Spremi i izađi
leave-battle-question = Napustiti bitku? Možeš je nastaviti poslije.
gold-easy = Lako
gold-medium = Srednje
gold-hard = Teško
opponent = Protivnik
second-player = Drugi igrač
computer = Računalo: { $skill }
purses = Dobivaš { $own } zlata, a računalo { $other }.
purses-equal = Svatko dobiva { $own } zlata.
side-blue = Plavi
side-red = Crveni

shop-title = { $side }: okupi vojsku
gold-left = Zlato: { $amount }
shop-hero = Junak
shop-spells = Čarolije (mana: { $count })
shop-army = Vojska
spells = Čarolije
suggest-army = Predloži vojsku
suggest-army-text = Troši sve tvoje zlato onako kako bi računalo, svaki put drukčije. Poslije možeš sve promijeniti.
sell-all = Prodaj sve
sell-all-text = Za sve što prodaš dobivaš natrag punu cijenu.
place-army = Rasporedi vojsku
place-army-text = Preostalo zlato u bitki ne koristi ničemu.
shop-no-gold = Nemaš dovoljno zlata za to.
shop-no-more = Toga ne možeš imati više.
shop-no-army = Vojska treba barem jednu jedinicu.
shop-lacks-mana = Tvoj junak za ovo ima premalo mane. Kupi znanje.
shop-useless-spell = Tvoj junak ima premalo mane za jednu od čarolija. Kupi znanje.
hint-shelf = Druga polica
hint-trade = Prodaj, kupi
hint-suggest = Prijedlog
figure-health = Zdravlje { $count }
figure-damage = Šteta { $least }-{ $most }
figure-speed = Brzina { $count }
figure-initiative = Inicijativa { $count }

attack = Napad
attack-text = Svaki bod dodaje { $count }% šteti tvojih jedinica i { $damage } udarcu tvog junaka.
defence = Obrana
defence-text = Svaki bod smanjuje štetu od neprijateljskih jedinica za { $count }%. Protiv junaka ne pomaže.
power = Moć
power-text = Svaki bod pojačava tvoje čarolije.
knowledge = Znanje
knowledge-text = Svaki bod daje { $count } mane. Potrošena mana se ne vraća.
morale = Moral
morale-text = Svaki bod dodaje { $count } inicijativi tvojih jedinica, pa su prije na redu.
luck = Sreća
luck-text = Svaki bod dodaje { $count }% izgledima za kritičan pogodak, koji nanosi dvostruku štetu.

spell-damage = Šteta: { $amount }. Meta: { $whom }.
spell-heal = Vraća do { $amount } zdravlja, i mrtvima. Meta: { $whom }.
spell-teleport = Premješta na bilo koje slobodno polje. Meta: { $whom }.
spell-shield = Primljena šteta pada za { $amount }%. Krugova: { $rounds }. Meta: { $whom }.
target-enemy = jedan neprijateljski odred
target-own = jedan tvoj odred
target-area = i tvoji i njihovi u kvadratu { $size }×{ $size }
target-everyone = svi odredi, i tvoji
times-power = moć × { $count }
sum = ({ $first } + { $second })
sentences = { $first } { $second }
strike = Udarac
strike-text = Šteta: { $amount }. Pogađa jedan neprijateljski odred, bez mane.

no-ability = Nema posebnih sposobnosti.
shoots = Gađa
shoots-text = Gađa bilo kojeg neprijatelja, ali samo dok nijedan ne stoji uz njega.
always-retaliates = Uvijek uzvraća
always-retaliates-text = Uzvraća neograničeno mnogo puta u krugu.
highest-damage = Najveća šteta
highest-damage-text = Uvijek nanosi svoju najveću štetu.
fire-breath = Vatreni dah
fire-breath-text = Nakon uzvrata preživjeli još jednom pogađaju isti odred.

placing-title = { $side }: rasporedi odrede
placing-text = Bilo gdje u dva tamna stupca. Strijelcima treba straža; gužva priziva vatrenu kuglu.
hint-pick-up = Podigni
hint-put-down = Spusti
to-battle = U boj!
next-player = Sljedeći igrač


## Heroes' Battle: the fight

battle-round = { $number }. krug
hero-ready = Spreman
hero-spent = Odigrao
has-retaliated = Već je uzvratio
waits = Čeka
act-wait = Čekaj
act-target = Meta
act-auto = Auto
act-speed = ×{ $count }
act-log = Zapis
act-menu = Izbornik
auto-battle = Automatska bitka: pritisni bilo što i preuzmi.
book-title = Tvoj junak (mana: { $count })
aim-turn = { $name }: odaberi tamno polje ili neprijatelja, ili čekaj.
aim-move = Pomakni se ovamo.
aim-move-beside = Pomakni se ovamo. Susjedni neprijatelj udarit će prvi.
aim-attack = Napadni.
aim-shoot = Gađaj.
aim-destination = Teleportiraj ovamo.
refused-taken = To je polje zauzeto.
refused-too-far = Odred ne može stići onamo u jednom potezu.
refused-no-enemy = Odaberi neprijateljski odred.
refused-not-adjacent = Predaleko: odred napada samo susjeda i prije toga se ne može pomaknuti.
refused-pinned = Odred ne može gađati dok uz njega stoji neprijatelj.
refused-hero-has-acted = Tvoj je junak u ovom krugu već odigrao.
refused-no-mana = Tvoj junak za to ima premalo mane.
refused-no-own-stack = Odaberi jedan od svojih odreda.
span = { $least }–{ $most } (oko { $usual })
preview-hurt = { $name }: šteta { $amount }, palih { $units }
preview-heal = { $name }: zdravlje +{ $amount }, jedinica +{ $units }
retaliation = Uzvrat
no-retaliation = Bez uzvrata

log-moved = { $name } se pomiče.
log-waited = { $name } čeka.
log-melee = { $name } napada. { $result }
log-shot = { $name } gađa. { $result }
log-retaliation = { $name } uzvraća. { $result }
log-breath = { $name } riga vatru. { $result }
log-hurt = { $name }: šteta { $amount }, palih { $units }.
log-healed = { $name }: vraćeno zdravlje { $amount }, oživljenih { $units }.
log-enchanted = Djeluje na: { $name }.
log-hero = { $side } junak: { $deed }.
sum-blow = { $count } × bačeno { $roll } × { $attack }% (napad) × { $defence }% (obrana) = { $result }
sum-critical = kritičan pogodak: dvostruko
sum-retaliation = uzvrat: napola
sum-shield = štit: { $count }% manje
sum-attribute = { $name } { $points } × { $factor }
equals = { $sum } = { $result }
hint-earlier = Ranije
hint-later = Kasnije

victory = Pobjeda!
defeat = Poraz
side-wins = { $side } pobjeđuje!
casualties = { $side }: gubici
lost-of = { $lost } od { $all }
change-army = Promijeni vojsku

help-turns = Redoslijed
help-turns-text = Svaki odred igra jednom u krugu, prvi onaj s najvećom inicijativom. Traka gore pokazuje tko slijedi.
help-one-thing = Samo jedno
help-one-thing-text = Odred se pomiče, napada ili čeka. Nikad se ne pomiče i napada u istom potezu.
help-first-blow = Prvi udarac
help-first-blow-text = Priđeš li neprijatelju, on udara prvi. Ali strijelci ne mogu gađati dok je neprijatelj uz njih.
help-retaliation-text = Preživjeli u borbi izbliza uzvraćaju upola slabije, jednom u krugu.
help-hero-text = Jednom u krugu, prije poteza bilo kojeg tvog odreda, junak može udariti ili čarati.
help-stacks = Odredi
help-stacks-text = Zdravlje i šteta se zbrajaju. Kartica pokazuje zdravlje jedine ranjene jedinice.
help-preview = Prvo pogledaj
help-preview-text = Pokaži na neprijatelja i vidjet ćeš njegov doseg i očekivanu štetu, uključujući kritičnu.
help-later = Završi poslije
help-later-text = Pobjeđuješ kad uništiš sve neprijateljske jedinice. Napuštena bitka se sprema.

## The launcher's and the options' explanations

ducks-tagline = Bombe u labirintu, za najviše osam pataka.
battle-tagline = Okupi vojsku i nadmudri računalo ili prijatelja.
quiz-tagline = Petnaest pitanja i dva jokera.
potions-tagline = Hvataj sastojke, kuhaj napitke, izbjegavaj otrov.
display-text = F11 ili Alt+Enter mijenja ga u svakom trenutku.
volume-text = Na 0 je tišina.
language-text = Automatski prati jezik sustava.
shake-text = Eksplozije i udarci tresu sliku.
flashes-text = Isključi ako ti treperenje smeta.
rumble-text = Za kontrolere koji imaju motore.
scanlines-text = Tamne crte kao na starom zaslonu. Treba barem 1280×720.

## The level editor

editor = Uređivač
brush-start = Početno polje
brush-wall = Zid
brush-box = Sanduk
brush-floor = Pod
brush-void = Izvan arene
brush-path = Staza
brush-landmark = Znamenitost
brush-party = Samo za Tulum
tool-paint = Oboji
tool-fill = Ispuni
tool-undo = Poništi
tool-redo = Ponovi
tool-test = Isprobaj
mirror-off = Bez zrcala
mirror-across = Zrcali bočno
mirror-down = Zrcali dolje
mirror-four = Zrcali 4 puta
unsaved = Nije spremljeno
problem-none = Arena je spremna za igru.
problem-open-wall = Vanjski zid je otvoren. Zatvori ga na označenim poljima.
problem-starts = Trebaju barem dva početna polja. Postavi ih patkom.
problem-tunnel = Tunel treba točno dva otvora iste boje.
problem-bomb = Označena patka nema se kamo skriti od svoje prve bombe.
problem-cut-off = Označena patka nikad ne može doći do ostalih.
problem-refused = Ne valja: { $cause }.
theme = Tema
remix = Preradi arenu
remix-name = { $arena } remiks
theme-pond = Ribnjak
theme-desert = Pustinja
theme-snow = Snijeg
theme-castle = Dvorac
theme-harbour = Luka
theme-mine = Rudnik
theme-circus = Cirkus
theme-graveyard = Groblje
width = Širina
height = Visina
generate = Generiraj
seed = Sjeme { $number }
new-level = Nova arena
leave-editor = Izađi iz uređivača
level-name = Ime arene
discard-question = Arena ima nespremljene izmjene. Odbaciti ih?
discard = Odbaci
overwrite-question = { $file } već postoji. Zamijeniti?
overwrite = Zamijeni
level-saved = Spremljeno kao { $file }.
level-saved-unfinished = Spremljeno kao { $file }, ali se još ne može igrati.
level-added = „{ $name }” je sada među arenama.
notice-file = Problem: { $problem }

## Online

online = Mreža
host-game = Ugosti igru
join-address = Spoji se adresom
ask-address = Adresa domaćina
password = Lozinka
watch-only = Samo gledaj
searching = Tražim igre na ovoj mreži…
games-found = Igre na ovoj mreži
game-open = { $address }, { $taken }/{ $seats }
game-locked = { $address }, { $taken }/{ $seats }, lozinka
connecting = Spajanje…
hosting-on = Ostali se mogu spojiti na UDP port { $port }.
waiting-for-host = Meč pokreće domaćin.
waiting-for-others = Čekamo ostale…
machine-host = Domaćin
machine-guest = Gost { $number }
machine-own = { $name } (ti)
watching = gleda
ping = { $number } ms
machine-joined = { $name } se spojio.
machine-left = { $name } je otišao.
machine-dropped = { $name } je ispao. Patke preuzimaju botovi.
leave-online-question = Napustiti meč? Ne čeka dok odlučuješ.
online-version = Domaćin ima verziju { $version }. Mora biti ista.
online-password = Pogrešna lozinka.
online-full = Ta je igra puna.
online-started = Taj je meč počeo. Još ga možeš gledati.
online-no-answer = Nema odgovora. Provjeri adresu i je li UDP port domaćina otvoren.
online-busy = Port { $port } je zauzet. Je li ovdje već pokrenuta igra?
online-no-network = Mreža se ne može koristiti.
online-unknown = Nema računala s tom adresom.
online-host-left = Domaćin je otišao.
online-desync = Računala se više ne slažu pa meč završava. Snimka je spremljena.

## Saving
notice-not-saved = U { $file } se ne može pisati, pa se promjene neće spremiti.

## What is wrong with a file. In English, a library's own words replace some of these.
file-error = { $file }: { $cause }
file-error-at = { $file }: { $place }: { $cause }
file-line = redak { $line }
file-line-and-column = redak { $line }, stupac { $column }{ $key }
file-unreadable = ne može se pročitati: { $reason }
file-unwritable = ne može se zapisati: { $reason }
file-missing = nema takve datoteke
file-no-folder = nema takve mape
file-forbidden = nema dopuštenja
file-is-a-folder = to je mapa
file-disk-full = disk je pun
file-busy = koristi je drugi program
file-system-fault = sustav je javio pogrešku
file-no-home = nema osobne mape; navedi --saves MAPA
file-too-large = prevelika je: granica je { $limit } MiB
file-not-text = nije tekstna datoteka; spremi je kao UTF-8
file-empty = datoteka je prazna
file-bad-gzip = bajt { $byte } ili prije: datoteka je oštećena
file-newer = napravljena je za noviji Explo-Ducks; ovaj čita verziju { $version }
file-newer-save = iz novije je verzije, pa ostaje netaknuta
file-json-broken = neispravan JSON
file-json-cut-off = neispravan JSON: prerano završava
file-json-spare-comma = neispravan JSON: suvišan zarez
file-json-no-comma = neispravan JSON: nedostaje zarez ili zagrada
file-unknown-key = nepoznat ključ `{ $name }`; ključevi su: { $names }
file-missing-key = nedostaje ključ `{ $name }`
file-unknown-name = nepoznat naziv `{ $name }`; nazivi su: { $names }
file-key-twice = ključ `{ $name }` naveden je dvaput
file-too-deep = preduboko ugniježđeno: granica je { $most } razine
file-needs-range = očekuje se cijeli broj od { $least } do { $most }
file-needs-number = očekuje se cijeli broj
file-needs-list = očekuje se popis u [ ]
file-needs-object = očekuje se objekt u {"{ }"}
file-needs-truth = očekuje se true ili false
file-needs-text = očekuje se tekst u navodnicima
file-needs-short-text = očekuje se od 1 do { $most } znakova u jednom retku
file-bad-value = ta vrijednost ovdje nije dopuštena
file-entry-count = broj stavki mora biti od { $least } do { $most }, a ne { $count }
file-id-twice = oznaka `{ $id }` navedena je dvaput
file-too-many-lines = preduga je: granica je { $limit } redaka
file-row-skipped = redak je preskočen: { $cause }
file-row-too-long = dulji je od { $limit } bajta
file-too-few-columns = ima { $count } od potrebnih { $needed } stupaca
file-too-many-columns = broj stupaca je { $count }, a ne { $needed }; tekst sa znakom `{ $delimiter }` treba staviti u navodnike
file-no-usable-row = u datoteci nema upotrebljivog retka; { $cause }
file-no-questions = nema upotrebljivog retka: u datoteci nema pitanja
file-question-length = pitanje mora imati od 1 do { $limit } znakova
file-answer-length = odgovor { $letter } mora imati od 1 do { $limit } znakova
file-category-length = kategorija ima više od { $limit } znakova
file-bad-difficulty = težina je `{ $cell }`, a ne broj od 1 do 99
file-bad-answer = točan odgovor je `{ $cell }`, a ne A, B, C ili D
file-bad-order = točan redoslijed je `{ $cell }`, a ne A, B, C i D po jednom
file-entry = stavka { $number }: { $cause }
file-true-or-false = pitanja točno-netočno su izostavljena ({ $count })
file-wrong-answer-count = broj netočnih odgovora je { $count }, a ne 3
file-bad-difficulty-word = težina je `{ $cell }`, a ne easy, medium ili hard
file-not-a-level = ovamo se može povući samo razina, a ovo to nije
file-name-length = predugo: granica je { $limit } znakova
file-tile = polje [{ $x }, { $y }]: { $cause }
file-level-size = prevelika je ({ $width }×{ $height }): granica je { $wide } ili { $tall } polja
file-unknown-tile = nepoznato polje { $symbol }; upotrijebi # . x 1-8 w p h t ili razmak
file-open-wall = vanjski zid ovdje je otvoren; zatvori ga znakom #
file-start-count = razina treba dva početna polja (od 1 do 8), a ne { $count }
file-start-twice = početno polje { $number } navedeno je dvaput
file-hazard-place = posebno polje mora biti na podu ili ispod sanduka
file-unknown-hazard = nepoznato posebno polje { $symbol }; upotrijebi ~ ^ v < > A-D * ? % = N S W E O + K ili . ako ga nema
file-tunnel-mouths = tunel { $symbol } treba točno dva otvora
file-landmark-place = znamenitost mora stajati na zidu ili praznini: velika na 3×2 polja
file-scenery-outside = ukras mora biti unutar razine
file-unknown-scenery = nepoznat ukras { $symbol }; upotrijebi , 1 2 3 4 ili . ako ga nema
file-cart-place = vagonet mora stajati na kraju pruge
file-cannon-place = top mora stajati na zidu i gledati prema podu ili sanduku
file-newer-revision = napravljena je za noviji Explo-Ducks; ovaj igra reviziju { $revision }
file-no-match = s tim igračima, brojem pobjeda ili arenama ne može se igrati meč
file-too-few-starts = premalo početnih polja
file-speed-count = treba od 1 do 32 stavke
file-effect-count = pojačanje `{ $id }` treba od 1 do 8 učinaka
file-unknown-ingredient = recept `{ $id }` treba `{ $name }`, a toga nema u `ingredients`
file-empty-recipe = recept `{ $id }` nema sastojaka
file-recipe-size = recept `{ $id }` ne stane ni u jednu posudu: broj sastojaka je { $size }, a u najveću stane { $room }
file-recipe-inside = recept `{ $id }` nikad se ne bi mogao dovršiti: sadrži cijeli `{ $other }`
file-unknown-recipe = način `{ $id }` treba `{ $name }`, a toga nema u `recipes`

## Bindings
keyboard = Tipkovnica
pads-differ = Svaki kontroler ima svoj raspored. Pritisni gumb na njemu da ga vidiš.
action-wait = Čekaj, gotovo
action-next = Sljedeća meta, polica
action-sell = Prodaj redak
action-speed = Brzina
action-last-brush = Prethodni kist
action-next-brush = Sljedeći kist
action-mirror = Zrcalo
hint-case = Mala i velika slova

## A joystick that SDL does not know
joystick-unknown = „{ $name }” nije poznat kontroler. Za postavljanje pritisni njegov gumb u nekom izborniku.
joystick-setup = Postavljanje palice
joystick-step = { $number } od { $count }
joystick-press = Gurni ili pritisni to na palici.
joystick-optional = Pritisni to na palici. Ako toga nema, preskoči donjim gumbom.
joystick-no-start = Pritisni to ili preskoči donjim gumbom. Ako nema Starta, za pauzu drži oba gumba jednu sekundu.
joystick-taken = To već ima svoju namjenu. Probaj nešto drugo.
joystick-ready = Palica je spremna. U postavkama je možeš ponovno postaviti.
joystick-south = Donji gumb: bomba, odabir
joystick-east = Desni gumb: prepreka, natrag
joystick-start = Start: pauza
joystick-select = Select
joystick-left-shoulder = Lijevi rameni gumb
joystick-right-shoulder = Desni rameni gumb
joystick-left-trigger = Lijevi okidač
joystick-right-trigger = Desni okidač
