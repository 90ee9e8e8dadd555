//! Every sound and song. To add one, write its file and name it here.

use once_cell::sync::Lazy;

use super::notation::{self, Score};

/// Declares an enum whose variants each embed a file and parse it on first use.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident in $folder:literal { $($variant:ident => $file:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $kind {
            $($variant,)+
        }

        impl $kind {
            #[cfg(test)]
            pub(super) const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(super) fn score(self) -> &'static Score {
                match self {
                    $(Self::$variant => {
                        const TEXT: &str = include_str!(concat!("../../", $folder, "/", $file));
                        static SCORE: Lazy<Score> = Lazy::new(|| parse_embedded($file, TEXT));
                        &SCORE
                    })+
                }
            }
        }
    };
}

fn parse_embedded(file: &str, text: &str) -> Score {
    notation::parse(text).unwrap_or_else(|error| panic!("build.rs let {file} through: {error}"))
}

catalogue! {
    /// An effect or jingle, which plays once.
    Sound in "res/sounds" {
        MenuMove => "menu_move.sound",
        MenuConfirm => "menu_confirm.sound",
        MenuBack => "menu_back.sound",
        MenuChange => "menu_change.sound",
        MenuRefuse => "menu_refuse.sound",
        Pause => "pause.sound",
        Notice => "notice.sound",
        Join => "join.sound",
        Leave => "leave.sound",
        CountTick => "count_tick.sound",
        CountGo => "count_go.sound",
        Step => "step.sound",
        BombLay => "bomb_lay.sound",
        Detonator => "detonator.sound",
        Explosion => "explosion.sound",
        BoxBreak => "box_break.sound",
        BarrierBuild => "barrier_build.sound",
        ItemAppear => "item_appear.sound",
        ItemBurn => "item_burn.sound",
        Pickup => "pickup.sound",
        Curse => "curse.sound",
        EffectEnd => "effect_end.sound",
        DuckDeath => "duck_death.sound",
        MonsterDeath => "monster_death.sound",
        ScoreTick => "score_tick.sound",
        RoundWin => "round_win.sound",
        RoundDraw => "round_draw.sound",
        MatchWin => "match_win.sound",
        Kick => "kick.sound",
        Tunnel => "tunnel.sound",
        Hurry => "hurry.sound",
        WallDrop => "wall_drop.sound",
        Cheer => "cheer.sound",
        Leap => "leap.sound",
        Land => "land.sound",
        CartStart => "cart_start.sound",
        CartStop => "cart_stop.sound",
        CannonFuse => "cannon_fuse.sound",
        CannonFire => "cannon_fire.sound",
        TideIn => "tide_in.sound",
        TideOut => "tide_out.sound",
        Douse => "douse.sound",
        Rustle => "rustle.sound",
        Squelch => "squelch.sound",
        Rewind => "rewind.sound",
        Punch => "punch.sound",
        Lift => "lift.sound",
        Throw => "throw.sound",
        BombLand => "bomb_land.sound",
        Hatch => "hatch.sound",
        Unseat => "unseat.sound",
        Hop => "hop.sound",
        Charge => "charge.sound",
        Shell => "shell.sound",
        MineDig => "mine_dig.sound",
        MineSpring => "mine_spring.sound",
        KegBlast => "keg_blast.sound",
        Infect => "infect.sound",
        Respawn => "respawn.sound",
        BoardCart => "board_cart.sound",
        Scatter => "scatter.sound",
        BallKick => "ball_kick.sound",
        Goal => "goal.sound",
        Whistle => "whistle.sound",
        EggTake => "egg_take.sound",
        EggDrop => "egg_drop.sound",
        LeadChange => "lead_change.sound",
        Shutter => "shutter.sound",
        HatSwap => "hat_swap.sound",
        Drumroll => "drumroll.sound",
        Award => "award.sound",
        Ceremony => "ceremony.sound",
        Catch => "catch.sound",
        Brew => "brew.sound",
        Spill => "spill.sound",
        Poison => "poison.sound",
        PowerUp => "power_up.sound",
        Shielded => "shielded.sound",
        ShopBell => "shop_bell.sound",
        Served => "served.sound",
        Grumble => "grumble.sound",
        BatSqueak => "bat_squeak.sound",
        Bonk => "bonk.sound",
        Gust => "gust.sound",
        Toss => "toss.sound",
        Hex => "hex.sound",
        Combination => "combination.sound",
        Star => "star.sound",
        Discovery => "discovery.sound",
        PageTurn => "page_turn.sound",
        Faint => "faint.sound",
        Tip => "tip.sound",
        Missed => "missed.sound",
        Swap => "swap.sound",
        Multiplier => "multiplier.sound",
        GameOver => "game_over.sound",
        Record => "record.sound",
        LockIn => "lock_in.sound",
        RightAnswer => "right_answer.sound",
        WrongAnswer => "wrong_answer.sound",
        SafeLevel => "safe_level.sound",
        Halve => "halve.sound",
        Vote => "vote.sound",
        Jackpot => "jackpot.sound",
        PhoneRing => "phone_ring.sound",
        Chatter => "chatter.sound",
        LightsDown => "lights_down.sound",
        FinalAnswer => "final_answer.sound",
        BuzzIn => "buzz_in.sound",
        ClockTick => "clock_tick.sound",
        TimeUp => "time_up.sound",
        Applause => "applause.sound",
        Groan => "groan.sound",
        Steal => "steal.sound",
        RoundSting => "round_sting.sound",
        KeyClick => "key_click.sound",
        Coin => "coin.sound",
        Refund => "refund.sound",
        March => "march.sound",
        Wings => "wings.sound",
        Blow => "blow.sound",
        Critical => "critical.sound",
        Arrow => "arrow.sound",
        Breath => "breath.sound",
        Perish => "perish.sound",
        Strike => "strike.sound",
        Lightning => "lightning.sound",
        Fireball => "fireball.sound",
        Resurrect => "resurrect.sound",
        Armageddon => "armageddon.sound",
        Teleport => "teleport.sound",
        Shield => "shield.sound",
        NewRound => "new_round.sound",
        Victory => "victory.sound",
        Defeat => "defeat.sound",
        Frost => "frost.sound",
        Plague => "plague.sound",
        Mend => "mend.sound",
        Horn => "horn.sound",
        Surrender => "surrender.sound",
        Treasure => "treasure.sound",
        Gallop => "gallop.sound",
        Missile => "missile.sound",
    }
}

catalogue! {
    /// A piece of music, which loops.
    Song in "res/music" {
        Title => "title.song",
        Pond => "pond.song",
        Desert => "desert.song",
        Snow => "snow.song",
        Castle => "castle.song",
        Harbour => "harbour.song",
        Mine => "mine.song",
        Circus => "circus.song",
        Graveyard => "graveyard.song",
        Hurry => "hurry.song",
        Results => "results.song",
        Laboratory => "laboratory.song",
        TetrisLab => "tetris_lab.song",
        Greenhouse => "greenhouse.song",
        Grotto => "grotto.song",
        Tower => "tower.song",
        Rivals => "rivals.song",
        Studio => "studio.song",
        Thinking => "thinking.song",
        Tension => "tension.song",
        Heartbeat => "heartbeat.song",
        QuizParty => "quiz_party.song",
        Camp => "camp.song",
        Battle => "battle.song",
        Journey => "journey.song",
        Showdown => "showdown.song",
    }
}
