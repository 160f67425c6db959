#include "bot/chaser.h"

#include "sim/chaser.h"
#include "sim/mode.h"

enum { HEAD_START_TICKS = 2 * TICK_HZ, STUCK_TICKS = 40, BACKING_TICKS = 100 };

static const struct {
    float pace;     // its share of the route's speed
    float ram_mps;  // by which it means to be the faster when it hits
    int rest_ticks; // between blows
} tempers[SKILL_COUNT] = {
    [SKILL_EASY] = {0.81f, 7, 4 * TICK_HZ},
    [SKILL_NORMAL] = {0.92f, 9, 3 * TICK_HZ},
    [SKILL_HARD] = {1, 11, 2 * TICK_HZ},
};

static const float lining_up_m = 35, alongside_m = 4, resting_m = 14, following_m = 8, abreast_m = 2.3f;
static const float closing_per_s = 0.7f;
// A quarry that is slower than this, and this near, is driven at directly, on the road or off it.
static const float sitting_mps = 9, charging_m = 45, same_level_m = 5;

ChaserDriver chaser_driver_create(const World *world, int index, const Route *route) {
    return (ChaserDriver){.bot = bot_create(world, index, route)};
}

static bool has_struck(const World *world, int index) {
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        if (event->type == EVENT_IMPACT && event->entity == index) {
            return true;
        }
    }
    return false;
}

// The most that keeps it off the tail of another of its pack.
static float following_mps(const World *world, const Entity *self) {
    float most_mps = INFINITY;
    for (const Entity *other = world->state.entities + MAX_SEATS;
         other < world->state.entities + MAX_ENTITIES; other++) {
        if (other == self || !chaser_hunts(other, self->car.chase.quarry)) {
            continue;
        }
        float ahead_m = road_gap_m(&world->level->road, self->car.distance_m, other->car.distance_m);
        if (ahead_m > 0 && fabsf(other->car.offset_m - self->car.offset_m) < abreast_m) {
            most_mps = fminf(most_mps, glms_vec3_norm(other->body.velocity) + ahead_m - following_m);
        }
    }
    return most_mps;
}

// From behind it runs into the quarry, from alongside it swerves at it, and from ahead it stands in its way.
static Command hunt(ChaserDriver *driver, const World *world, const Entity *self, const Entity *quarry) {
    float ahead_m = road_gap_m(&world->level->road, self->car.distance_m, quarry->car.distance_m);
    float quarry_mps = glms_vec3_norm(quarry->body.velocity);
    float ram_mps = tempers[world->setup.skill].ram_mps;
    Urge urge = {.pace = tempers[world->setup.skill].pace,
                 .has_lane = fabsf(ahead_m) < lining_up_m,
                 .lane_m = quarry->car.offset_m,
                 .most_mps = quarry_mps + ram_mps + closing_per_s * fmaxf(ahead_m - lining_up_m / 2, 0)};
    if (ahead_m < -alongside_m) {
        urge.most_mps = quarry_mps - ram_mps;
    } else if (driver->resting_ticks > 0 || quarry->car.ghost_ticks > 0) {
        urge.most_mps = quarry_mps + closing_per_s * (ahead_m - resting_m);
        urge.lane_m += self->car.chase.rank % 2 ? abreast_m : -abreast_m;
    }
    urge.most_mps = fmaxf(fminf(urge.most_mps, following_mps(world, self)), sitting_mps / 2);
    return bot_follow_road(&driver->bot, world, urge);
}

// It backs off after a blow, or when something is in the way, and comes again.
static Command charge(ChaserDriver *driver, const World *world, const Entity *self, const Entity *quarry) {
    vec3s to = axes_to_local(axes_of(self->body.orientation),
                             glms_vec3_sub(quarry->body.position, self->body.position));
    float speed_mps = glms_vec3_norm(self->body.velocity);
    float steer = 2 * portable_atan2(to.y, to.x);
    driver->stuck_ticks = speed_mps < 1 && driver->backing_ticks == 0 ? driver->stuck_ticks + 1 : 0;
    if (driver->stuck_ticks > STUCK_TICKS || has_struck(world, driver->bot.seat)) {
        driver->backing_ticks = BACKING_TICKS;
    }
    if (driver->backing_ticks > 0) {
        driver->backing_ticks--;
        return (Command){.steer = command_axis(-steer), .brake = COMMAND_AXIS_MAX};
    }
    float ram_mps = tempers[world->setup.skill].ram_mps;
    float wanted_mps = fabsf(steer) > 1 ? sitting_mps / 2 : ram_mps + closing_per_s * to.x / 2;
    float spare_mps = glms_vec3_norm(quarry->body.velocity) + wanted_mps - speed_mps;
    return (Command){.steer = command_axis(steer),
                     .throttle = command_axis(ramp(0, 2, spare_mps)),
                     .brake = command_axis(ramp(-1, -3, spare_mps)),
                     .buttons = BUTTON_DRIFT_ASSIST};
}

static bool is_sitting(const Entity *self, const Entity *quarry) {
    vec3s to = glms_vec3_sub(quarry->body.position, self->body.position);
    return glms_vec3_norm(quarry->body.velocity) < sitting_mps && glms_vec3_norm(to) < charging_m &&
           fabsf(to.z) < same_level_m;
}

Command chaser_drive(ChaserDriver *driver, const World *world) {
    const Entity *self = &world->state.entities[driver->bot.seat];
    const Entity *quarry = &world->state.entities[self->car.chase.quarry];
    bool sitting = is_sitting(self, quarry);
    if (world->state.tick < HEAD_START_TICKS || !self->car.chase.out || world->state.over ||
        world->setup.mode->hud(world, self->car.chase.quarry).finished ||
        (sitting && quarry->car.ghost_ticks > 1)) {
        return bot_halt(self);
    }
    driver->resting_ticks = has_struck(world, driver->bot.seat) ? tempers[world->setup.skill].rest_ticks
                                                                : max_int(driver->resting_ticks - 1, 0);
    return sitting ? charge(driver, world, self, quarry) : hunt(driver, world, self, quarry);
}
