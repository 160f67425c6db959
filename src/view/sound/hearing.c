#include "view/sound/hearing.h"

#include "art/gateways.h"
#include "sim/chaser.h"
#include "sim/mode.h"
#include "sim/pod.h"
#include "sim/traffic_spec.h"
#include "view/place/atmosphere.h"
#include "view/sound/pod_sound.h"
#include "view/vehicles/wrecks.h"

static_assert((int)MAX_SEATS <= SOUND_MAX_CARS && (int)LEVEL_MAX_GATES <= SOUND_MAX_FIRES,
              "a soundscape must hold a whole round");

#define SOFTEST_HIT_MPS 0.8f
#define CRASH_MPS 5.0f
#define HARDEST_HIT_MPS 14.0f
#define HIT_MEMORY_S 0.25f
#define SCRAPE_FADE_S 0.15f
#define STRAIN_FROM_MPS2 10.0f
#define STRAIN_FULL_MPS2 15.0f
#define BRAKING_GUST 0.6f
#define STRAIN_SQUEAL 0.22f
// A camera that travels with its car hears it from no further than this, even from high above.
#define FURTHEST_EAR_M 6.0f
#define TRAVELLING_MPS 1.0f
#define CUT_MPS 200.0f // a camera that seems faster than this has cut to another place
#define BUS_HORN_HZ 196.0f
#define HORN_HZ 330.0f
#define HORN_STEP_HZ 26.0f
#define HORN_PITCHES 5
#define FIRE_HEIGHT_M 4.0f
#define THUNDER_DELAY_S 1.2f

static const Habitat habitats[THEME_COUNT] = {
    [THEME_NIGHT] = HABITAT_NIGHT_FOREST,
    [THEME_ALPINE] = HABITAT_MOUNTAINS,
    [THEME_DESERT] = HABITAT_DESERT,
    [THEME_CAMPUS] = HABITAT_PARK,
};

void hearing_follow(Hearing *hearing, Camera camera, float dt_s) {
    for (Contact *contact = hearing->contacts; contact < hearing->contacts + MAX_SEATS; contact++) {
        contact->scrape = contact->touched ? 1 : approach(contact->scrape, 0, dt_s / SCRAPE_FADE_S);
        contact->touched = false;
        contact->hit_mps *= expf(-dt_s / HIT_MEMORY_S);
    }
    vec3s moved = glms_vec3_sub(camera.position, hearing->camera_position);
    if (glms_vec3_norm(moved) < CUT_MPS * dt_s) {
        hearing->camera_velocity = glms_vec3_divs(moved, dt_s);
    }
    hearing->camera_position = camera.position;
}

static void add_shot(Hearing *hearing, Shot shot) {
    if (hearing->shot_count < HEARING_MAX_SHOTS) {
        hearing->shots[hearing->shot_count++] = shot;
    }
}

static void add_hit(Hearing *hearing, Cue cue, const Event *event) {
    float hardness = sqrtf(ramp(SOFTEST_HIT_MPS, HARDEST_HIT_MPS, event->value / 100.0f));
    float variety = wrap_around(event->position.x + event->position.y, 1);
    add_shot(hearing, (Shot){.cue = cue,
                             .in_world = true,
                             .position = event->position,
                             .gain = lerp(0.25f, 1.2f, hardness),
                             .pitch = 1 + 0.3f * variety});
}

// Contact is reported on every tick that it lasts, and for both cars.
static void hear_impact(Hearing *hearing, const Event *event) {
    Contact *contact = &hearing->contacts[event->seat];
    float closing_mps = event->value / 100.0f;
    contact->touched = true;
    if (closing_mps < SOFTEST_HIT_MPS + 2 * contact->hit_mps) {
        return;
    }
    contact->hit_mps = closing_mps;
    if (event->other >= 0) {
        hearing->contacts[event->other].hit_mps = closing_mps;
    }
    add_hit(hearing, closing_mps < CRASH_MPS ? CUE_BUMP : CUE_CRASH, event);
}

static void hear_knock(Hearing *hearing, const World *world, const Event *event) {
    static const Cue cues[OBSTACLE_KIND_COUNT] = {
        [OBSTACLE_CONE] = CUE_CONE, [OBSTACLE_BARREL] = CUE_BARREL, [OBSTACLE_TYRES] = CUE_TYRES};
    const Entity *entity = &world->state.entities[event->entity];
    if (entity->type == ENTITY_OBSTACLE && event->value / 100.0f >= SOFTEST_HIT_MPS) {
        add_hit(hearing, cues[clamp_int(entity->obstacle.kind, 0, OBSTACLE_KIND_COUNT - 1)], event);
    }
}

