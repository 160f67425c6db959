// Cabs compete for fares in an open city, and are ranked by what they earn. docs/taxi.md gives the rules.
#include "level/city/city_level.h"
#include "level/city/trips.h"
#include "modes/modes.h"
#include "modes/taxi_fares.h"

#include <string.h>

enum {
    SHIFT_S = 90,
    LAST_EXTENDING_FARE = 20, // each delivery adds less than the one before, so every shift ends
    STOP_TICKS = TICK_HZ / 4,
    NEXT_FARE_TICKS = 2 * TICK_HZ,
    RETHINK_TICKS = TICK_HZ / 2,
    COMBO_TICKS = 6 * TICK_HZ,
    MOST_COMBO = 8,
    TIP_PROGRESS_M = 8, // a tip must be earned this much nearer to the destination than any before it
};

static const float stopped_mps = 2.5f;
static const float flag_fall = 20, pay_per_m = 0.2f;
static const float allowed_s = 12, allowed_mps = 12;
static const float extension_s = 6, extension_mps = 24;
static const float run_up_m = 30;

static const struct {
    float least_m, most_m;
} trips[] = {
    [MARKER_SHORT_FARE] = {180, 340}, [MARKER_MIDDLE_FARE] = {380, 560}, [MARKER_LONG_FARE] = {620, 900}};

static const struct {
    EventType event;
    int tip;
} rewards[] = {[STUNT_DRIFT] = {EVENT_DRIFT, 2},
               [STUNT_JUMP] = {EVENT_JUMP, 6},
               [STUNT_NEAR_MISS] = {EVENT_NEAR_MISS, 3}};

static const Tally tallies[TALLY_COUNT] = {
    {"fares", "FARES", MEASURE_COUNT},           {"tips", "TIPS", MEASURE_MONEY},
    {"best_fare", "BEST FARE", MEASURE_MONEY},   {"best_combo", "BEST COMBO", MEASURE_COUNT},
    {"fares_lost", "FARES LOST", MEASURE_COUNT},
};

enum { KEPT = FIELD_CARRIED, SHOWN = FIELD_CARRIED | FIELD_SEEN };

static const Field cab_fields[] = {
    {FIELD(Cab, earnings), 26, 0, SHOWN, 0},
    {FIELD(Cab, resets), 20, 0, SHOWN, 0},
    {FIELD_ARRAY(Cab, tallies), 26, 0, SHOWN, 0},
    {FIELD(Cab, shift_end_tick), 24, 0, SHOWN, 0},
    {FIELD(Cab, off_duty), 1, 0, SHOWN, 0},
    {FIELD(Cab, wanted), 6, 0, SHOWN, 0},
    {FIELD(Cab, trip_m), 12, 0, SHOWN, 0},
    {FIELD(Cab, destination), 10, 0, SHOWN, 0},
    {FIELD(Cab, due_tick), 24, 0, SHOWN, 0},
    {FIELD(Cab, tips), 16, 0, SHOWN, 0},
    {FIELD(Cab, combo), 4, 0, SHOWN, 0},
    {FIELD(Cab, combo_end_tick), 24, 0, KEPT, 0},
    {FIELD(Cab, tipped_at_m), 12, 0, KEPT, 0},
    {FIELD(Cab, still_ticks), 24, 0, KEPT, 0},
    {FIELD_ROW(Cab, stunts, sizeof(Stunts) / sizeof(int32_t), sizeof(int32_t)), 18, 0, KEPT | FIELD_SIGNED,
     0},
};

static const Field kerb_fields[] = {
    {FIELD_ARRAY(Kerbs, kinds), 2, 0, SHOWN, 0},
    {FIELD_ARRAY(Kerbs, addresses), 10, 0, SHOWN, 0},
    {FIELD_ARRAY(Kerbs, back_ticks), 24, 0, KEPT, 0},
};

// Each seat has an address of its own, from all over the city, and its first fare waits there.
static int first_address(const World *world, int seat) {
    const City *city = world->level->city;
    return (int)((city->seed % CITY_MAX_ADDRESSES + seat * city->address_count / world->setup.seat_count) %
                 city->address_count);
}

static Pose start_pose(const World *world, int seat) {
    return trips_approach(world->level->city, first_address(world, seat), run_up_m);
}

