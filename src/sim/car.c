#include "sim/car.h"

#include "level/city/city_level.h"
#include "level/nav.h"
#include "sim/car_controls.h"
#include "sim/car_forces.h"
#include "sim/hover.h"
#include "sim/pod.h"

enum {
    STRANDED_TICKS = 100,
    GHOST_TICKS = 150,
    // A held key must not reset the car on every tick.
    RESET_AGAIN_TICKS = 60,
};

// What sets one class apart from another. A pod has nothing in common with them.
static const struct {
    void (*apply_controls)(Entity *entity, const CarSpec *spec, Command command, bool on_grid);
    void (*apply_forces)(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]);
    float clearance_m;
    vec2s corner_m; // how much is cut from each corner of the hull, along it and across it
} classes[CAR_CLASS_COUNT] = {
    [CAR_CLASS_WHEELED] = {car_controls_apply, car_forces_apply, 0.24f, {{0.45f, 0.25f}}},
    [CAR_CLASS_HOVER] = {hover_controls_apply, hover_forces_apply, 0.38f, {{0.7f, 0.5f}}},
};

static const float under_ground_m = 3;
// Rough ground costs more time than a short cut of this length saves.
static const float most_saved_m = 45;
// A crash may turn a car round, but not whirl it like a top or throw it end over end.
static const vec3s max_spin_radps = {{2, 2, 6}};

// A tub with cut corners that glance off things and a raised nose and tail, under a smaller roof.
void car_hull(const CarSpec *spec, vec3s hull[CAR_HULL_POINTS]) {
    const float skin_m = 0.04f; // Bullet's collision margin
    float x = spec->length_m / 2 - skin_m;
    float y = spec->width_m / 2 - skin_m;
    float ground = -spec->centre_height_m;
    float clearance_m = classes[spec->car_class].clearance_m;
    vec2s corner_m = classes[spec->car_class].corner_m;
    const vec3s quarter[CAR_HULL_POINTS / 4] = {
        v3(x - corner_m.x, y, ground + clearance_m),
        v3(x, y - corner_m.y, ground + clearance_m + 0.08f),
        v3(x - corner_m.x, y, ground + 0.8f),
        v3(x, y - corner_m.y, ground + 0.75f),
        v3(x * 0.3f, y * 0.7f, ground + spec->height_m - skin_m),
    };
    for (int i = 0; i < CAR_HULL_POINTS; i++) {
        hull[i] = glms_vec3_mul(quarter[i / 4], v3(i & 1 ? -1 : 1, i & 2 ? -1 : 1, 1));
    }
}

static void add_body(World *world, int index) {
    const CarSpec *spec = world_car_spec(world, index);
    vec3s hull[CAR_HULL_POINTS];
    car_hull(spec, hull);
    PhysicsVehicle vehicle = {
        .number = index,
        .party = 1 + (index < MAX_SEATS ? index : world->state.entities[index].car.chase.quarry),
        .mass_kg = spec->mass_kg,
        .inertia = car_inertia(spec),
        .hull = hull,
        .hull_count = COUNT_OF(hull),
        .wheel_radius_m = spec->wheel_radius_m,
        .spring_hz = spec->spring_hz,
        .damping_ratio = spec->damping_ratio,
    };
    for (int i = 0; i < WHEEL_COUNT; i++) {
        vehicle.hubs[i] = car_spec_hub(spec, i, 0);
    }
    physics_add_vehicle(world->physics, &vehicle);
}

static void note_place(Car *car, NavPoint place) {
    car_note_place(car, place);
    if (place.zone != ZONE_OFF_TRACK) {
        car->reset_m = floorf(place.distance_m);
    }
}

static void stand_on(World *world, int seat, Pose ground) {
    const CarSpec *spec = world_car_spec(world, seat);
    Entity *entity = &world->state.entities[seat];
    entity->body = (Body){
        .orientation = ground.orientation,
        .position = v3_along(ground.position, axes_of(ground.orientation).up, spec->centre_height_m),
    };
    entity->car = (Car){.gear = 1,
                        .rpm = spec->idle_rpm,
                        .resets = entity->car.resets,
                        .chase = entity->car.chase,
                        .ghost_ticks = entity->car.ghost_ticks};
    note_place(&entity->car, nav_locate(world->level, entity->body.position));
    fields_round(entity_fields[ENTITY_CAR], entity);
}

void car_spawn(World *world, int seat, Pose ground) {
    world->state.entities[seat].type = seat < MAX_SEATS ? ENTITY_CAR : ENTITY_CHASER;
    if (seat_has_pod(world, seat)) {
        pod_spawn(world, seat, ground);
        return;
    }
    stand_on(world, seat, ground);
    add_body(world, seat);
}

void car_place(World *world, int seat, float distance_m) {
    stand_on(world, seat, nav_reset_pose(world->level, distance_m, world->state.entities[seat].car.offset_m));
}

