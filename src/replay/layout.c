#include "replay/layout.h"

#include "sim/damage.h"
#include "sim/items.h"
#include "sim/pod.h"
#include "sim/traffic_spec.h"

#define AT(Type, member)                                                                                     \
    offsetof(Type, member), _Generic(((Type *)0)->member, float                                              \
                                     : STORED_FLOAT, bool                                                    \
                                     : STORED_BOOL, default                                                  \
                                     : STORED_INT)
#define BODY(member) AT(Entity, body.member)
#define CAR(member) AT(Entity, car.member)
#define HUD(member) AT(SeatStatus, hud.member)
#define STANDING(member) AT(SeatStatus, standing.member)
#define WHEEL(name, wheel, member, ...)                                                                      \
    { name "." #member, CAR(wheels[wheel].member), __VA_ARGS__ }
#define WHEELS(member, ...)                                                                                  \
    WHEEL("fl", WHEEL_FRONT_LEFT, member, __VA_ARGS__), WHEEL("fr", WHEEL_FRONT_RIGHT, member, __VA_ARGS__), \
        WHEEL("rl", WHEEL_REAR_LEFT, member, __VA_ARGS__),                                                   \
        WHEEL("rr", WHEEL_REAR_RIGHT, member, __VA_ARGS__)
#define MOTION(axis, power, tolerance)                                                                       \
    {"v" #axis, BODY(velocity.axis), COURSE_STEADY, (power) + 4, -FASTEST_MPS, FASTEST_MPS, ANY, NULL}, {    \
#axis, BODY(position.axis), COURSE_CURVED, power, -FURTHEST_M, FURTHEST_M, tolerance, NULL           \
    }
#define POSITION(...) MOTION(x, __VA_ARGS__), MOTION(y, __VA_ARGS__), MOTION(z, __VA_ARGS__)
#define TURN(part, course, power, tolerance)                                                                 \
    { "q" #part, BODY(orientation.part), course, power, -1, 1, tolerance, NULL }
#define ORIENTATION(...)                                                                                     \
    TURN(x, __VA_ARGS__), TURN(y, __VA_ARGS__), TURN(z, __VA_ARGS__), TURN(w, __VA_ARGS__)
// A scrape is an impact in every tick, so these are coarse.
#define SPOT(axis)                                                                                           \
    { #axis, AT(Event, position.axis), COURSE_LINEAR, -3, -FURTHEST_M, FURTHEST_M, ANY, NULL }
#define BLOW                                                                                                 \
    {"value", AT(Event, value), COURSE_HELD, 3, 0, 100 * FASTEST_MPS, ANY, NULL}, SPOT(x), SPOT(y), SPOT(z)
#define MARK(name, Type, member, axis)                                                                       \
    {                                                                                                        \
        name, offsetof(Type, member) + offsetof(vec3s, axis), STORED_FLOAT, COURSE_HELD, -4, -FURTHEST_M,    \
            FURTHEST_M, 0.03, NULL                                                                           \
    }
#define POINT(prefix, member)                                                                                \
    MARK(prefix "x", Event, member, x), MARK(prefix "y", Event, member, y), MARK(prefix "z", Event, member, z)
#define OTHER                                                                                                \
    { "other", AT(Event, other), COURSE_HELD, 0, -1, MAX_SEATS - 1, ANY, NULL }
#define FREQUENCY                                                                                            \
    { "frequency", AT(Event, value), COURSE_HELD, 0, 0, FREQUENCY_COUNT - 1, ANY, frequency_names }
#define TALLY(index)                                                                                         \
    { "tally." #index, STANDING(tallies[index]), COURSE_HELD, 0, 0, MOST, EXACT, NULL }
#define CHANNELS(table) .channels = (table), .channel_count = COUNT_OF(table)

#define FASTEST_MPS 300
#define FURTHEST_M 32768
#define MOST 1e9
// Tolerances.
#define ANY 0
#define EXACT 0.5
#define A_MILLISECOND 1.5

static const char *const warning_names[] = {
    [WARNING_NONE] = "none", [WARNING_WRONG_WAY] = "wrong_way", [WARNING_MISSED_GATE] = "missed_gate"};

static const char *const marker_names[MARKER_KIND_COUNT] = {[MARKER_NONE] = "none",
                                                            [MARKER_SHORT_FARE] = "short_fare",
                                                            [MARKER_MIDDLE_FARE] = "middle_fare",
                                                            [MARKER_LONG_FARE] = "long_fare",
                                                            [MARKER_DESTINATION] = "destination"};

// Name, place, course, step as a power of two, range, tolerance, names of the values.
static const Channel car_channels[] = {
    POSITION(-8, 0.012),
    ORIENTATION(COURSE_STEADY, -11, 0.004),
    {"spin_x", BODY(spin.x), COURSE_LINEAR, -3, -50, 50, ANY, NULL},
    {"spin_y", BODY(spin.y), COURSE_LINEAR, -3, -50, 50, ANY, NULL},
    {"spin_z", BODY(spin.z), COURSE_LINEAR, -5, -50, 50, ANY, NULL},
    {"resets", CAR(resets), COURSE_CUT, 0, 0, MOST, EXACT, NULL},
    {"distance_m", CAR(distance_m), COURSE_STEADY, -4, -FURTHEST_M, 4 * FURTHEST_M, 1, NULL},
    {"steer", CAR(steer), COURSE_LINEAR, -4, -1, 1, ANY, NULL},
    {"assist_rad", CAR(assist_rad), COURSE_LINEAR, -5, -1, 1, ANY, NULL},
    {"steer_rad", CAR(steer_rad), COURSE_LINEAR, -6, -1, 1, ANY, NULL},
    {"throttle", CAR(throttle), COURSE_LINEAR, -3, 0, 1, ANY, NULL},
    {"brake", CAR(brake), COURSE_LINEAR, -3, 0, 1, ANY, NULL},
    {"handbrake", CAR(handbrake), COURSE_HELD, 0, 0, 1, ANY, NULL},
    {"rpm", CAR(rpm), COURSE_LINEAR, 5, 0, 16000, ANY, NULL},
    {"gear", CAR(gear), COURSE_HELD, 0, -1, CAR_MAX_GEARS, ANY, NULL},
    {"shift_ticks", CAR(shift_ticks), COURSE_LINEAR, 1, 0, 255, ANY, NULL},
    {"ghost_ticks", CAR(ghost_ticks), COURSE_LINEAR, 2, 0, 255, ANY, NULL},
    WHEELS(spin_radps, COURSE_LINEAR, 1, -600, 600, ANY, NULL),
    WHEELS(travel_m, COURSE_LINEAR, -7, -0.5, 0.5, ANY, NULL),
    WHEELS(slip, COURSE_LINEAR, -3, 0, 1, ANY, NULL),
    WHEELS(grounded, COURSE_HELD, 0, 0, 1, ANY, NULL),
    WHEELS(surface, COURSE_HELD, 0, 0, SURFACE_COUNT - 1, ANY, surface_names),
    {"item", CAR(items.held), COURSE_HELD, 0, 0, ITEM_KIND_COUNT - 1, ANY, NULL},
    {"roll_ticks", CAR(items.roll_ticks), COURSE_HELD, 0, 0, ITEM_ROLL_TICKS, ANY, NULL},
    {"boost_ticks", CAR(items.boost_ticks), COURSE_LINEAR, 1, 0, ITEM_BOOST_TICKS, ANY, NULL},
    {"shield_ticks", CAR(items.shield_ticks), COURSE_LINEAR, 2, 0, ITEM_SHIELD_TICKS, ANY, NULL},
    {"phase_ticks", CAR(items.phase_ticks), COURSE_LINEAR, 2, 0, ITEM_PHASE_TICKS, ANY, NULL},
    {"slide_ticks", CAR(items.slide_ticks), COURSE_LINEAR, 1, 0, ITEM_SLIDE_TICKS, ANY, NULL},
    {"stun_ticks", CAR(items.stun_ticks), COURSE_LINEAR, 1, 0, ITEM_STUN_TICKS, ANY, NULL},
};

// A hand on a mouse is never still, so a pod would have a key in every tick that it was looked at.
enum { POD_STRIDE_TICKS = 3 };
static const Channel pod_channels[] = {
    POSITION(-6, 0.03),
    TURN(z, COURSE_STEADY, -10, 0.003),
    TURN(w, COURSE_STEADY, -10, 0.003),
    {"pitch_rad", CAR(pod.pitch_rad), COURSE_LINEAR, -9, -POD_MAX_PITCH_RAD, POD_MAX_PITCH_RAD, 0.006, NULL},
    {"resets", CAR(resets), COURSE_CUT, 0, 0, MOST, EXACT, NULL},
    {"frequency", CAR(pod.frequency), COURSE_HELD, 0, 0, FREQUENCY_COUNT - 1, EXACT, frequency_names},
    {"team", CAR(pod.team), COURSE_HELD, 0, 0, TEAM_COUNT, EXACT, NULL},
    {"health", CAR(pod.health), COURSE_HELD, 0, 0, POD_HEALTH, EXACT, NULL},
    {"dead_ticks", CAR(pod.dead_ticks), COURSE_STEADY, 0, 0, POD_DEAD_TICKS, EXACT, NULL},
    {"protected_ticks", CAR(pod.protected_ticks), COURSE_STEADY, 0, 0, POD_PROTECTED_TICKS, EXACT, NULL},
    {"cooldown_ticks", CAR(pod.cooldown_ticks), COURSE_STEADY, 0, 0, POD_SHIFT_TICKS, EXACT, NULL},
    {"heat", CAR(pod.heat), COURSE_LINEAR, -5, 0, 1, 0.1, NULL},
    {"overheated", CAR(pod.overheated), COURSE_HELD, 0, 0, 1, EXACT, NULL},
    {"blocked", CAR(pod.blocked), COURSE_HELD, 0, 0, 1, EXACT, NULL},
    {"throttle", CAR(throttle), COURSE_LINEAR, -1, 0, 1, ANY, NULL},
    {"rpm", CAR(rpm), COURSE_LINEAR, 9, 0, 16000, ANY, NULL},
};

// No camera rides on one, and it leaves no marks.
static const Channel chaser_channels[] = {
    POSITION(-7, 0.02),
    ORIENTATION(COURSE_STEADY, -9, 0.01),
    {"resets", CAR(resets), COURSE_CUT, 0, 0, MOST, EXACT, NULL},
    {"quarry", CAR(chase.quarry), COURSE_CUT, 0, 0, MAX_SEATS - 1, EXACT, NULL},
    {"out", CAR(chase.out), COURSE_CUT, 0, 0, 1, EXACT, NULL},
    {"steer_rad", CAR(steer_rad), COURSE_LINEAR, -5, -1, 1, ANY, NULL},
    {"throttle", CAR(throttle), COURSE_LINEAR, -2, 0, 1, ANY, NULL},
    {"brake", CAR(brake), COURSE_LINEAR, -2, 0, 1, ANY, NULL},
    {"rpm", CAR(rpm), COURSE_LINEAR, 6, 0, 16000, ANY, NULL},
    {"gear", CAR(gear), COURSE_HELD, 0, -1, CAR_MAX_GEARS, ANY, NULL},
    {"ghost_ticks", CAR(ghost_ticks), COURSE_LINEAR, 2, 0, 255, ANY, NULL},
    WHEELS(spin_radps, COURSE_LINEAR, 2, -600, 600, ANY, NULL),
    WHEELS(grounded, COURSE_HELD, 0, 0, 1, ANY, NULL),
};

// Coarser than a car: no camera rides on one, and a dozen may be tumbling at once.
static const Channel obstacle_channels[] = {
    POSITION(-6, 0.03),
    ORIENTATION(COURSE_LINEAR, -6, 0.07),
    {"kind", AT(Entity, obstacle.kind), COURSE_CUT, 0, 0, OBSTACLE_KIND_COUNT - 1, EXACT, obstacle_names},
    {"moving", AT(Entity, obstacle.moving_ticks), COURSE_HELD, 0, 0, 1, ANY, NULL},
};

// Coarser still, as there are many, and they mostly run straight.
enum { TRAFFIC_STRIDE_TICKS = 6 };
static const Channel traffic_channels[] = {
    {"vx", BODY(velocity.x), COURSE_LINEAR, -2, -FASTEST_MPS, FASTEST_MPS, ANY, NULL},
    {"x", BODY(position.x), COURSE_CURVED, -4, -FURTHEST_M, FURTHEST_M, 0.25, NULL},
    {"vy", BODY(velocity.y), COURSE_LINEAR, -2, -FASTEST_MPS, FASTEST_MPS, ANY, NULL},
    {"y", BODY(position.y), COURSE_CURVED, -4, -FURTHEST_M, FURTHEST_M, 0.25, NULL},
    {"z", BODY(position.z), COURSE_STEADY, -5, -FURTHEST_M, FURTHEST_M, 0.06, NULL},
    ORIENTATION(COURSE_LINEAR, -7, 0.04),
    {"kind", AT(Entity, traffic.kind), COURSE_CUT, 0, 0, TRAFFIC_KIND_COUNT - 1, EXACT, NULL},
    {"trips", AT(Entity, traffic.trips), COURSE_CUT, 0, 0, MOST, EXACT, NULL},
    {"lamps", AT(Entity, traffic.lamps), COURSE_HELD, 0, 0, TRAFFIC_BRAKING | TRAFFIC_LEFT | TRAFFIC_RIGHT,
     ANY, NULL},
};

#define PLACE                                                                                                \
    MARK("x", Entity, body.position, x), MARK("y", Entity, body.position, y),                                \
        MARK("z", Entity, body.position, z)
#define KNOT(index)                                                                                          \
    MARK("knot." #index "x", Entity, short_cut.knots[index], x),                                             \
        MARK("knot." #index "y", Entity, short_cut.knots[index], y)

static const Channel box_channels[] = {
    PLACE,
    ORIENTATION(COURSE_HELD, -7, ANY),
    {"gone_ticks", AT(Entity, box.gone_ticks), COURSE_STEADY, 0, 0, BOX_GONE_TICKS, EXACT, NULL},
};

static const Channel slick_channels[] = {
    PLACE,
    ORIENTATION(COURSE_HELD, -9, ANY),
    {"dry_tick", AT(Entity, slick.dry_tick), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"born_tick", AT(Entity, slick.born_tick), COURSE_CUT, 0, 0, MOST, EXACT, NULL},
};

static const Channel pulse_channels[] = {
    POSITION(-4, 0.2),
    ORIENTATION(COURSE_LINEAR, -4, ANY),
    {"target", AT(Entity, pulse.target), COURSE_CUT, 0, -1, MAX_SEATS - 1, EXACT, NULL},
    {"age_ticks", AT(Entity, pulse.age_ticks), COURSE_STEADY, 0, 0, PULSE_TICKS, 2, NULL},
    {"spent_ticks", AT(Entity, pulse.spent_ticks), COURSE_STEADY, 0, 0, PULSE_BURST_TICKS, EXACT, NULL},
};

static const Channel short_cut_channels[] = {
    PLACE,
    KNOT(0),
    KNOT(1),
    KNOT(2),
    KNOT(3),
    {"gate.0", AT(Entity, short_cut.gates[0]), COURSE_HELD, -5, 0, 1, ANY, NULL},
    {"gate.1", AT(Entity, short_cut.gates[1]), COURSE_HELD, -5, 0, 1, ANY, NULL},
};

static const Channel seat_channels[] = {
    {"place", AT(SeatStatus, place), COURSE_HELD, 0, 0, MAX_SEATS - 1, EXACT, NULL},
    {"finished", STANDING(finished), COURSE_HELD, 0, 0, 1, EXACT, NULL},
    {"time_ms", STANDING(time_ms), COURSE_STEADY, 0, 0, MOST, A_MILLISECOND, NULL},
    {"laps", STANDING(laps), COURSE_HELD, 0, 0, MAX_LAPS, EXACT, NULL},
    {"resets", STANDING(resets), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"score", STANDING(score), COURSE_HELD, 0, -MOST, MOST, EXACT, NULL},
    {"best_lap_ms", STANDING(best_lap_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"record_ms", STANDING(record_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.place", HUD(place), COURSE_HELD, 0, 0, MAX_SEATS, EXACT, NULL},
    {"hud.places", HUD(places), COURSE_HELD, 0, 0, MAX_SEATS, EXACT, NULL},
    {"hud.lap", HUD(lap), COURSE_CUT, 0, 0, MAX_LAPS, EXACT, NULL},
    {"hud.laps", HUD(laps), COURSE_HELD, 0, 0, MAX_LAPS, EXACT, NULL},
    {"hud.race_ms", HUD(race_ms), COURSE_STEADY, 0, 0, MOST, A_MILLISECOND, NULL},
    {"hud.lap_ms", HUD(lap_ms), COURSE_STEADY, 0, 0, MOST, A_MILLISECOND, NULL},
    {"hud.in_run_up", HUD(in_run_up), COURSE_CUT, 0, 0, 1, EXACT, NULL},
    {"hud.lap_start_ms", HUD(lap_start_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.last_lap_ms", HUD(last_lap_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.best_lap_ms", HUD(best_lap_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.next_gate", HUD(next_gate), COURSE_HELD, 0, 0, LEVEL_MAX_GATES - 1, EXACT, NULL},
    {"hud.warning", HUD(warning), COURSE_HELD, 0, 0, COUNT_OF(warning_names) - 1, EXACT, warning_names},
    {"hud.finished", HUD(finished), COURSE_HELD, 0, 0, 1, EXACT, NULL},
    {"hud.score", HUD(score), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.tally", HUD(tally), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.left_ms", HUD(left_ms), COURSE_STEADY, 0, 0, MOST, A_MILLISECOND, NULL},
    {"goal.kind", HUD(goal.kind), COURSE_CUT, 0, 0, MARKER_KIND_COUNT - 1, EXACT, marker_names},
    MARK("goal.x", SeatStatus, hud.goal.position, x),
    MARK("goal.y", SeatStatus, hud.goal.position, y),
    MARK("goal.z", SeatStatus, hud.goal.position, z),
    {"fare.address", HUD(fare.address), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"fare.left_ms", HUD(fare.left_ms), COURSE_STEADY, 0, 0, MOST, A_MILLISECOND, NULL},
    {"fare.allowed_ms", HUD(fare.allowed_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"fare.pay", HUD(fare.pay), COURSE_LINEAR, 0, 0, MOST, 1, NULL},
    {"fare.tips", HUD(fare.tips), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"fare.combo", HUD(fare.combo), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"tag.deaths", HUD(tag.deaths), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"tag.attacker", HUD(tag.attacker), COURSE_HELD, 0, 0, MAX_SEATS, EXACT, NULL},
    {"tag.team_score.0", HUD(tag.team_scores[0]), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"tag.team_score.1", HUD(tag.team_scores[1]), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    {"hud.damage", HUD(damage), COURSE_HELD, 0, 0, DAMAGE_WRECKS, EXACT, NULL},
    {"hud.wreck_ms", HUD(wreck_ms), COURSE_HELD, 0, 0, MOST, EXACT, NULL},
    TALLY(0),
    TALLY(1),
    TALLY(2),
    TALLY(3),
    TALLY(4),
    TALLY(5),
    TALLY(6),
    TALLY(7),
};

static const Channel marker_channels[] = {
    {"kind", AT(Marker, kind), COURSE_CUT, 0, 0, MARKER_KIND_COUNT - 1, EXACT, marker_names},
    MARK("x", Marker, position, x),
    MARK("y", Marker, position, y),
    MARK("z", Marker, position, z),
};

static const Channel tip_channels[] = {
    {"value", AT(Event, value), COURSE_HELD, 0, 0, MOST, ANY, NULL},
    {"combo", AT(Event, combo), COURSE_HELD, 0, 0, MOST, ANY, NULL},
};

static const Channel event_channels[] = {
    OTHER,
    {"value", AT(Event, value), COURSE_HELD, 0, -MOST, MOST, ANY, NULL},
    {"time_ms", AT(Event, time_ms), COURSE_HELD, 0, 0, MOST, ANY, NULL},
    {"gap_ms", AT(Event, gap_ms), COURSE_HELD, 0, -MOST, EVENT_NO_GAP, ANY, NULL},
};

static const Channel impact_channels[] = {
    OTHER,
    BLOW,
};

static const Channel knock_channels[] = {
    {"entity", AT(Event, entity), COURSE_HELD, 0, MAX_SEATS, MAX_ENTITIES - 1, ANY, NULL},
    BLOW,
};

static const Channel shot_channels[] = {OTHER, FREQUENCY, POINT("", position), POINT("end.", end)};

static const Channel hit_channels[] = {
    OTHER,
    {"health", AT(Event, value), COURSE_HELD, 0, 0, POD_HEALTH, ANY, NULL},
    POINT("", position),
    POINT("end.", end),
};

static const Channel kill_channels[] = {
    OTHER,
    FREQUENCY,
    {"fell", AT(Event, combo), COURSE_HELD, 0, 0, 1, ANY, NULL},
    POINT("", position),
};

static const Channel pod_event_channels[] = {FREQUENCY, POINT("", position)};

// The events of one tick are played back in this order.
const Layout layouts[] = {
    [LAYOUT_CAR] = {"car", ROLE_ENTITY, ENTITY_CAR, CHANNELS(car_channels), .span_ticks = 5},
    [LAYOUT_SEAT] = {"seat", ROLE_SEAT, CHANNELS(seat_channels), .span_ticks = MAX_SPAN_TICKS},
    [LAYOUT_MARKER] = {"marker", ROLE_MARKER, CHANNELS(marker_channels), .span_ticks = MAX_SPAN_TICKS},
    [LAYOUT_POD] = {"pod", ROLE_ENTITY, ENTITY_CAR, CHANNELS(pod_channels),
                    .span_ticks = MAX_SPAN_TICKS * POD_STRIDE_TICKS, .stride_ticks = POD_STRIDE_TICKS},
    {"obstacle", ROLE_ENTITY, ENTITY_OBSTACLE, CHANNELS(obstacle_channels), .span_ticks = MAX_SPAN_TICKS},
    {"traffic", ROLE_ENTITY, ENTITY_TRAFFIC, CHANNELS(traffic_channels),
     .span_ticks = MAX_SPAN_TICKS * TRAFFIC_STRIDE_TICKS, .stride_ticks = TRAFFIC_STRIDE_TICKS,
     .reach_m = 180},
    {"box", ROLE_ENTITY, ENTITY_BOX, CHANNELS(box_channels), .span_ticks = MAX_SPAN_TICKS},
    {"slick", ROLE_ENTITY, ENTITY_SLICK, CHANNELS(slick_channels), .span_ticks = MAX_SPAN_TICKS},
    {"pulse", ROLE_ENTITY, ENTITY_PULSE, CHANNELS(pulse_channels), .span_ticks = MAX_SPAN_TICKS},
    {"short_cut", ROLE_ENTITY, ENTITY_SHORT_CUT, CHANNELS(short_cut_channels), .span_ticks = MAX_SPAN_TICKS},
    {"chaser", ROLE_ENTITY, ENTITY_CHASER, CHANNELS(chaser_channels), .span_ticks = 10},
    {"countdown", ROLE_EVENT, EVENT_COUNTDOWN, CHANNELS(event_channels), .may_lack_seat = true},
    {"impact", ROLE_EVENT, EVENT_IMPACT, CHANNELS(impact_channels)},
    {"knock", ROLE_EVENT, EVENT_KNOCK, CHANNELS(knock_channels), .may_lack_seat = true},
    {"reset", ROLE_EVENT, EVENT_RESET, CHANNELS(event_channels)},
    {"checkpoint", ROLE_EVENT, EVENT_CHECKPOINT, CHANNELS(event_channels)},
    {"missed_gate", ROLE_EVENT, EVENT_MISSED_GATE, CHANNELS(event_channels)},
    {"lap", ROLE_EVENT, EVENT_LAP, CHANNELS(event_channels)},
    {"overtake", ROLE_EVENT, EVENT_OVERTAKE, CHANNELS(event_channels), .needs_other = true},
    {"pick_up", ROLE_EVENT, EVENT_PICK_UP, CHANNELS(event_channels)},
    {"delivery", ROLE_EVENT, EVENT_DELIVERY, CHANNELS(event_channels)},
    {"fare_lost", ROLE_EVENT, EVENT_FARE_LOST, CHANNELS(event_channels)},
    {"drift", ROLE_EVENT, EVENT_DRIFT, CHANNELS(tip_channels)},
    {"jump", ROLE_EVENT, EVENT_JUMP, CHANNELS(tip_channels)},
    {"near_miss", ROLE_EVENT, EVENT_NEAR_MISS, CHANNELS(tip_channels)},
    {"tips_lost", ROLE_EVENT, EVENT_TIPS_LOST, CHANNELS(tip_channels)},
    {"respawn", ROLE_EVENT, EVENT_RESPAWN, CHANNELS(pod_event_channels)},
    {"shift", ROLE_EVENT, EVENT_SHIFT, CHANNELS(pod_event_channels)},
    {"shot", ROLE_EVENT, EVENT_SHOT, CHANNELS(shot_channels)},
    {"overheat", ROLE_EVENT, EVENT_OVERHEAT, CHANNELS(pod_event_channels)},
    {"hit", ROLE_EVENT, EVENT_HIT, CHANNELS(hit_channels), .needs_other = true},
    {"kill", ROLE_EVENT, EVENT_KILL, CHANNELS(kill_channels), .needs_other = true},
    {"wreck", ROLE_EVENT, EVENT_WRECK, CHANNELS(event_channels)},
    {"finish", ROLE_EVENT, EVENT_FINISH, CHANNELS(event_channels)},
};
const int layout_count = COUNT_OF(layouts);

_Static_assert(COUNT_OF(layouts) <= MAX_LAYOUTS && COUNT_OF(car_channels) <= MAX_CHANNELS,
               "raise the limits");

int layout_find(Role role, int type) {
    for (int i = 0; i < layout_count; i++) {
        if (layouts[i].role == role && layouts[i].type == type) {
            return i;
        }
    }
    return -1;
}

// Written so that even a NaN gives a number in range.
static double within_range(const Channel *channel, double value) {
    return value > channel->high ? channel->high : (value > channel->low ? value : channel->low);
}

int32_t channel_get(const Channel *channel, const void *data) {
    const void *member = (const char *)data + channel->offset;
    double value = channel->stored == STORED_FLOAT  ? (double)*(const float *)member
                   : channel->stored == STORED_BOOL ? *(const bool *)member
                                                    : *(const int32_t *)member;
    return (int32_t)lrint(ldexp(within_range(channel, value), -channel->step_power));
}

void channel_set(const Channel *channel, void *data, double steps) {
    void *member = (char *)data + channel->offset;
    double value = within_range(channel, ldexp(steps, channel->step_power));
    switch (channel->stored) {
    case STORED_FLOAT:
        *(float *)member = (float)value;
        break;
    case STORED_BOOL:
        *(bool *)member = value > 0;
        break;
    case STORED_INT:
        *(int32_t *)member = (int32_t)lrint(value);
        break;
    }
}
