#include "view/effects/effects.h"

#include "core/hash.h"
#include "level/noise.h"
#include "sim/chaser.h"
#include "sim/mode.h"
#include "sim/pod.h"
#include "view/effects/ambience.h"
#include "view/effects/emitters.h"
#include "view/effects/skid_marks.h"
#include "view/effects/wreck_fire.h"

// Over a longer gap a car's path is unknown, so it leaves nothing behind.
enum { MAX_CATCH_UP_TICKS = 20 };
// A time that stands for a whole tick may miss it by rounding.
#define TICK_SLACK 0.05f
// Slip eases, so that the steps in which a remote car's arrives do not show in its marks.
#define SLIP_RISE_S 0.08f
#define SLIP_FALL_S 0.2f
#define FLASH_S 0.12f
#define FLASH_RANGE_M 5.0f
// A barrel gives way, so it sparks like a much softer blow against a wall.
#define BARREL_SPARKING 0.1f
#define BUMPER_M 0.4f

static const vec3s flash_colour = {{3, 1.4f, 0.35f}};

typedef struct {
    Entity entity; // as last shown
    float slips[WHEEL_COUNT];
    vec3s flash_position;
    float flash; // the light of its latest sparks, from 0 to 1
} Follower;

struct Effects {
    Arena arena;
    const Level *level;
    Climate climate;
    Random stream;
    float time_s;
    int tick; // the last that has left its particles and marks
    Follower followers[MAX_SEATS];
    ParticleRing particles;
    SkidMarks marks;
};

Effects *effects_create(const World *world) {
    Arena arena = {0};
    Effects *effects = ARENA_NEW(&arena, Effects);
    effects->arena = arena;
    effects->level = world->level;
    effects->climate = climate_of(world->level->track.theme, world->setup.weather);
    effects->stream = random_stream(world->level->track.terrain_seed, "effects");
    effects->tick = world->state.tick;
    effects->time_s = world->state.tick * TICK_S;
    return effects;
}

void effects_free(Effects *effects) {
    if (effects) {
        arena_free(&effects->arena);
    }
}

static void roll_tick(Effects *effects, const CarSpec *spec, int seat, const Entity *entity, int tick) {
    Emitter emitter = {&effects->particles, &effects->climate, noise_stream_at(effects->stream, seat, tick),
                       tick * TICK_S};
    float *slips = effects->followers[seat].slips;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Tread tread = tread_of(effects->level, spec, entity, wheel);
        slips[wheel] = approach(slips[wheel], tread.slip,
                                TICK_S / (tread.slip > slips[wheel] ? SLIP_RISE_S : SLIP_FALL_S));
        tread.slip = slips[wheel];
        if (spec->car_class == CAR_CLASS_HOVER) {
            Axes axes = axes_of(entity->body.orientation);
            vec3s hub = car_spec_hub(spec, wheel, 0);
            vec3s outwards = glms_vec3_normalize(v3(hub.x / spec->length_m, hub.y, 0));
            emitter_blow(&emitter, &tread, axes_to_world(axes, outwards), entity->car.throttle);
        } else {
            skid_marks_roll(&effects->marks, seat, wheel, &tread, &effects->climate);
            emitter_roll(&emitter, &tread, wheel_is_front(wheel));
        }
    }
}

static void burn_tick(Effects *effects, const World *world, int seat, const Entity *entity, int tick) {
    if (pursuit_is_on(&world->setup)) {
        Emitter emitter = {&effects->particles, &effects->climate,
                           noise_stream_at(effects->stream, MAX_SEATS + seat, tick), tick * TICK_S};
        emitter_burn(&emitter, &entity->body, world_car_spec(world, seat),
                     world->setup.mode->hud(world, seat).damage);
    }
}

static Entity entity_between(const Entity *from, const Entity *to, float t) {
    Entity entity = *to;
    entity.body.position = glms_vec3_lerp(from->body.position, to->body.position, t);
    entity.body.velocity = glms_vec3_lerp(from->body.velocity, to->body.velocity, t);
    entity.body.orientation = glms_quat_nlerp(from->body.orientation, to->body.orientation, t);
    return entity;
}

