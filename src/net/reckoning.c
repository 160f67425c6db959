#include "net/reckoning.h"

#include "level/nav.h"

// A driver's inputs do not last. Beyond the first the car coasts straight on, and beyond the second it waits.
static const float steady_s = 0.9f;
static const float longest_s = 2.2f;
// A turned car's corners are this far from its middle.
static const float corner_m = 1.5f;

void reckoning_locate(Reckoning *reckoning, const Level *level) {
    car_note_place(&reckoning->entity.car, nav_locate(level, reckoning->entity.body.position));
}

static vec3s turned(vec3s vector, float angle_rad) {
    float cosine = portable_cos(angle_rad);
    float sine = portable_sin(angle_rad);
    return v3(vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine, vector.z);
}

static bool is_grounded(const Car *car) {
    int grounded = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        grounded += car->wheels[i].grounded;
    }
    return grounded >= 2;
}

typedef struct {
    float height_m; // of the point, above it
    vec3s normal;
} Ground;

static Ground ground_under(const Level *level, NavPoint place, vec3s position, bool on_road) {
    if (on_road) {
        return (Ground){place.height_m, road_at(&level->road, place.distance_m).axes.up};
    }
    return (Ground){position.z - terrain_height(&level->terrain, v3_xy(position)),
                    terrain_normal(&level->terrain, v3_xy(position))};
}

// Keeps the height and the lean that the car had, relative to the ground that it has come to.
static void follow_ground(Entity *entity, const Entity *start, const Level *level, float turn_rad,
                          float elapsed_s) {
    Body *body = &entity->body;
    NavPoint from = nav_follow(level, start->body.position, start->car.nav_cell);
    NavPoint to = nav_follow(level, body->position, from.cell);
    car_note_place(&entity->car, to);
    Axes axes = axes_of(start->body.orientation);
    Ground before = ground_under(level, from, start->body.position, from.zone != ZONE_OFF_TRACK);
    Ground after = ground_under(level, to, body->position, from.zone != ZONE_OFF_TRACK);
    vec3s forward = turned(axes.forward, turn_rad);
    vec3s up = turned(axes.up, turn_rad);
    if (is_grounded(&start->car)) {
        body->position.z += before.height_m - after.height_m;
        body->velocity.z -= glms_vec3_dot(body->velocity, after.normal) * fminf(elapsed_s / 0.1f, 1);
        up = glms_vec3_normalize(
            glms_vec3_add(up, glms_vec3_sub(after.normal, turned(before.normal, turn_rad))));
        forward = v3_along(forward, up, -glms_vec3_dot(forward, up));
    } else {
        const float landed_m = 0.4f;
        body->position.z -=
            fminf(GRAVITY_MPS2 * square(elapsed_s) / 2, after.height_m - fminf(before.height_m, landed_m));
    }
    body->orientation = orientation_facing(forward, up);
}

Entity reckoning_at(const Reckoning *reckoning, const Level *level, int32_t tick) {
    const Body *start = &reckoning->entity.body;
    Entity entity = reckoning->entity;
    float elapsed_s = clamp((float)(tick - reckoning->tick) * TICK_S, 0, longest_s);
    float steered_s = fminf(elapsed_s, steady_s);

    float speed_mps = fmaxf(glms_vec2_norm(v3_xy(start->velocity)), 0.01f);
    float gain = fmaxf(reckoning->acceleration * RECKONING_ACCELERATION_STEP * steered_s / speed_mps, -1);
    float turn_rad = reckoning->turn * RECKONING_TURN_STEP * steered_s;
    // Simpson's rule over the arc, which is good to a centimetre.
    vec3s halfway = turned(glms_vec3_scale(start->velocity, 1 + gain / 2), turn_rad / 2);
    vec3s velocity = turned(glms_vec3_scale(start->velocity, 1 + gain), turn_rad);
    vec3s sum = glms_vec3_add(v3_along(start->velocity, halfway, 4), velocity);
    entity.body.position =
        v3_along(v3_along(start->position, sum, steered_s / 6), velocity, elapsed_s - steered_s);
    entity.body.velocity = velocity;

    // The nose soon settles to turning as the path does.
    float settling_s = 0.25f * elapsed_s / (0.25f + elapsed_s);
    float nose_rad = turn_rad + (start->spin.z - reckoning->turn * RECKONING_TURN_STEP) * settling_s;
    follow_ground(&entity, &reckoning->entity, level, nose_rad, elapsed_s);
    return entity;
}

float reckoning_error_m(const Entity *a, const Entity *b) {
    float turned_m = corner_m * glms_vec3_distance(axes_of(a->body.orientation).forward,
                                                   axes_of(b->body.orientation).forward);
    return fmaxf(glms_vec3_distance(a->body.position, b->body.position), turned_m);
}