static void start(World *world) {
    world->setup.laps = 1;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        int limit_ticks = world->setup.limit_ticks;
        *cab_of(world, seat) = (Cab){
            .wanted = seat,
            .shift_end_tick = limit_ticks > 0 ? limit_ticks : world->setup.mode->usual_seconds * TICK_HZ};
        kerbs_of(world)->addresses[seat] = first_address(world, seat);
        kerbs_of(world)->kinds[seat] = MARKER_SHORT_FARE;
    }
    for (int fare = world->setup.seat_count; fare < FARES; fare++) {
        fares_post(world, fare, -1);
    }
}

static int32_t allowed_ticks(const Cab *cab) {
    return (int32_t)((allowed_s + cab->trip_m / allowed_mps) * TICK_HZ);
}

static int32_t ticks_left(const World *world, int32_t until_tick) {
    return max_int(until_tick - max_int(world->state.over ? world->state.end_tick : world->state.tick, 0), 0);
}

// The distance is paid for once, and again by the share of the time that is left.
static int pay_now(const World *world, const Cab *cab) {
    float spare = fminf((float)ticks_left(world, cab->due_tick) / allowed_ticks(cab), 1);
    return (int)((flag_fall + pay_per_m * cab->trip_m) * (1 + spare));
}

static void empty_cab(Cab *cab) {
    cab->trip_m = cab->destination = cab->due_tick = cab->tips = cab->combo = cab->still_ticks = 0;
}

static bool has_stopped_at(const World *world, int seat, vec3s place) {
    return cab_of(world, seat)->still_ticks >= STOP_TICKS &&
           cab_distance_m(world, seat, place) < MARKER_RADIUS_M;
}

static void pick_up(World *world, int seat, int fare) {
    const City *city = world->level->city;
    Kerbs *kerbs = kerbs_of(world);
    Cab *cab = cab_of(world, seat);
    MarkerKind kind = kerbs->kinds[fare];
    Random random = luck(world, fare, "trip");
    cab->destination =
        trips_choose(city, kerbs->addresses[fare], trips[kind].least_m, trips[kind].most_m, &random);
    cab->trip_m = cab->tipped_at_m = (int32_t)trips_between_m(city, kerbs->addresses[fare], cab->destination);
    cab->due_tick = world->state.tick + allowed_ticks(cab);
    kerbs->kinds[fare] = MARKER_NONE;
    kerbs->back_ticks[fare] = world->state.tick + NEXT_FARE_TICKS;
    world_emit(world,
               (Event){EVENT_PICK_UP, seat, -1, (int32_t)kind, .time_ms = ticks_to_ms(allowed_ticks(cab))});
}

// Of cabs that stop in one tick the nearest has it. Between equals, the seats take turns to come first.
static void offer_fare(World *world, int fare) {
    vec3s place = fare_at(world, fare);
    int taker = -1;
    for (int i = 0; i < world->setup.seat_count; i++) {
        int seat = (i + world->state.tick) % world->setup.seat_count;
        if (is_for_hire(cab_of(world, seat)) && has_stopped_at(world, seat, place) &&
            (taker < 0 || cab_distance_m(world, seat, place) < cab_distance_m(world, taker, place))) {
            taker = seat;
        }
    }
    if (taker >= 0) {
        pick_up(world, taker, fare);
    }
}

static int32_t extension_ticks(const World *world, const Cab *cab) {
    if (world->setup.limit_ticks > 0 || world->setup.mode->endless) {
        return 0;
    }
    float vigour = ramp(LAST_EXTENDING_FARE, 0, (float)cab->tallies[TALLY_FARES]);
    return (int32_t)((extension_s + cab->trip_m / extension_mps) * vigour) * TICK_HZ;
}

static void deliver(World *world, int seat) {
    Cab *cab = cab_of(world, seat);
    int pay = pay_now(world, cab) + cab->tips;
    int32_t extension = extension_ticks(world, cab);
    world_emit(world, (Event){EVENT_DELIVERY, seat, -1, pay, .time_ms = ticks_to_ms(extension),
                              .gap_ms = ticks_to_ms(ticks_left(world, cab->due_tick))});
    cab->earnings += pay;
    cab->shift_end_tick += extension;
    cab->tallies[TALLY_FARES]++;
    cab->tallies[TALLY_TIPS] += cab->tips;
    cab->tallies[TALLY_BEST_FARE] = max_int(cab->tallies[TALLY_BEST_FARE], pay);
    empty_cab(cab);
    fares_choose(world, seat);
}

static void lose_tips(World *world, int seat) {
    Cab *cab = cab_of(world, seat);
    if (cab->tips > 0) {
        world_emit(world, (Event){.type = EVENT_TIPS_LOST, .seat = seat, .other = -1, .value = cab->tips});
    }
    cab->tips = cab->combo = 0;
}

