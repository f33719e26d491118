#include "common/motion/tuning.h"

#define TUNE(tag, member, value, low, high, unit_, help_)                                          \
  FIELD(tag, Tuning, member, .initial = {value}, RANGE(low, high), .unit = (unit_), .help = (help_))

// While it has its default it stays out of a level's fingerprint, so that older best times and
// saved runs still match their levels.
#define NEW_RULE(tag, member, value, high, unit_, help_)                                           \
  FIELD(tag, Tuning, member, .initial = {value}, RANGE(0, high), .unit = (unit_), .help = (help_), \
        .flags = FIELD_NEW_RULE | FIELD_HASHED_IF_SET)

static const Field fields[] = {
    TUNE(1, gravity, 25, 1, 60, "units/s²", "Pull toward -y."),
    TUNE(2, run_speed, 6, 1, 15, "units/s", "Top speed on foot."),
    TUNE(3, run_up_time, 0.13, 0.02, 2, "seconds", "From standing to top speed."),
    TUNE(4, stop_time, 0.2, 0.02, 2, "seconds", "From top speed to standing."),
    TUNE(5, dragged_friction, 6, 0, 60, "units/s²", "How hard an idle character resists the rope."),
    TUNE(6, jump_height, 1.5, 0.2, 6, "units", "With the button held."),
    TUNE(7, coyote_time, 0.12, 0, 1, "seconds", "A jump still works this long after a ledge."),
    TUNE(8, jump_buffer_time, 0.1, 0, 1, "seconds",
         "A jump may be pressed this long before landing."),
    TUNE(9, air_control, 20, 0, 60, "units/s²", "Steering in the air."),
    TUNE(10, swing_control, 7, 0, 60, "units/s²", "Steering while hanging on the rope."),
    TUNE(11, swing_drag, 0.12, 0, 5, "1/s", "Share of its speed that a swing loses; 0 is none."),
    TUNE(12, fly_speed, 6, 1, 15, "units/s", "The moth's level flight."),
    TUNE(13, fly_climb_speed, 4, 0.5, 15, "units/s", "The moth's climb."),
    TUNE(14, fly_control, 24, 1, 60, "units/s²", "Steering in flight."),
    TUNE(15, web_range, 24, 1, 60, "units", "How far the spider shoots."),
    TUNE(16, web_reach, 0.6, 0.1, 3, "units", "The sticky radius of a shot web."),
    TUNE(17, web_grace_time, 0.6, 0.1, 3, "seconds", "Time to get clear after leaving a web."),
    TUNE(18, rope_length, 6, 2, 10, "units", "The rope's limit at stage 1."),
    TUNE(19, stage_length, 1.5, 0.1, 2, "units", "What each further stage adds."),
    TUNE(20, pull_time, 0.4, 0.05, 3, "seconds", "Pulling that takes the rope up a stage."),
    TUNE(21, wind_up_time, 0.3, 0.05, 3, "seconds", "From the last pull to the launch."),
    TUNE(22, launch_speed, 24, 1, 45, "units/s", "Speed at the launch."),
    TUNE(23, launch_tilt, 25, 0, 60, "degrees", "How far above the rope a launch aims."),
    TUNE(24, reel_time, 3, 1, 20, "seconds", "To haul in a full length."),
    TUNE(25, untangle_time, 1, 0.1, 10, "seconds", "Holding untangle that frees the rope."),
    TUNE(26, dash_speed, 14, 1, 18, "units/s", "The slime's dash."),
    TUNE(27, dash_time, 0.2, 0.02, 2, "seconds", "How long a dash lasts."),
    TUNE(28, dash_cooldown, 0.8, 0.02, 10, "seconds", "From one dash's start to the next's."),
    TUNE(29, slam_speed, 22, 1, 45, "units/s", "The slime's ground slam."),
    TUNE(30, roll_speed, 10, 1, 30, "units/s", "The fastest that the pill bug drives itself."),
    TUNE(31, roll_torque, 95, 1, 400, "radians/s²", "How quickly it spins up, with no load."),
    TUNE(32, roll_grip, 1.1, 0, 4, NULL,
         "Its coefficient of friction; a tenth of this if `slick`."),
    TUNE(33, roll_drag, 16, 0, 200, "radians/s²", "How its spin fades with the stick let go."),
    TUNE(34, turn_assist, 8, 0, 40, "units/s²",
         "The most sideways push that bends its path toward the stick."),
    NEW_RULE(35, climb_speed, 3.5, 10, "units/s", "Climbing back after a fall; 0 forbids it."),
    NEW_RULE(36, lower_speed, 1.5, 6, "units/s", "Lowering a partner; 0 forbids it."),
    NEW_RULE(
        37, stair_reach, 1.5, 3, "units",
        "A character that runs off a step can still jump, while the floor below is this near."),
    NEW_RULE(38, crevice_footing, true, 1, NULL,
             "Steep faces that together hold a character up count as a floor."),
    NEW_RULE(39, steady_rope, true, 1, NULL,
             "Keeps a rope whose ends are jammed from throwing them, or stretching."),
    NEW_RULE(40, sweep_turning, true, 1, NULL,
             "A trap's turning counts, as well as its travel, in finding whom it has hit."),
    NEW_RULE(41, gust_reach, 4, 12, "units", "How far the moth's gust reaches; 0 forbids it."),
    NEW_RULE(42, downdraft, 0, 20, "units/s",
             "Air that sinks everywhere, and slows the moth's climb by this much. At 4 or more it "
             "can only jump and glide."),
    NEW_RULE(43, sudden_death, false, 1, NULL,
             "Checkpoints only mark progress, and a death puts the team back at the start."),
};

const FieldTable tuning_table = FIELD_TABLE(Tuning, fields);
