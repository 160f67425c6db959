#include "sim/pod.h"

#include "sim/laser.h"

#define UP v3(0, 0, 1)

static const float thrust_mps2 = 60, glide_mps2 = 30, airborne_mps2 = 20;
// Heavier than the real thing, which feels like floating in the first person.
static const float gravity_mps2 = 22;
// Less than its radius in a tick, so that it cannot pass through a floor. Rising is as on the steepest ramp.
static const float fastest_fall_mps = 30, fastest_rise_mps = 11;
static const float settle_per_s = 14;
static const float cling_m = 0.45f; // it follows a floor that drops away by this much
static const float sensed_m = 15;
// What only touches is no obstacle to a shift.
static const float shift_slack_m = 0.03f;

static Pod *pod_of(World *world, int seat) {
    return &world->state.entities[seat].car.pod;
}

static versors facing(float yaw_rad) {
    return (versors){{0, 0, portable_sin(yaw_rad / 2), portable_cos(yaw_rad / 2)}};
}

float pod_yaw_rad(const Entity *entity) {
    vec3s forward = axes_of(entity->body.orientation).forward;
    return portable_atan2(forward.y, forward.x);
}

vec3s pod_aim(const Entity *entity) {
    float pitch_rad = entity->car.pod.pitch_rad;
    return v3_along(glms_vec3_scale(axes_of(entity->body.orientation).forward, portable_cos(pitch_rad)), UP,
                    portable_sin(pitch_rad));
}

bool pods_are_enemies(const WorldState *state, int seat, int other) {
    int team = state->entities[seat].car.pod.team;
    return seat != other && (team == 0 || team != state->entities[other].car.pod.team);
}

RayHit court_ray(const World *world, Frequency frequency, vec3s from, vec3s to) {
    return physics_cast(world->physics, from, to, frequency_mask(frequency, world_ring(world)));
}

bool court_blocks(const World *world, Frequency frequency, vec3s from, vec3s to) {
    return physics_blocks(world->physics, from, to, frequency_mask(frequency, world_ring(world)),
                          &(Blocker){0});
}

bool pod_has_room(const World *world, int seat, Frequency frequency) {
    const Entity *entities = world->state.entities;
    vec3s centre = entities[seat].body.position;
    unsigned old = frequency_mask(entities[seat].car.pod.frequency, world_ring(world));
    unsigned mask = frequency_mask(frequency, world_ring(world));
    float radius_m = POD_RADIUS_M - shift_slack_m;
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Pod *pod = &entities[other].car.pod;
        unsigned theirs = frequency_mask(pod->frequency, world_ring(world));
        if (pod_is_alive(pod) && (theirs & mask) && !(theirs & old) &&
            glms_vec3_distance(centre, entities[other].body.position) < 2 * radius_m) {
            return false;
        }
    }
    return physics_has_room(world->physics, centre, radius_m, mask, old);
}

static void stand_on(Entity *entity, Pose ground) {
    vec3s forward = axes_of(ground.orientation).forward;
    entity->body = (Body){.orientation = facing(portable_atan2(forward.y, forward.x)),
                          .position = v3_along(ground.position, UP, POD_HOVER_M)};
    entity->car.pod.pitch_rad = 0;
    entity->car.pod.course = (PodCourse){0};
    fields_round(entity_fields[ENTITY_CAR], entity);
}

void pod_place(World *world, int seat, Pose ground) {
    world->state.entities[seat].car.resets++;
    stand_on(&world->state.entities[seat], ground);
}

void pod_spawn(World *world, int seat, Pose ground) {
    const CarSpec *spec = world_car_spec(world, seat);
    Entity *entity = &world->state.entities[seat];
    entity->car = (Car){.gear = 1, .rpm = spec->idle_rpm, .pod.health = POD_HEALTH};
    stand_on(entity, ground);
    physics_add_vehicle(world->physics,
                        &(PhysicsVehicle){.mass_kg = spec->mass_kg, .ball_radius_m = POD_RADIUS_M});
}