static void give_tip(World *world, int seat, Stunt stunt) {
    Cab *cab = cab_of(world, seat);
    int32_t left_m =
        (int32_t)trips_way(world->level->city, street_of(world, seat), v2(0, 0), cab->destination).length_m;
    if (left_m > cab->tipped_at_m - TIP_PROGRESS_M) {
        return;
    }
    cab->tipped_at_m = left_m;
    cab->combo = min_int(cab->combo + 1, MOST_COMBO);
    cab->combo_end_tick = world->state.tick + COMBO_TICKS;
    cab->tallies[TALLY_BEST_COMBO] = max_int(cab->tallies[TALLY_BEST_COMBO], cab->combo);
    int tip = rewards[stunt].tip * cab->combo;
    cab->tips += tip;
    world_emit(world, (Event){rewards[stunt].event, seat, -1, tip, .combo = cab->combo});
}

static void carry(World *world, int seat, Stunt stunt) {
    Cab *cab = cab_of(world, seat);
    if (world->state.tick >= cab->due_tick) {
        world_emit(world, (Event){.type = EVENT_FARE_LOST, .seat = seat, .other = -1});
        cab->tallies[TALLY_LOST]++;
        empty_cab(cab);
        fares_choose(world, seat);
    } else if (stunt == STUNT_CRASH) {
        lose_tips(world, seat);
    } else if (stunt != STUNT_NONE) {
        give_tip(world, seat, stunt);
    } else if (world->state.tick >= cab->combo_end_tick) {
        cab->combo = 0;
    }
}

static int place_of(const World *world, int seat) {
    const Cab *cab = cab_of(world, seat);
    int place = 1;
    for (int rival = 0; rival < world->setup.seat_count; rival++) {
        const Cab *other = cab_of(world, rival);
        int lead = other->earnings != cab->earnings ? other->earnings - cab->earnings
                                                    : other->tallies[TALLY_FARES] - cab->tallies[TALLY_FARES];
        place += lead > 0 || (lead == 0 && rival < seat);
    }
    return place;
}

static void clock_off(World *world, int seat) {
    Cab *cab = cab_of(world, seat);
    cab->shift_end_tick = world->state.tick;
    empty_cab(cab);
    cab->off_duty = true;
    world_emit(world,
               (Event){EVENT_FINISH, seat, -1, place_of(world, seat), .time_ms = world_clock_ms(world)});
}

static void work(World *world, int seat) {
    Cab *cab = cab_of(world, seat);
    const Entity *entity = &world->state.entities[seat];
    // A reset stops a cab dead, and must not serve as a brake.
    bool still = glms_vec2_norm(v3_xy(entity->body.velocity)) < stopped_mps && entity->car.ghost_ticks <= 1;
    cab->still_ticks = still ? cab->still_ticks + 1 : 0;
    Stunt stunt = stunts_follow(&cab->stunts, world, seat);
    if (world->state.tick == cab->shift_end_tick) {
        clock_off(world, seat);
    } else if (cab->trip_m > 0) {
        carry(world, seat, stunt);
    } else if ((world->state.tick + seat) % RETHINK_TICKS == 0 ||
               kerbs_of(world)->kinds[cab->wanted] == MARKER_NONE) {
        fares_send_if_far(world, seat);
        fares_choose(world, seat);
    }
}

static void tick(World *world) {
    Seats working = 0;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (!cab_of(world, seat)->off_duty) {
            work(world, seat);
        }
        working |= cab_of(world, seat)->off_duty ? 0 : seats_only(seat);
    }
    for (int fare = 0; fare < FARES; fare++) {
        if (kerbs_of(world)->kinds[fare] != MARKER_NONE) {
            offer_fare(world, fare);
        } else if (world->state.tick >= kerbs_of(world)->back_ticks[fare]) {
            fares_post(world, fare, -1);
        }
    }
    if (working & world_players(world)) {
        return;
    }
    // Whoever has left is clocked off with the last player.
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if ((working & seats_only(seat)) && world->setup.seats[seat].person) {
            clock_off(world, seat);
        }
    }
    world_end_round(world);
}

static bool has_arrived(const World *world, int seat) {
    return has_stopped_at(world, seat, address_at(world, cab_of(world, seat)->destination));
}

static Trigger next_trigger(const World *world, int seat) {
    return (Trigger){cab_of(world, seat)->trip_m > 0 ? TRIGGER_PREDICATE : TRIGGER_NEVER,
                     .predicate = has_arrived};
}

