# Croatian, model-translated from English.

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

## The launcher's and the options' explanations

ducks-tagline = Bombe u labirintu: borba za osmero ili pustolovina.
battle-tagline = Okupi vojsku i nadmudri računalo ili prijatelja.
quiz-tagline = Petnaest pitanja, televizijski kviz ili kviz za društvo.
potions-tagline = Hvataj sastojke, kuhaj napitke, izbjegavaj otrov.
display-text = F11 ili Alt+Enter mijenja ga u svakom trenutku.
volume-text = Na 0 je tišina.
language-text = Automatski prati jezik sustava.
shake-text = Eksplozije i udarci tresu sliku.
flashes-text = Isključi ako ti treperenje smeta.
rumble-text = Za kontrolere koji imaju motore.
scanlines-text = Tamne crte kao na starom zaslonu. Treba barem 1280×720.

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
joystick-press = Pomakni palicu ili pritisni označeni gumb.
joystick-optional = Pritisni to na palici. Ako toga nema, preskoči donjim gumbom.
joystick-no-start = Pritisni to ili preskoči donjim gumbom. Ako nema Starta, za pauzu drži oba gumba jednu sekundu.
joystick-taken = To već ima svoju namjenu. Probaj nešto drugo.
joystick-closing = Ako ništa ne pritisneš, zatvara se za { $seconds } s bez spremanja.
joystick-ready = Palica je spremna. U postavkama je možeš ponovno postaviti.
joystick-south = Donji gumb: bomba, odabir
joystick-east = Desni gumb: prepreka, natrag
joystick-start = Start: pauza
joystick-select = Select
joystick-left-shoulder = Lijevi rameni gumb
joystick-right-shoulder = Desni rameni gumb
joystick-left-trigger = Lijevi okidač
joystick-right-trigger = Desni okidač