static void lie_dead(World *world, int seat) {
    Entity *entity = &world->state.entities[seat];
    Pod *pod = &entity->car.pod;
    entity->body.velocity = glms_vec3_zero();
    entity->car.stranded_ticks = 0;
    *pod = (Pod){.frequency = pod->frequency,
                 .team = pod->team,
                 .pitch_rad = pod->pitch_rad,
                 .shots = pod->shots,
                 .struck = pod->struck,
                 .dead_ticks = pod->dead_ticks - 1};
    if (pod_is_alive(pod)) {
        pod->health = POD_HEALTH;
        pod->protected_ticks = POD_PROTECTED_TICKS;
        world_emit(world, (Event){EVENT_RESPAWN, seat, -1, .position = entity->body.position});
    }
}

static void shift(World *world, int seat, Frequency asked) {
    Pod *pod = pod_of(world, seat);
    Frequency wanted =
        asked < FREQUENCY_COUNT ? frequency_in_ring(asked, world_ring(world)) : FREQUENCY_WHITE;
    pod->cooldown_ticks -= pod->cooldown_ticks > 0;
    bool due = wanted != FREQUENCY_WHITE && (int)wanted != pod->frequency && pod->cooldown_ticks == 0;
    pod->blocked = due && !pod_has_room(world, seat, wanted);
    if (due && !pod->blocked) {
        pod->frequency = wanted;
        pod->cooldown_ticks = POD_SHIFT_TICKS;
        world_emit(world, (Event){EVENT_SHIFT, seat, -1, wanted,
                                  .position = world->state.entities[seat].body.position});
    }
}

static vec2s wish_of(const Body *body, Command command) {
    vec2s stick = v2(clamp(command_value(command.throttle) - command_value(command.brake), -1, 1),
                     command_value(command.strafe));
    stick = glms_vec2_scale(stick, POD_SPEED_MPS / fmaxf(glms_vec2_norm(stick), 1));
    return v3_xy(axes_to_world(axes_of(body->orientation), v3(stick.x, stick.y, 0)));
}

static float push_mps2(const PodCourse *course) {
    if (course->drop_m > 0) {
        return airborne_mps2;
    }
    return glms_vec2_norm2(course->wish_mps) > 0 ? thrust_mps2 : glide_mps2;
}

static void hover(const World *world, Entity *entity) {
    Body *body = &entity->body;
    PodCourse *course = &entity->car.pod.course;
    RayHit floor = court_ray(world, entity->car.pod.frequency, body->position,
                             v3_along(body->position, UP, -POD_HOVER_M - sensed_m));
    float gap_m = floor.found ? body->position.z - floor.point.z - POD_HOVER_M : sensed_m;
    float reach_m = course->drop_m == 0 ? cling_m : fmaxf(-body->velocity.z * TICK_S, 0);
    if (floor.found && floor.normal.z >= POD_MIN_FLOOR_Z && gap_m <= reach_m) {
        float climb_mps = -glms_vec2_dot(v3_xy(floor.normal), v3_xy(body->velocity)) / floor.normal.z;
        body->velocity.z = climb_mps - gap_m * (course->drop_m == 0 || gap_m < 0 ? settle_per_s : TICK_HZ);
        course->drop_m = 0;
    } else {
        const float least_m = 0.125f;
        body->velocity.z -= gravity_mps2 * TICK_S;
        course->drop_m = fmaxf(gap_m, least_m);
    }
    body->velocity.z = clamp(body->velocity.z, -fastest_fall_mps, fastest_rise_mps);
}

static void move(const World *world, Entity *entity, Command command) {
    Body *body = &entity->body;
    PodCourse *course = &entity->car.pod.course;
    course->wish_mps = wish_of(body, command);
    vec2s lack_mps = glms_vec2_sub(course->wish_mps, v3_xy(body->velocity));
    float most_mps = push_mps2(course) * TICK_S;
    body->velocity = v3_along(body->velocity, v3(lack_mps.x, lack_mps.y, 0),
                              most_mps / fmaxf(glms_vec2_norm(lack_mps), most_mps));
    hover(world, entity);
}

void pod_before_physics(World *world, int seat, Command command) {
    Entity *entity = &world->state.entities[seat];
    Pod *pod = &entity->car.pod;
    if (pod_takes_aim(&world->state, seat)) {
        entity->body.orientation = facing(command_angle_rad(command.aim_yaw));
        pod->pitch_rad = clamp(command_angle_rad(command.aim_pitch), -POD_MAX_PITCH_RAD, POD_MAX_PITCH_RAD);
        pod->protected_ticks -= pod->protected_ticks > 0;
        entity->car.stranded_ticks = command.buttons & BUTTON_RESET ? entity->car.stranded_ticks + 1 : 0;
        shift(world, seat, command.frequency);
        laser_work(world, seat, command);
        move(world, entity, command);
    } else if (!pod_is_alive(pod)) {
        lie_dead(world, seat);
    }
    physics_set_mask(world->physics, seat, frequency_mask(pod->frequency, world_ring(world)));
    physics_set_body(world->physics, seat, &entity->body, pod_is_alive(pod) ? BODY_SOLID : BODY_ABSENT);
}