static void reset(World *world, int seat) {
    Car *car = &world->state.entities[seat].car;
    car->resets++;
    car->ghost_ticks = GHOST_TICKS;
    if (world->level->track.setting == SETTING_CITY) {
        const Body *body = &world->state.entities[seat].body;
        stand_on(world, seat,
                 city_reset_pose(world->level->city, v3_xy(body->position),
                                 v3_xy(axes_of(body->orientation).forward)));
    } else {
        car_place(world, seat, car->reset_m);
    }
    if (seat < MAX_SEATS) {
        world_emit(world, (Event){.type = EVENT_RESET, .seat = seat});
    }
}

static bool overlaps_another(const World *world, int seat) {
    const Entity *entities = world->state.entities;
    for (int other = 0; other < MAX_ENTITIES; other++) {
        float reach_m = (world_car_spec(world, seat)->length_m + world_car_spec(world, other)->length_m) / 2;
        if (other != seat && entity_is_car(&entities[other]) &&
            glms_vec3_distance(entities[seat].body.position, entities[other].body.position) < reach_m) {
            return true;
        }
    }
    return false;
}

void car_before_physics(World *world, int seat, Command command) {
    if (seat_has_pod(world, seat)) {
        pod_before_physics(world, seat, command);
        return;
    }
    Entity *entity = &world->state.entities[seat];
    Car *car = &entity->car;
    bool on_grid = world->state.tick < 0;
    bool asked = (command.buttons & BUTTON_RESET) && car->ghost_ticks <= GHOST_TICKS - RESET_AGAIN_TICKS;
    if (!on_grid && (asked || car->stranded_ticks >= STRANDED_TICKS)) {
        reset(world, seat);
    }
    // Turning solid inside another car would throw both.
    if (car->ghost_ticks > 1 || (car->ghost_ticks == 1 && !overlaps_another(world, seat))) {
        car->ghost_ticks--;
    }
    const CarSpec *spec = world_car_spec(world, seat);
    classes[spec->car_class].apply_controls(entity, spec, command, on_grid);
    physics_set_body(world->physics, seat, &entity->body, car->ghost_ticks > 0 ? BODY_GHOST : BODY_SOLID);
}

void car_apply_forces(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]) {
    const Level *level = world->level;
    Car *car = &world->state.entities[seat].car;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        Wheel *wheel = &car->wheels[i];
        vec3s point = contacts[i].point;
        wheel->grounded = contacts[i].grounded;
        wheel->travel_m = contacts[i].travel_m;
        wheel->surface =
            wheel->grounded ? nav_surface(level, (NavPoint){.cell = car->nav_cell}, point) : SURFACE_TARMAC;
    }
    classes[world_car_spec(world, seat)->car_class].apply_forces(world, seat, body, contacts);
}

static bool out_of_world(const Terrain *terrain, vec3s position) {
    return !terrain_contains(terrain, v3_xy(position)) ||
           position.z < terrain_height(terrain, v3_xy(position)) - under_ground_m;
}

// On its roof or its side, or hung up with hardly a wheel on the ground.
static bool is_stranded(const Entity *entity) {
    return axes_of(entity->body.orientation).up.z < 0.35f ||
           (car_wheels_down(&entity->car) < 2 && glms_vec3_norm(entity->body.velocity) < 2);
}

static void limit_spin(Body *body) {
    Axes axes = axes_of(body->orientation);
    vec3s spin = axes_to_local(axes, body->spin);
    for (int axis = 0; axis < 3; axis++) {
        spin.raw[axis] = clamp(spin.raw[axis], -max_spin_radps.raw[axis], max_spin_radps.raw[axis]);
    }
    body->spin = axes_to_world(axes, spin);
}

// Whether the car has come back to the road far from where it left it, by a short cut or a fall from a
// bridge. On a gentle circuit the gates see to that, but no number of them would on a mountain pass.
static bool has_strayed(const Level *level, const Car *car, NavPoint place) {
    if (level->terrain.gentle || place.zone == ZONE_OFF_TRACK) {
        return false;
    }
    const Road *road = &level->road;
    float along_m = road_gap_m(road, car->reset_m, place.distance_m);
    if (fabsf(along_m) < most_saved_m) {
        return false;
    }
    vec3s way = glms_vec3_sub(road->samples[place.cell].centre, road_at(road, car->reset_m).centre);
    return fabsf(along_m) - glms_vec3_norm(way) > most_saved_m && (along_m > 0 || way.z < -under_ground_m);
}

void car_after_physics(World *world, int seat) {
    if (seat_has_pod(world, seat)) {
        pod_after_physics(world, seat);
        return;
    }
    Entity *entity = &world->state.entities[seat];
    Car *car = &entity->car;
    entity->body = physics_body(world->physics, seat);
    limit_spin(&entity->body);

    NavPoint place = nav_follow(world->level, entity->body.position, car->nav_cell);
    if (place.zone == ZONE_OFF_TRACK) {
        place = nav_locate(world->level, entity->body.position);
    }
    bool strayed = has_strayed(world->level, car, place);
    if (!strayed) {
        note_place(car, place);
    }

    car->stranded_ticks = is_stranded(entity) ? car->stranded_ticks + 1 : max_int(car->stranded_ticks - 3, 0);
    if (strayed || out_of_world(&world->level->terrain, entity->body.position)) {
        car->stranded_ticks = STRANDED_TICKS;
    }
    fields_round(entity_fields[ENTITY_CAR], entity);
}