static void on_event(World *world, const Event *event) {
    if (event->type == EVENT_TRIGGER) {
        deliver(world, event->seat);
    } else if (event->type == EVENT_RESET && !cab_of(world, event->seat)->off_duty) {
        cab_of(world, event->seat)->resets++;
        lose_tips(world, event->seat);
    }
}

static int32_t worked_ms(const World *world, const Cab *cab) {
    return cab->off_duty ? ticks_to_ms(cab->shift_end_tick) : world_clock_ms(world);
}

static void standings(const World *world, Standing rows[MAX_SEATS]) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Cab *cab = cab_of(world, seat);
        Standing *row = &rows[place_of(world, seat) - 1];
        // A bot's shift ends with the last person's.
        bool finished = cab->off_duty || (world->state.over && !world->setup.seats[seat].person);
        *row =
            (Standing){seat, finished, worked_ms(world, cab), .resets = cab->resets, .score = cab->earnings};
        memcpy(row->tallies, cab->tallies, sizeof cab->tallies);
    }
}

static void markers(const World *world, Marker out[MAX_MARKERS]) {
    for (int fare = 0; fare < FARES; fare++) {
        out[fare] = (Marker){kerbs_of(world)->kinds[fare], fare_at(world, fare)};
    }
}

static Marker goal_of(const World *world, const Cab *cab) {
    if (cab->trip_m > 0) {
        return (Marker){MARKER_DESTINATION, address_at(world, cab->destination)};
    }
    int fare = cab->wanted % FARES;
    return (Marker){cab->off_duty ? MARKER_NONE : kerbs_of(world)->kinds[fare], fare_at(world, fare)};
}

// A cab whose shift is over cruises from one far address to another, so as to block nobody's fare.
static BotGoal bot_goal(const World *world, int seat) {
    const Cab *cab = cab_of(world, seat);
    if (cab->off_duty) {
        const int cruise_ticks = 20 * TICK_HZ, stride = 97;
        int address = stride * (seat + max_int(world->state.tick, 0) / cruise_ticks);
        return (BotGoal){.pace = 0.6f, .place = address_at(world, address), .radius_m = MARKER_RADIUS_M};
    }
    return (BotGoal){.pace = 1, .place = goal_of(world, cab).position, .radius_m = MARKER_RADIUS_M};
}

static HudValues hud(const World *world, int seat) {
    const Cab *cab = cab_of(world, seat);
    HudValues values = {
        .place = place_of(world, seat),
        .places = world->setup.seat_count,
        .lap = 1,
        .laps = 1,
        .race_ms = worked_ms(world, cab),
        .finished = cab->off_duty,
        .score = cab->earnings,
        .tally = cab->tallies[TALLY_FARES],
        .left_ms = ticks_to_ms(ticks_left(world, cab->shift_end_tick)),
        .goal = goal_of(world, cab),
    };
    if (cab->trip_m > 0) {
        values.fare = (FareValues){cab->destination,
                                   ticks_to_ms(ticks_left(world, cab->due_tick)),
                                   ticks_to_ms(allowed_ticks(cab)),
                                   pay_now(world, cab),
                                   cab->tips,
                                   cab->combo};
    }
    return values;
}

#define TAXI_RULES                                                                                           \
    .car_classes = 1 << CAR_CLASS_HOVER, .one_run = true, .roams = true, .traffic = true,                    \
    .score_measure = MEASURE_MONEY, .tallies = tallies, .tally_count = TALLY_COUNT,                          \
    .hud_parts = HUD_PLACES | HUD_SCORE | HUD_FARE, .result = {"EARNINGS", FIGURE_SCORE},                    \
    .detail = {"FARES", FIGURE_TALLY}, .generate = city_generate,                                            \
    .seat_fields = {cab_fields, COUNT_OF(cab_fields)},                                                       \
    .shared_fields = {kerb_fields, COUNT_OF(kerb_fields)}, .start_pose = start_pose, .start = start,         \
    .next_trigger = next_trigger, .tick = tick, .on_event = on_event, .standings = standings,                \
    .bot_goal = bot_goal, .hud = hud, .markers = markers

const Mode taxi_mode = {
    .title = "Hover taxi",
    .blurb = "Beat the other cabs to the fares, and the clock.",
    .usual_seats = 4,
    .usual_seconds = SHIFT_S,
    TAXI_RULES,
};

const Mode free_roam_mode = {
    .title = "Free roam",
    .blurb = "The city with no clock. Take a fare if you like.",
    .usual_seats = 1,
    .endless = true,
    TAXI_RULES,
};
