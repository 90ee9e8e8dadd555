# Croatian, model-translated from English.

## People: the join screen

players = Igrači
players-tagline = Pridruži se i odaberi ime, boju i šešir.
who-plays = Tko igra?
new-name = Novo ime
type-a-name = Tvoje ime
figures = Profili
leave-seat = Napusti
ready = Može
name-seated = { $name } već sjedi na drugom mjestu.
name-taken = Već postoji profil { $name }.
profiles-full = Najveći broj profila je { $count }. Najprije izbriši jedan.
no-profiles = Još nitko nema profil. Upiši novo ime.
still-spelling = Netko još upisuje ime. Pritisni opet da ipak zatvoriš.
own-keys = { $name }: tipke
own-pad = { $name }: pad

colour-yellow = Žuta
colour-blue = Plava
colour-red = Crvena
colour-green = Zelena
colour-white = Bijela
colour-pink = Ružičasta
colour-purple = Ljubičasta
colour-teal = Tirkizna
colour-orange = Narančasta
colour-brown = Smeđa

hat-cap = Šilterica
hat-pirate = Gusar
hat-chef = Kuhar
hat-top = Cilindar
hat-viking = Viking
hat-bow = Mašna
hat-party = Kapica
hat-sombrero = Sombrero
hat-propeller = Propeler
hat-bunny = Zeko
hat-toadstool = Muhara
hat-pot = Tegla
hat-santa = Djed Mraz
hat-knight = Vitez
hat-headphones = Slušalice
hat-shark = Morski pas
hat-explorer = Istraživač
hat-lily = Lopoč
hat-crab = Rak
hat-pharaoh = Faraon
hat-yeti = Jeti
hat-crown = Kruna

## Profiles

lifetime-figures = Dosadašnji rezultati
hint-other-profiles = Ostali profili
rename-profile = Preimenuj
delete-profile = Izbriši
delete-profile-question = Izbrisati profil { $name }, sve razine i medalje?
evenings = Večeri
figure-played = Odigrano
figure-won = Pobjede
figure-awards = Nagrade
deed-goals = Golovi
deed-paint = Obojena polja
deed-eggs = Uzeta zlatna jaja
deed-cart = Pogoci iz kolica
deed-throws = Udarci i bacanja
deed-pickups = Skupljena pojačanja
deed-deaths = Smrti
deed-rounds = Dobivene runde
deed-slain = Poraženi neprijatelji
deed-spells = Bačene čarolije
deed-answers = Točni odgovori
deed-best-prize = Najveća nagrada (Ft)
deed-best-score = Najbolji rezultat

## Turns

whose-turn = Tko je na redu?
turn-of = Na redu: { $name }
turn-of-two = { $first } – { $second }
turn-plays = Igrač
join-or-leave = Pridruživanje, imena i šeširi
game-over-for = Kraj igre, { $name }

## The evening's score

tonight = Večeras
scoreboard = Poredak
scoreboard-tagline = Poredak večeri i dodjela nagrada na kraju.
evening-score = Poredak večeri
no-score = Još se nije igralo. Ovdje se broji svaki meč svake igre.
points = Bodovi
point-count =
    { $count ->
        [one] { $count } bod
        [few] { $count } boda
       *[other] { $count } bodova
    }
points-rule = Prvo troje dobiva 5, 3 i 2 boda ako nekoga nadmaši. Ostali po 1.

## The ceremony

ceremony = Dodjela
ceremony-question = Završiti večer? Bodovanje kreće ispočetka.
ceremony-awards = Nagrade večeri
ceremony-drumroll = A večer osvaja…
evening-won = { $name } osvaja večer!
evening-shared = Prvo mjesto je podijeljeno!
good-night = Laku noć!
award-figure = { $what }: { $figure }
counted-wins = Dobiveni mečevi
counted-run = Pobjede zaredom
counted-last = Zadnja mjesta
award-wins = Glavna patka
award-run = U naletu
award-last = Bez žurbe
award-kills = Majstor eksplozija
award-own-goals = Sam svoj neprijatelj
award-goals = Zlatna kopačka
award-paint = Stari majstor
award-eggs = Kradljivac jaja
award-cart = Slatka osveta
award-throws = Jaka ruka
award-boxes = Ekipa za rušenje
award-pickups = Svraka
award-deaths = Česti putnik
award-slain = Vojskovođa
award-answers = Sveznalica
award-potions = Majstor napitaka

## The playlist

playlist = Program
playlist-tagline = Igre i načini redom, s poretkom između njih.
start-playlist = Pokreni program
add-match = Dodaj meč
remove-match = Ukloni
play-next = Neka ovo bude sljedeće
move-up = Pomakni gore
move-down = Pomakni dolje
game-and-mode = { $game }: { $mode }
play-match = Igraj
skip-match = Preskoči
up-next = Slijedi: { $match }
up-next-for = { $match } · { $turn }