// CUE_COUNT for none. The start line has the lap's signal, and the last lap the finish's.
static Cue signal_of(const Event *event, const Setup *setup) {
    int laps = setup->laps;
    switch (event->type) {
    case EVENT_COUNTDOWN:
        return event->value > 0 ? CUE_COUNTDOWN : CUE_GO;
    case EVENT_RESET:
        return CUE_RESET;
    case EVENT_CHECKPOINT:
        return event->value > 0 ? CUE_CHECKPOINT : CUE_COUNT;
    case EVENT_MISSED_GATE:
        return CUE_MISSED_GATE;
    case EVENT_LAP:
        if (event->value >= laps) {
            return CUE_COUNT;
        }
        return event->value + 1 == laps ? CUE_LAST_LAP : CUE_LAP;
    case EVENT_FINISH:
        return event->value == 1 && setup->seat_count > 1 ? CUE_VICTORY : CUE_FINISH;
    default:
        return CUE_COUNT;
    }
}

void hearing_hear(Hearing *hearing, const World *world, int seat, const Event *event) {
    if (event->type == EVENT_IMPACT) {
        hear_impact(hearing, event);
    } else if (event->type == EVENT_KNOCK) {
        hear_knock(hearing, world, event);
    } else if (event->type == EVENT_WRECK) {
        vec3s position = world->state.entities[event->seat].body.position;
        add_shot(hearing,
                 (Shot){.cue = CUE_BLAST, .in_world = true, .position = position, .gain = 1.3f, .pitch = 1});
    }
    Shot of_pod = pod_sound_in_world(event);
    if (of_pod.cue != CUE_COUNT) {
        add_shot(hearing, of_pod);
    }
    hearing_signal(hearing, pod_sound_signal(event, seat));
    if (event->seat == seat || event->seat < 0) {
        hearing_signal(hearing, signal_of(event, &world->setup));
    }
}

void hearing_hear_items(Hearing *hearing, const WorldState *shown, int seat) {
    hearing->shot_count +=
        item_sounds_follow(&hearing->items, shown, seat, hearing->shots + hearing->shot_count,
                           HEARING_MAX_SHOTS - hearing->shot_count);
}

void hearing_signal(Hearing *hearing, Cue cue) {
    if (cue != CUE_COUNT) {
        add_shot(hearing, (Shot){.cue = cue});
    }
}

static FrictionControls friction_of(const Entity *entity, const CarSpec *spec) {
    FrictionControls friction = {.speed_mps = glms_vec3_norm(entity->body.velocity)};
    for (const Wheel *wheel = entity->car.wheels; wheel < entity->car.wheels + WHEEL_COUNT; wheel++) {
        float share = wheel->grounded ? 1.0f / WHEEL_COUNT : 0;
        float rubbing_mps = fmaxf(friction.speed_mps, fabsf(wheel->spin_radps) * spec->wheel_radius_m);
        // One axle sliding is nearly as loud as both.
        float sliding = 1.6f * share * ramp(0.04f, 0.7f, wheel->slip) * ramp(1, 8, rubbing_mps);
        bool paved = wheel->surface == SURFACE_TARMAC || wheel->surface == SURFACE_KERB;
        friction.paved += wheel->surface == SURFACE_TARMAC ? share : 0;
        friction.kerb += wheel->surface == SURFACE_KERB ? share : 0;
        friction.grass += wheel->surface == SURFACE_GRASS ? share : 0;
        friction.gravel += !paved && wheel->surface != SURFACE_GRASS ? share : 0;
        float *slide = paved ? &friction.squeal : &friction.spray;
        *slide = fminf(*slide + sliding, 1);
    }
    // Tyres begin to sing near the limit, before they slide.
    float sideways_mps2 = fabsf(entity->body.spin.z) * friction.speed_mps;
    float strain = STRAIN_SQUEAL * friction.paved * ramp(STRAIN_FROM_MPS2, STRAIN_FULL_MPS2, sideways_mps2);
    friction.squeal = fmaxf(friction.squeal, strain);
    return friction;
}

static FrictionControls hovering_friction_of(const Entity *entity) {
    FrictionControls friction = {.speed_mps = glms_vec3_norm(entity->body.velocity)};
    for (const Wheel *wheel = entity->car.wheels; wheel < entity->car.wheels + WHEEL_COUNT; wheel++) {
        friction.gust += wheel->slip / WHEEL_COUNT;
    }
    // It brakes on its vanes too.
    friction.gust = fmaxf(friction.gust, BRAKING_GUST * entity->car.brake * ramp(2, 20, friction.speed_mps));
    return friction;
}