// So that onlookers do not reckon it into a wall that it is pressing on, or is about to meet.
static void note_walls(const World *world, Entity *entity, vec3s unhindered_mps) {
    const float felt_mps = 0.05f;
    const Body *body = &entity->body;
    PodCourse *course = &entity->car.pod.course;
    vec2s push_mps = v3_xy(glms_vec3_sub(body->velocity, unhindered_mps));
    if (glms_vec2_norm(push_mps) > felt_mps) {
        vec2s away = glms_vec2_normalize(push_mps);
        course->wish_mps = glms_vec2_add(
            course->wish_mps, glms_vec2_scale(away, fmaxf(-glms_vec2_dot(course->wish_mps, away), 0)));
    }
    vec3s way = glms_vec3_normalize(v3(body->velocity.x, body->velocity.y, 0));
    RayHit wall =
        court_ray(world, entity->car.pod.frequency, body->position, v3_along(body->position, way, sensed_m));
    course->room_m = sensed_m;
    if (wall.found && wall.normal.z < POD_MIN_FLOOR_Z) {
        const float glancing = 0.2f;
        course->room_m = fmaxf(glms_vec3_distance(body->position, wall.point) -
                                   POD_RADIUS_M / fmaxf(-glms_vec3_dot(way, wall.normal), glancing),
                               0);
    }
}

void pod_after_physics(World *world, int seat) {
    const CarSpec *spec = world_car_spec(world, seat);
    Entity *entity = &world->state.entities[seat];
    if (pod_is_alive(&entity->car.pod)) {
        vec3s unhindered_mps = entity->body.velocity;
        Body moved = physics_body(world->physics, seat);
        entity->body.position = moved.position;
        entity->body.velocity = moved.velocity;
        note_walls(world, entity, unhindered_mps);
    }
    entity->car.throttle = glms_vec2_norm(entity->car.pod.course.wish_mps) / POD_SPEED_MPS;
    entity->car.rpm = lerp(spec->idle_rpm, spec->redline_rpm,
                           ramp(0, POD_SPEED_MPS, glms_vec2_norm(v3_xy(entity->body.velocity))));
    fields_round(entity_fields[ENTITY_CAR], entity);
}

Body pod_reckon(const Body *body, const PodCourse *course, float elapsed_s) {
    // Nobody holds a key, and no ramp goes on, for long.
    const float longest_s = 0.8f, longest_climb_s = 0.4f;
    elapsed_s = fminf(elapsed_s, longest_s);
    vec2s lack_mps = glms_vec2_sub(course->wish_mps, v3_xy(body->velocity));
    float pushed_s = fminf(elapsed_s, glms_vec2_norm(lack_mps) / push_mps2(course));
    vec3s push = glms_vec3_scale(glms_vec3_normalize(v3(lack_mps.x, lack_mps.y, 0)), push_mps2(course));
    vec3s way = v3_along(glms_vec3_scale(v3(body->velocity.x, body->velocity.y, 0), elapsed_s), push,
                         pushed_s * (elapsed_s - (pushed_s - TICK_S) / 2));
    Body later = *body;
    later.velocity = v3_along(body->velocity, push, pushed_s);
    float onward_m = glms_vec2_dot(v3_xy(way), glms_vec2_normalize(v3_xy(body->velocity)));
    if (onward_m > course->room_m) {
        way = glms_vec3_scale(way, course->room_m / onward_m);
    }
    way.z = body->velocity.z * fminf(elapsed_s, longest_climb_s);
    if (course->drop_m > 0) {
        way.z = fmaxf((body->velocity.z - gravity_mps2 * elapsed_s / 2) * elapsed_s, -course->drop_m);
        later.velocity.z = way.z > -course->drop_m ? body->velocity.z - gravity_mps2 * elapsed_s : 0;
    }
    later.position = glms_vec3_add(body->position, way);
    return later;
}
