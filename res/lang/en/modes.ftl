## Explo-Ducks: modes

mode-classic = Last duck
mode-frenzy = Frenzy
mode-paint = Paint
mode-egg = Golden egg
mode-football = Football
mode-classic-aim = Be the last duck alive.
mode-frenzy-aim = Roast the most ducks before the time is up.
mode-paint-aim = Your flames paint the floor. Have the most of it at the end.
mode-egg-aim = Hold the golden egg the longest. A touch steals it.
mode-football-aim = Walk into the ball to kick it into another colour's net.
goal = Goal!
own-goal = Own goal!
revived = I'm back!
overtime = Overtime
hint-lob = Hold, let go: lob
