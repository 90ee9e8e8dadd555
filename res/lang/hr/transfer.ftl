## Saves and files

files = Datoteke
saves-and-files = Spremljeno i datoteke
export-saves = Izvezi sve spremljeno
export-saves-text = Postavke, profili, napredak, razine, snimke i pitanja u jednoj datoteci, za drugo računalo ili preglednik.
import-saves = Uvezi spremljeno
import-saves-text = Upiši gdje je izvezena datoteka ili je samo povuci na ovaj prozor.
import-path = Gdje je datoteka?
add-a-file = Dodaj datoteku ili uvezi spremljeno
add-a-file-text = Razina, snimka, pitanja ili izvezeni podaci. Možeš ih i povući na bilo koji zaslon.
download = Preuzmi { $file }
import = Uvezi
import-question = Želiš li uvesti ove podatke (broj datoteka: { $count })? Sve što zamijene ostaje u pričuvnoj kopiji.
import-later = Usred igre se ne može uvoziti. Zaustavi je i pokušaj ponovno.
saves-exported = Spremljeno je izvezeno kao { $place }
saves-imported = Spremljeno je uvezeno.
saves-replaced = Spremljeno je uvezeno. Zamijenjeno je u backups/{ $file }
replay-added = „{ $name }” je sada među snimkama.
file-not-saves = nisu izvezeni podaci ili je datoteka nepotpuna ili oštećena
file-outside-saves = ovo ne bi bilo unutar mape za spremanje
file-too-many-files = previše datoteka: najviše ih smije biti { $limit }

## In a browser

notice-storage-full = Pohrana preglednika je puna pa ovo nije spremljeno. Izbriši snimke ili pitanja, ili izvezi spremljeno pod Datoteke.
notice-no-storage = Ovaj preglednik ne dopušta spremanje. Prije zatvaranja stranice izvezi spremljeno pod Datoteke.
