#include "bot/bot.h"

#include "bot/clutter.h"
#include "bot/items.h"
#include "bot/traffic.h"
#include "core/random.h"
#include "sim/car_controls.h"
#include "sim/mode.h"

enum { STUCK_TICKS = 50, BACKING_TICKS = 80, GIVE_UP_TICKS = 7 * TICK_HZ };

static const float pace_spread = 0.045f;
static const float aim_ahead_m = 6;
static const float aim_ahead_s = 0.42f;
static const float hairpin_aim_share = 0.55f;
static const float steer_lag_s = 0.14f;
static const float wall_margin_m = 1.5f;
static const float shift_mps = 4;
// The share of the brake that is given up at full steering, to leave the front tyres their grip.
static const float trail_braking = 0.3f;
static const float yaw_gain = 0.3f;
static const float clear_of_finish_m = 8, parking_space_m = 6.5f, parking_mps2 = 4;
// Below this the brake would soon engage reverse, so the handbrake takes over.
static const float parked_mps = 2.5f;

Bot bot_create(const World *world, int seat, const Route *route) {
    Random random = random_stream(world->level->track.terrain_seed + (uint32_t)seat, "bot pace");
    const Car *car = &world->state.entities[seat].car;
    return (Bot){
        .route = route,
        .seat = seat,
        .pace = 1 - random_range(&random, 0, pace_spread),
        .shift_m = car->offset_m - route_at(route, car->distance_m).offset_m,
        .furthest_m = car->distance_m,
    };
}

Bot bot_create_hunter(const World *world, int seat, HuntingGround *ground) {
    return (Bot){.seat = seat, .hunter = hunter_create(ground, world, seat, world->setup.skill)};
}

// A wall may stand at the road's very edge, and no car can turn round the inside of the tightest bends.
static float lane_edge_m(const RoadSample *sample, Side side) {
    return fminf(sample->half_width_m - 1, road_verge_m(sample, side) - wall_margin_m);
}

static vec2s lane_point(const Route *route, float distance_m, float shift_m) {
    RoadSample sample = road_at(route->road, distance_m);
    return v3_xy(v3_along(sample.centre, sample.axes.left,
                          clamp(route_at(route, distance_m).offset_m + shift_m,
                                -lane_edge_m(&sample, SIDE_RIGHT), lane_edge_m(&sample, SIDE_LEFT))));
}

// A point as far ahead as usual would lie round the other side of a hairpin.
static float aim_share(const Route *route, float here_m) {
    RoutePoint here = route_at(route, here_m);
    return lerp(hairpin_aim_share, 1, ramp(1, 3, fminf(here.leeway_m[SIDE_LEFT], here.leeway_m[SIDE_RIGHT])));
}

// Aiming at a point ahead cuts corners. So the bot follows the line's own curvature, and aiming supplies
// only the difference between its own arc and that of a car which is exactly on the line.
static float wanted_curvature(const Bot *bot, const Entity *entity, vec2s heading, float speed_mps) {
    const Route *route = bot->route;
    float here_m = entity->car.distance_m;
    float aim_m = here_m + (aim_ahead_m + aim_ahead_s * speed_mps) * aim_share(route, here_m);
    vec2s behind = lane_point(route, here_m - 1, 0);
    vec2s beyond = lane_point(route, here_m + 1, 0);
    float ideal =
        arc_curvature(glms_vec2_lerp(behind, beyond, 0.5f),
                      glms_vec2_normalize(glms_vec2_sub(beyond, behind)), lane_point(route, aim_m, 0));
    float own = arc_curvature(v3_xy(entity->body.position), heading, lane_point(route, aim_m, bot->shift_m));
    return route_at(route, here_m + steer_lag_s * speed_mps).curvature + own - ideal;
}

// The way that it is going or, if it is slow, facing.
static vec2s heading_of(const Entity *entity) {
    vec2s nose = glms_vec2_normalize(v3_xy(axes_of(entity->body.orientation).forward));
    return glms_vec2_normalize(glms_vec2_add(v3_xy(entity->body.velocity), glms_vec2_scale(nose, 5)));
}

// Beyond -1 to 1 where the bot wants more than the car can give.
static float steer_along(const Entity *entity, const CarSpec *spec, float curvature, float speed_mps) {
    curvature += yaw_gain * (curvature - entity->body.spin.z / fmaxf(speed_mps, 5)) * ramp(5, 15, speed_mps);
    // Full steering asks for all the grip there is, or at low speed for all the lock.
    float lock_curvature = car_steer_limit_rad(spec, speed_mps) / spec->wheelbase_m;
    return curvature / fminf(lock_curvature, car_grip_mps2(spec, speed_mps) / fmaxf(square(speed_mps), 1));
}

