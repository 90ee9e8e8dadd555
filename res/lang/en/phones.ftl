## Phones as gamepads. Their page has words of its own, in web/phone/words.js.

phone = Phone
add-a-phone = Add a phone
phone-scan = Scan this with a phone on the same Wi-Fi, or type the address below into its browser.
phones-awaited = No phone yet. If the page does not open, let the game through this computer’s firewall.
phone-other-network = Try another address
phones-off = Turn phones off
phones-off-question = All phones lose their seats, and this address stops working.
phone-remove = Remove { $name }
phone-remove-away = Remove { $name } (away)
phone-joined = { $name } has joined by phone.
phone-away = Away
phone-missed = The phone of { $name } is asleep or out of reach. Its seat is kept.
not-by-phone = A phone cannot do that. Use this computer’s keys, mouse or a pad.

## Shown on the phone

phone-bad-name = That name is too long, or has a sign that the game cannot show.
phone-full = All eight seats are taken.
phone-no-seat = No seat
phone-look-up = Look at the big screen
