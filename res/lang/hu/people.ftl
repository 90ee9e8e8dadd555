# Hungarian, model-translated from English.
# The formal quiz shares these screens with informal games, so they address nobody.

## People: the join screen

players = Játékosok
players-tagline = Beszállás; név, szín és kalap választása.
who-plays = Ki játszik?
new-name = Új név
type-a-name = Név
figures = Profilok
leave-seat = Kiszállás
ready = Mehet
name-seated = { $name } már egy másik helyen ül.
name-taken = Már van { $name } nevű profil.
profiles-full = Legfeljebb { $count } profil fér el. Előbb egyet törölni kell.
no-profiles = Még senkinek sincs profilja. Új név megadásával hozhatsz létre egyet.
still-spelling = Valaki még a nevét írja. Újabb gombnyomásra mégis bezárul.
own-keys = { $name }: gombok
own-pad = { $name }: pad

colour-yellow = Sárga
colour-blue = Kék
colour-red = Piros
colour-green = Zöld
colour-white = Fehér
colour-pink = Rózsaszín
colour-purple = Lila
colour-teal = Türkiz
colour-orange = Narancs
colour-brown = Barna

hat-cap = Sapka
hat-pirate = Kalóz
hat-chef = Szakács
hat-top = Cilinder
hat-viking = Viking
hat-bow = Masni
hat-party = Bulisapka
hat-sombrero = Sombrero
hat-propeller = Propeller
hat-bunny = Nyuszi
hat-toadstool = Gomba
hat-pot = Cserép
hat-santa = Mikulás
hat-knight = Lovag
hat-headphones = Fejhallgató
hat-shark = Cápa
hat-explorer = Felfedező
hat-lily = Tavirózsa
hat-crab = Rák
hat-pharaoh = Fáraó
hat-yeti = Jeti
hat-crown = Korona

## Profiles

lifetime-figures = Eddigi eredmények
hint-other-profiles = Többi profil
rename-profile = Átnevezés
delete-profile = Törlés
delete-profile-question = Törlöd { $name } profilját az eredményeivel és az érmeivel együtt?
evenings = Esték
figure-played = Játszott
figure-won = Nyert
figure-awards = Díjak
deed-goals = Gól
deed-paint = Befestett mező
deed-eggs = Megszerzett aranytojás
deed-cart = Találat kocsiból
deed-throws = Ütés és dobás
deed-pickups = Felszedett bónusz
deed-deaths = Halál
deed-rounds = Megnyert menet
deed-slain = Levágott ellenség
deed-spells = Varázslat
deed-answers = Helyes válasz
deed-best-prize = Legnagyobb nyeremény (Ft)
deed-best-score = Legjobb pontszám

## Turns

whose-turn = Ki következik?
turn-of = { $name } jön
turn-of-two = { $first } – { $second }
turn-plays = Játékos
join-or-leave = Beszállás, nevek, kalapok
game-over-for = Vége a játéknak, { $name }

## The evening's score

tonight = Ma este
scoreboard = Állás
scoreboard-tagline = Az este állása, és a díjátadó a végén.
evening-score = Az este állása
no-score = Még nem volt meccs. Itt minden játék minden meccse számít.
points = Pont
point-count = { $count } pont
points-rule = Az első három 5, 3 és 2 pontot kap, ha megelőz valakit. A többiek 1-et.

## The ceremony

ceremony = Díjátadó
ceremony-question = Véget érjen az este? A pontozás újraindul.
ceremony-awards = Az este díjai
ceremony-drumroll = Az este győztese pedig…
evening-won = { $name } nyerte az estét!
evening-shared = Holtverseny az élen!
good-night = Jó éjszakát!
award-figure = { $what }: { $figure }
counted-wins = Megnyert meccs
counted-run = Győzelem egymás után
counted-last = Utolsó hely
award-wins = Főkacsa
award-run = Megállíthatatlan
award-last = Ráérős
award-kills = Robbantómester
award-own-goals = Önmaga ellensége
award-goals = Aranycipő
award-paint = Festőművész
award-eggs = Tojástolvaj
award-cart = Édes bosszú
award-throws = Erős kar
award-boxes = Bontóbrigád
award-pickups = Szarka
award-deaths = Törzsutas
award-slain = Hadúr
award-answers = Mindentudó
award-potions = Főzőmester

## The playlist

playlist = Műsor
playlist-tagline = Játékok és módok sorban, köztük az állással.
start-playlist = Műsor indítása
add-match = Új meccs
remove-match = Eltávolítás
play-next = Ez következzen
move-up = Feljebb
move-down = Lejjebb
game-and-mode = { $game }: { $mode }
play-match = Játék
skip-match = Kihagyás
up-next = Következik: { $match }
up-next-for = { $match } · { $turn }