static CarSound car_sound(const Hearing *hearing, const World *world, const Entity *entity, int seat) {
    if (seat_has_pod(world, seat)) {
        return pod_sound_hum(world, entity, seat);
    }
    const CarSpec *spec = world_car_spec(world, seat);
    CarSound sound = {
        .present = true,
        .model = world_car_model(world, seat),
        .source = {entity->body.position, entity->body.velocity},
        .engine = {.rpm = clamp(entity->car.rpm, spec->idle_rpm, spec->redline_rpm),
                   .redline_rpm = spec->redline_rpm,
                   .throttle = clamp(entity->car.throttle, 0, 1),
                   .gear = entity->car.gear},
        .friction =
            spec->car_class == CAR_CLASS_HOVER ? hovering_friction_of(entity) : friction_of(entity, spec),
    };
    sound.friction.wetness = world->setup.weather == WEATHER_RAIN;
    sound.friction.scrape = seat < MAX_SEATS ? hearing->contacts[seat].scrape : 0;
    return sound;
}

// A camera that keeps up with its car is given the car's own velocity, so that the sway of its springs does
// not bend the engine's pitch. Any other stands still.
static Listener listener_of(const Hearing *hearing, Camera camera, const Body *car) {
    Listener listener = {.position = camera.position,
                         .forward = camera.forward,
                         .right = glms_vec3_normalize(glms_vec3_cross(camera.forward, camera.up))};
    float lag_mps = glms_vec3_distance(hearing->camera_velocity, car->velocity);
    if (lag_mps < glms_vec3_norm(hearing->camera_velocity) + TRAVELLING_MPS) {
        float distance_m = fmaxf(glms_vec3_distance(car->position, camera.position), FURTHEST_EAR_M);
        listener.position = glms_vec3_lerp(car->position, camera.position, FURTHEST_EAR_M / distance_m);
        listener.velocity = car->velocity;
    }
    return listener;
}

static HornSound nearest_horn(const WorldState *shown, vec3s ear) {
    HornSound horn = {0};
    float nearest_m = INFINITY;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &shown->entities[i];
        if (entity->type == ENTITY_TRAFFIC && (entity->traffic.lamps & TRAFFIC_HORN) &&
            glms_vec3_distance(entity->body.position, ear) < nearest_m) {
            nearest_m = glms_vec3_distance(entity->body.position, ear);
            horn =
                (HornSound){entity->traffic.kind == TRAFFIC_BUS ? BUS_HORN_HZ
                                                                : HORN_HZ + HORN_STEP_HZ * (i % HORN_PITCHES),
                            {entity->body.position, entity->body.velocity}};
        }
    }
    return horn;
}

// Chasers' engines take the places that no seat has. Only the nearest siren is heard.
static void describe_pursuit(const Hearing *hearing, const World *world, const WorldState *shown, int seat,
                             Soundscape *scape) {
    for (int i = 0; i < world->setup.seat_count; i++) {
        scape->cars[i].present &= !seat_is_wrecked(world, i);
    }
    int place = world->setup.seat_count;
    float nearest_m = INFINITY;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &shown->entities[i];
        int quarry = entity->car.chase.quarry;
        if (!chaser_is_out(entity) || quarry >= world->setup.seat_count) {
            continue;
        }
        if (place < SOUND_MAX_CARS) {
            scape->cars[place++] = car_sound(hearing, world, entity, i);
        }
        float distance_m = glms_vec3_distance(entity->body.position, shown->entities[seat].body.position);
        if (distance_m < nearest_m && shown->tick >= 0 && !world->setup.mode->hud(world, quarry).finished) {
            nearest_m = distance_m;
            scape->siren = (SirenSound){true, {entity->body.position, entity->body.velocity}};
        }
    }
}

void hearing_describe(const Hearing *hearing, const World *world, const WorldState *shown, Camera camera,
                      int seat, Soundscape *scape) {
    scape->listener = listener_of(hearing, camera, &shown->entities[seat].body);
    for (int i = 0; i < MAX_SEATS; i++) {
        const Entity *entity = &shown->entities[i];
        scape->cars[i] = entity->type == ENTITY_CAR ? car_sound(hearing, world, entity, i) : (CarSound){0};
    }
    scape->siren.present = false;
    describe_pursuit(hearing, world, shown, seat, scape);
    scape->horn = nearest_horn(shown, scape->listener.position);
    const Level *level = world->level;
    bool raining = world->setup.weather == WEATHER_RAIN;
    Habitat city_habitat = level->track.theme == THEME_NIGHT ? HABITAT_CITY_BY_NIGHT : HABITAT_CITY_BY_DAY;
    scape->surroundings = (Surroundings){
        .habitat = level->city ? city_habitat : habitats[level->track.theme],
        .rain = raining,
        .lightning = raining ? lightning_at(shown->tick * TICK_S - THUNDER_DELAY_S) : 0,
    };
    scape->fire_count = 0;
    for (int i = 1; i < level->gate_count && !level->city && !level->court && arch_burns(level->track.theme);
         i++) {
        scape->fires[scape->fire_count++] =
            v3_along(level->gates[i].centre, level->gates[i].axes.up, FIRE_HEIGHT_M);
    }
}