static float steering(const Bot *bot, const Entity *entity, const CarSpec *spec, float speed_mps) {
    vec2s nose = glms_vec2_normalize(v3_xy(axes_of(entity->body.orientation).forward));
    vec2s aim =
        glms_vec2_sub(lane_point(bot->route,
                                 entity->car.distance_m +
                                     2 * aim_ahead_m * square(aim_share(bot->route, entity->car.distance_m)),
                                 bot->shift_m),
                      v3_xy(entity->body.position));
    if (glms_vec2_dot(nose, aim) < 0) {
        return copysignf(1, glms_vec2_cross(nose, aim));
    }
    return steer_along(entity, spec, wanted_curvature(bot, entity, heading_of(entity), speed_mps), speed_mps);
}

static float wanted_speed_mps(const Bot *bot, const World *world, float speed_mps) {
    const Entity *entity = &world->state.entities[bot->seat];
    const RoadSample *sample = &world->level->road.samples[entity->car.nav_cell];
    float here_m = entity->car.distance_m;
    RoutePoint here = route_at(bot->route, here_m);
    float wanted_mps =
        bot->pace * fminf(here.speed_mps, route_at(bot->route, here_m + 0.25f * speed_mps).speed_mps);
    // Away from the line the bends are tighter, and off the road there is less grip.
    wanted_mps *= 1 - 0.14f * ramp(0.5f, 4.5f, fabsf(entity->car.offset_m - here.offset_m));
    wanted_mps = lerp(wanted_mps, fminf(wanted_mps, 12),
                      ramp(0.5f, 6, fabsf(entity->car.offset_m) - sample->half_width_m));
    float alignment = glms_vec3_dot(axes_of(entity->body.orientation).forward, sample->axes.forward);
    return lerp(fminf(wanted_mps, 7), wanted_mps, ramp(0.3f, 0.8f, alignment));
}

// Heading off the road with the steering at its stop, which only slowing down can cure.
static bool is_running_wide(const World *world, const Entity *entity, float steer) {
    const RoadSample *sample = &world->level->road.samples[entity->car.nav_cell];
    float soon_m = entity->car.offset_m + 1.2f * glms_vec3_dot(entity->body.velocity, sample->axes.left);
    return fabsf(steer) > 1 && soon_m * steer < 0 && fabsf(soon_m) > sample->half_width_m - 2;
}

// After the finish of an open road, cars queue up from its end. Infinite until then.
static float parking_speed_mps(const World *world, int seat) {
    const Road *road = &world->level->road;
    float here_m = world->state.entities[seat].car.distance_m;
    if (road->closed || here_m < road_finish_m(road) + clear_of_finish_m) {
        return INFINITY;
    }
    float stop_m = road->length_m - ROUTE_END_MARGIN_M;
    for (int other = 0; other < world->setup.seat_count; other++) {
        stop_m -= world->state.entities[other].car.distance_m > here_m ? parking_space_m : 0;
    }
    return stop_m > here_m ? parked_mps + sqrtf(2 * parking_mps2 * (stop_m - here_m)) : 0;
}

// Backs away from whatever has stopped it, and asks for a reset if that gets it nowhere.
static void recover(Bot *bot, const World *world, float speed_mps, Command *command) {
    const Car *car = &world->state.entities[bot->seat].car;
    float gained_m = road_gap_m(&world->level->road, bot->furthest_m, car->distance_m);
    if (gained_m > 5 || gained_m < -60 || car->ghost_ticks > TICK_HZ) {
        bot->furthest_m = car->distance_m;
        bot->lost_ticks = 0;
    } else if (++bot->lost_ticks > GIVE_UP_TICKS) {
        command->buttons |= BUTTON_RESET;
        bot->backing_ticks = 0;
    }

    bot->stuck_ticks = speed_mps < 1 && bot->backing_ticks == 0 ? bot->stuck_ticks + 1 : 0;
    if (bot->stuck_ticks > STUCK_TICKS) {
        bot->backing_ticks = BACKING_TICKS;
    }
    if (bot->backing_ticks > 0) {
        bot->backing_ticks--;
        command->steer = (int8_t)-command->steer;
        command->throttle = 0;
        command->brake = COMMAND_AXIS_MAX;
    }
}

