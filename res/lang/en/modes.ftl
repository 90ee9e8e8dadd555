## Explo-Ducks: modes

mode-classic = Last duck
mode-frenzy = Frenzy
mode-paint = Paint
mode-egg = Golden egg
mode-football = Football