void effects_follow(Effects *effects, const World *world, const WorldState *shown, float race_s) {
    int last_tick = (int)floorf(race_s * TICK_HZ + TICK_SLACK);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        Follower *follower = &effects->followers[seat];
        const Entity *entity = &shown->entities[seat];
        bool unbroken = !seat_has_pod(world, seat) && entity->type == ENTITY_CAR &&
                        follower->entity.type == ENTITY_CAR &&
                        entity->car.resets == follower->entity.car.resets &&
                        last_tick - effects->tick <= MAX_CATCH_UP_TICKS;
        for (int tick = effects->tick + 1; unbroken && tick <= last_tick; tick++) {
            Entity then =
                entity_between(&follower->entity, entity, ramp(effects->time_s, race_s, tick * TICK_S));
            roll_tick(effects, world_car_spec(world, seat), seat, &then, tick);
            burn_tick(effects, world, seat, &then, tick);
        }
        if (!unbroken) {
            skid_marks_lift(&effects->marks, seat);
        }
        follower->entity = *entity;
        follower->flash = approach(follower->flash, 0, fabsf(race_s - effects->time_s) / FLASH_S);
    }
    effects->tick = max_int(effects->tick, last_tick);
    effects->time_s = race_s;
}

static Emitter emitter_for(Effects *effects, const Event *event) {
    Random random = {hash_bytes(effects->stream.state, &event->position, sizeof event->position)};
    return (Emitter){&effects->particles, &effects->climate, random, effects->time_s};
}

// Of the obstacles only a barrel is steel, and strikes sparks.
static void hear_knock(Effects *effects, const World *world, const Event *event) {
    const Entity *struck = &world->state.entities[event->entity];
    Emitter emitter = emitter_for(effects, event);
    float closing_mps = event->value / 100.0f;
    emitter_thump(&emitter, event->position, struck->body.velocity, closing_mps);
    if (struck->type == ENTITY_OBSTACLE && struck->obstacle.kind == OBSTACLE_BARREL) {
        emitter_strike(&emitter, event->position, struck->body.velocity, BARREL_SPARKING * closing_mps,
                       event->position.z - (event->seat >= 0 ? BUMPER_M : 0));
    }
}

static void hear_impact(Effects *effects, const World *world, const Event *event) {
    Follower *follower = &effects->followers[event->seat];
    const Body *body = &follower->entity.body;
    Emitter emitter = emitter_for(effects, event);
    float closing_mps = event->value / 100.0f;
    emitter_strike(&emitter, event->position, body->velocity, closing_mps,
                   body->position.z - world_car_spec(world, event->seat)->centre_height_m);
    follower->flash_position = event->position;
    follower->flash = ramp(3, 30, glms_vec3_norm(body->velocity) + 5 * closing_mps) *
                      random_range(&emitter.random, 0.5f, 1);
}

void effects_hear(Effects *effects, const World *world, const Event *event) {
    if (event->type == EVENT_IMPACT) {
        hear_impact(effects, world, event);
    } else if (event->type == EVENT_KNOCK) {
        hear_knock(effects, world, event);
    } else if (event->type == EVENT_WRECK) {
        Emitter emitter = emitter_for(effects, event);
        emitter_blast(&emitter, &effects->followers[event->seat].entity.body,
                      world_car_spec(world, event->seat));
    }
}

void effects_draw(const Effects *effects, Scene *scene, Quality quality, vec3s eye_velocity) {
    Onlooker onlooker = {scene, eye_velocity, quality_detail(quality), effects->time_s};
    skid_marks_draw(&effects->marks, scene, onlooker.detail);
    if (!quality_has(quality, EFFECT_PARTICLES)) {
        return;
    }
    ambience_draw(&onlooker, effects->level, &effects->climate);
    particle_ring_draw(&effects->particles, &onlooker);
    for (const Follower *follower = effects->followers;
         follower < effects->followers + MAX_SEATS && !scene->taste.steady; follower++) {
        scene_add_light(scene, &(Light){.position = follower->flash_position,
                                        .range_m = FLASH_RANGE_M,
                                        .colour = glms_vec3_scale(flash_colour, follower->flash)});
    }
}