Command bot_follow_road(Bot *bot, const World *world, Urge urge) {
    const Entity *entity = &world->state.entities[bot->seat];
    float speed_mps = glms_vec3_norm(entity->body.velocity);
    float line_m = route_at(bot->route, entity->car.distance_m + 0.2f * speed_mps).offset_m;
    Opening opening = traffic_opening(
        world, bot->seat, urge.has_lane ? urge.lane_m : bot_box_offset_m(world, bot->seat, line_m));
    Dodge dodge = clutter_dodge(world, bot->seat, bot->route, opening.offset_m - line_m);
    RoutePoint here = route_at(bot->route, entity->car.distance_m);
    dodge.shift_m = clamp(dodge.shift_m, -here.leeway_m[SIDE_RIGHT], here.leeway_m[SIDE_LEFT]);
    bool giving_room =
        fabsf(dodge.shift_m) > fabsf(bot->shift_m) || dodge.shift_m != opening.offset_m - line_m;
    float rate_mps = giving_room ? 1.5f * shift_mps : shift_mps * ramp(0, 60, speed_mps);
    bot->shift_m = approach(bot->shift_m, dodge.shift_m, rate_mps * TICK_S);

    float steer = steering(bot, entity, world_car_spec(world, bot->seat), speed_mps);
    float wanted_mps =
        fminf(wanted_speed_mps(bot, world, speed_mps) * urge.pace, fminf(opening.speed_mps, urge.most_mps));
    float parking_mps = parking_speed_mps(world, bot->seat);
    if (parking_mps == 0 && speed_mps < parked_mps) {
        return (Command){.buttons = BUTTON_HANDBRAKE};
    }
    wanted_mps = fminf(wanted_mps, fminf(dodge.speed_mps, parking_mps));
    wanted_mps = dodge.in_file ? fminf(wanted_mps, opening.file_mps) : wanted_mps;
    if (is_running_wide(world, entity, steer)) {
        wanted_mps = fminf(wanted_mps, fmaxf(speed_mps / sqrtf(fabsf(steer) + 0.1f), 10));
    }
    Detour detour = bot_detour(world, bot->seat, bot->route, heading_of(entity));
    wanted_mps = fminf(wanted_mps, detour.speed_mps);
    if (detour.taken) {
        steer = steer_along(entity, world_car_spec(world, bot->seat), detour.curvature, speed_mps);
        wanted_mps = bot->pace * detour.speed_mps;
        bot->shift_m = 0;
    }
    float spare_mps = wanted_mps - speed_mps;
    float slide_rad =
        fabsf(car_slide_rad(&entity->body)) - car_usual_slide_rad(world_car_spec(world, bot->seat));
    float sliding = ramp(0.14f, 0.24f, slide_rad) * ramp(8, 14, speed_mps);
    float throttle = clamp(0.3f + 0.6f * spare_mps, 0, 1) * (1 - sliding);
    Command command = {
        .steer = command_axis(steer),
        .throttle = command_axis(entity->car.gear < 0 ? 1 : throttle),
        .brake = command_axis(ramp(-0.5f, -3, spare_mps) * (1 - trail_braking * ramp(0.6f, 1, fabsf(steer)))),
        .buttons = BUTTON_DRIFT_ASSIST | (bot_uses_item(world, bot->seat, bot->route) ? BUTTON_USE_ITEM : 0),
    };
    if (parking_mps == INFINITY) {
        recover(bot, world, speed_mps, &command);
    }
    return command;
}

Command bot_halt(const Entity *entity) {
    float ahead_mps = glms_vec3_dot(entity->body.velocity, axes_of(entity->body.orientation).forward);
    return ahead_mps > parked_mps ? (Command){.brake = COMMAND_AXIS_MAX}
                                  : (Command){.buttons = BUTTON_HANDBRAKE};
}

Command bot_drive(Bot *bot, const World *world) {
    if (seat_has_pod(world, bot->seat)) {
        return hunter_drive(&bot->hunter, world);
    }
    if (world->state.tick < 0) {
        return (Command){.throttle = world->state.tick > -TICK_HZ ? COMMAND_AXIS_MAX : 0};
    }
    BotGoal goal = world->setup.mode->bot_goal(world, bot->seat);
    if (goal.halt) {
        return bot_halt(&world->state.entities[bot->seat]);
    }
    if (goal.radius_m > 0) {
        return cab_drive(&bot->cab, world, bot->seat, goal, bot->pace);
    }
    Command command = bot_follow_road(bot, world, (Urge){.pace = goal.pace, .most_mps = INFINITY});
    command.buttons |= goal.reset ? BUTTON_RESET : 0;
    return command;
}
